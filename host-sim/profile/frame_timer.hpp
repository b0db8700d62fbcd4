// How each frame's time is shared between the main program, interrupts and waiting, and what the command engine does.
#pragma once

#include <cstdint>
#include <optional>

#include "host-sim/profile/idle_watch.hpp"
#include "host-sim/profile/profile.hpp"
#include "host-sim/rom/step.hpp"

namespace msx2kit::sim {

class FrameTimer {
public:
    /// A msx2kit game keeps up by calling `tick_routine` once a frame; any other program, by waiting.
    FrameTimer(const vdp::V9938& chip, std::optional<std::uint16_t> tick_routine);

    void observe(const Step& step, bool in_interrupt, IdleWatch::State state);
    /// Call when `chip` has just begun the next frame.
    void end_frame(const vdp::V9938& chip);

    /// Of the last whole frame.
    const Timeline& timeline() const { return timeline_; }
    const FrameCost& cost() const { return cost_; }
    /// A msx2kit game may still be at its title, so this is said only of other programs.
    bool never_waited() const { return !tick_routine_ && !ever_kept_up_; }

private:
    void begin_frame(const vdp::V9938& chip);

    std::optional<std::uint16_t> tick_routine_;
    TStates start_ = 0;
    TStates blank_ = 0;  // when this frame's vertical blank begins
    bool ever_kept_up_ = false;
    int signs_before_blank_ = 0;  // of keeping up, since the last frame's blank
    int signs_after_blank_ = 0;
    std::vector<Timeline::Span> spans_;  // timed from power-on
    Timeline timeline_;
    FrameCost cost_;
};

}  // namespace msx2kit::sim
