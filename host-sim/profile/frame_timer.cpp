#include "host-sim/profile/frame_timer.hpp"

#include <algorithm>
#include <utility>

namespace msx2kit::sim {
namespace {

using Activity = Timeline::Activity;

/// A loop that waited for the last blank may go round once more before it sees it.
constexpr int enough_signs = 2;

/// When F rises, from the start of the frame.
vdp::Cycles blank_offset(const vdp::V9938& chip) {
    const std::uint8_t r9 = chip.peek_register(9);
    const int adjust = static_cast<std::int8_t>(chip.peek_register(18)) >> 4;
    const int line = ((r9 & 0x02) != 0 ? 261 : 234) + ((r9 & 0x80) != 0 ? 10 : 0) - adjust;
    return line * vdp::cycles_per_line + 202;
}

TStates time_in(const std::vector<Timeline::Span>& spans, Activity activity) {
    TStates sum = 0;
    for (const Timeline::Span& span : spans) sum += span.activity == activity ? span.end - span.start : 0;
    return sum;
}

}  // namespace

FrameTimer::FrameTimer(const vdp::V9938& chip, std::optional<std::uint16_t> tick_routine)
    : tick_routine_(tick_routine) {
    begin_frame(chip);
}

void FrameTimer::begin_frame(const vdp::V9938& chip) {
    start_ = to_t_states(chip.frame_start());
    // Above a status bar a tick begins before the blank, unless it is late.
    const int early_lines = tick_routine_ ? 32 : 0;
    blank_ = to_t_states(chip.frame_start() + blank_offset(chip) - early_lines * vdp::cycles_per_line);
}

void FrameTimer::observe(const Step& step, bool in_interrupt, IdleWatch::State state) {
    const bool idle = state != IdleWatch::State::busy;
    const Activity activity = idle ? Activity::idle : in_interrupt ? Activity::interrupt : Activity::main;
    if (spans_.empty() || spans_.back().activity != activity) spans_.push_back({activity, step.start});
    spans_.back().end = step.end;

    const bool keeps_up = tick_routine_ ? step.at.address == *tick_routine_ : step.kind == Step::Kind::halted;
    const bool goes_round = !tick_routine_ && state == IdleWatch::State::goes_round;
    (step.start < blank_ ? signs_before_blank_ : signs_after_blank_) += keeps_up ? enough_signs : goes_round ? 1 : 0;
}

void FrameTimer::end_frame(const vdp::V9938& chip) {
    const TStates end = to_t_states(chip.frame_start());
    const auto add = [&](std::vector<Timeline::Span>& spans, Activity activity, TStates from, TStates to) {
        from = std::max(from, start_);
        to = std::min(to, end);
        if (from < to) spans.push_back({activity, from - start_, to - start_});
    };
    timeline_ = {.length = end - start_};
    for (const Timeline::Span& span : spans_) add(timeline_.z80, span.activity, span.start, span.end);
    for (const vdp::CommandRecord& command : chip.command_log()) {
        add(timeline_.commands, Activity::command, to_t_states(command.start), to_t_states(command.end));
    }
    std::erase_if(spans_, [&](const Timeline::Span& span) { return span.end <= end; });

    cost_ = {.length = timeline_.length,
             .idle = time_in(timeline_.z80, Activity::idle),
             .interrupt = time_in(timeline_.z80, Activity::interrupt),
             .commands = time_in(timeline_.commands, Activity::command),
             .missed = ever_kept_up_ && signs_before_blank_ < enough_signs};
    ever_kept_up_ |= signs_before_blank_ >= enough_signs;
    signs_before_blank_ = std::exchange(signs_after_blank_, 0);
    begin_frame(chip);
}

}  // namespace msx2kit::sim
