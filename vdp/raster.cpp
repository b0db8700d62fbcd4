#include "vdp/raster.hpp"

namespace msx2kit::vdp {
namespace {

/// Where the left border begins. The picture, F and VR change at this cycle of a line.
constexpr Cycles end_of_blanking = 202;
/// The line counter runs on into the next frame, until this line, which moves with the picture.
constexpr int line_counter_reset = 15;

}  // namespace

void Raster::start_frame(Cycles now, const Settings& settings) {
    frame_start_ = now;
    pal_ = settings.pal();
    interlaced_ = settings.interlaced();
    lines_down_ = settings.lines_down();
    odd_field_ = !odd_field_;
    if (blink_frames_left_ > 0 && --blink_frames_left_ == 0) {
        blink_on_ = !blink_on_;
        blink_frames_left_ = settings.blink_frames(blink_on_);
    }
    plan_picture(now, settings);
}

void Raster::plan_picture(Cycles now, const Settings& settings) {
    picture_lines_ = settings.picture_lines();
    if (now < picture_start()) {
        first_picture_line_ = (pal_ ? 69 : 42) - (picture_lines_ - 192) / 2 + lines_down_;
        opens_at_ = picture_start() > now ? picture_start() : never;
        plan_line_interrupt(now, settings);
    }
    const Cycles end = picture_start() + picture_lines_ * cycles_per_line;
    closes_at_ = end > now ? end : never;
}

void Raster::plan_line_interrupt(Cycles now, const Settings& settings) {
    line_match_ = (first_picture_line_ + settings.interrupt_line()) * cycles_per_line + picture_right(settings);
    if (line_match_ >= frame_length()) {
        line_match_ -= frame_length();
        if (line_match_ >= (line_counter_reset + lines_down_) * cycles_per_line) line_match_ = never;
    }
    if (line_interrupt_at_ <= now) line_flag_since_ = std::min(line_flag_since_, line_interrupt_at_);
    if (!settings.line_interrupt_enabled()) line_flag_since_ = never;
    const bool comes = settings.line_interrupt_enabled() && line_match_ != never && frame_start_ + line_match_ > now;
    line_interrupt_at_ = comes ? frame_start_ + line_match_ : never;
}

void Raster::restart_blinking(const Settings& settings) {
    blink_on_ = settings.blink_frames(true) > 0;
    blink_frames_left_ = settings.blink_frames(false) > 0 ? settings.blink_frames(true) : 0;
}

void Raster::pass_edge() {
    in_picture_ = opens_at_ < closes_at_;
    if (in_picture_) {
        opens_at_ = never;
    } else {
        frame_flag_since_ = std::min(frame_flag_since_, closes_at_);
        closes_at_ = never;
    }
}

bool Raster::line_flag(Cycles now, const Settings& settings) const {
    if (settings.line_interrupt_enabled()) return std::min(line_flag_since_, line_interrupt_at_) <= now;
    Cycles since_match = now - frame_start_ - line_match_;
    if (since_match < 0) since_match += frame_length();
    // Until the next left border.
    return since_match >= 0 && since_match < (is_text(settings.mode) ? 316 : 288);
}

void Raster::clear_line_flag(Cycles now) {
    line_flag_since_ = never;
    if (line_interrupt_at_ <= now) line_interrupt_at_ = never;
}

bool Raster::vertical_blank(Cycles now) const {
    return now < picture_start() - cycles_per_line || now >= picture_start() + picture_lines_ * cycles_per_line;
}

bool Raster::horizontal_blank(Cycles now, const Settings& settings) {
    return (now + cycles_per_line - picture_right(settings)) % cycles_per_line < (is_text(settings.mode) ? 404 : 312);
}

Cycles Raster::picture_start() const {
    return frame_start_ + first_picture_line_ * cycles_per_line + end_of_blanking;
}

Cycles Raster::interrupt_time(const Settings& settings) const {
    const Cycles time = this_frame_interrupt_time(settings);
    return time != never ? time : next_frame_interrupt_time(settings);
}

Cycles Raster::this_frame_interrupt_time(const Settings& settings) const {
    const Cycles frame_interrupt = settings.frame_interrupt_enabled() ? std::min(frame_flag_since_, closes_at_) : never;
    return std::min({frame_interrupt, line_flag_since_, line_interrupt_at_});
}

Cycles Raster::next_frame_interrupt_time(const Settings& settings) const {
    Raster next = *this;
    next.start_frame(frame_end(), settings);
    return next.this_frame_interrupt_time(settings);
}

}  // namespace msx2kit::vdp
