// Time passing. Nothing happens until someone asks; then the chip catches up from event to event.
#include "vdp/v9938.hpp"

#include <algorithm>

namespace msx2kit::vdp {

V9938::V9938(Options options) : timing_(&timing_of(options.chip)), commands_(options) {
    // The colour burst.
    settings_.r[21] = 0x3B;
    settings_.r[22] = 0x05;
    raster_.start_frame(0, settings_);
    plan_next_event();
}

void V9938::run_until(Cycles now) {
    while (next_event_ <= now) handle_events(next_event_);
    if (now <= now_) return;
    run_commands(now);
    now_ = now;
}

void V9938::plan_next_event() {
    next_event_ = std::min({line_start_ + cycles_per_line, latch_at_, raster_.next_edge(), data_port_.served_at});
}

void V9938::handle_events(Cycles time) {
    vram_.set_context(time, is_interleaved(settings_.mode));
    run_commands(time);
    now_ = time;
    if (now_ == line_start_ + cycles_per_line) end_line();
    if (now_ == latch_at_) latch_line_settings();
    if (now_ == raster_.next_edge()) {
        if (settings_.display_on) complete_transfer();
        paint();
        raster_.pass_edge();
    }
    if (now_ == data_port_.served_at) serve_access();
    plan_next_event();
}

void V9938::latch_line_settings() {
    complete_transfer();
    paint();
    const Settings before = settings_;
    settings_.latch();
    latch_at_ = never;
    if (settings_.mode != before.mode || settings_.display_on != before.display_on) vram_.note_display_set_up();
    if (settings_.mode != before.mode) {
        commands_.set_mode(settings_.mode, now_);
        painter_.forget_colours();
    }
}

void V9938::end_line() {
    paint();
    painter_.next_line(settings_, raster_);
    line_start_ = now_;

    const int line = painter_.line() - raster_.first_picture_line();
    const bool sprites = settings_.display_on && settings_.sprites_on && sprite_mode(settings_.mode) != 0;
    if (sprites && (raster_.in_picture() || line == 0))
        sprites_.scan(line, settings_, raster_.frame_flag(), vram_);
    else
        sprites_.skip_line();
    if (now_ == raster_.frame_end()) end_frame();
}

void V9938::end_frame() {
    complete_transfer();
    painter_.end_frame();
    sprites_.end_frame(settings_.picture_lines());
    commands_.end_frame();
    vram_.note_frame_start();
    raster_.start_frame(now_, settings_);
}

void V9938::run_commands(Cycles limit) {
    while (commands_.next_access() < limit) {
        Cycles until = limit;
        // Where the command and the beam are on the same row, each access must fall on the right side of the beam.
        if (painter_.may_show(commands_.destination_row(), settings_, raster_)) {
            now_ = commands_.next_access();
            paint();
            until = now_ + 1;
        }
        commands_.run_row(line_start_, until, slots(), vram_);
    }
}

/// openMSX moves a byte of HMMC, LMMC or LMCM at the next moment that anything depends on the command engine.
void V9938::complete_transfer() {
    if (!commands_.transfer_waiting()) return;
    if (painter_.may_show(commands_.destination_row(), settings_, raster_)) paint();
    vram_.set_context(now_, is_interleaved(settings_.mode));
    commands_.transfer(now_, vram_);
}

void V9938::paint() {
    painter_.paint_until(static_cast<int>(now_ - line_start_), {settings_, raster_, sprites_.rows(), vram_});
}

const Slots& V9938::slots() const {
    return timing_->slots(settings_, raster_.in_picture());
}

Cycles V9938::interrupt_time() const {
    return raster_.interrupt_time(settings_);
}
Cycles V9938::frame_end() const {
    return raster_.frame_end();
}
const Frame& V9938::frame() const {
    return painter_.frame();
}
void V9938::set_drawing(bool on) {
    painter_.set_drawing(on);
}

}  // namespace msx2kit::vdp
