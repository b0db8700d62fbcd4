// How each frame's time is shared between the main program, interrupts and HALT, and what the command engine does.
#pragma once

#include <cstdint>
#include <optional>

#include "host-sim/profile/profile.hpp"
#include "host-sim/rom/step.hpp"

namespace msx2kit::sim {

class FrameTimer {
public:
    /// A msx2kit game keeps up by calling `tick_routine` once a frame; any other program, by halting.
    FrameTimer(const vdp::V9938& chip, std::optional<std::uint16_t> tick_routine);

    void observe(const Step& step, bool in_interrupt);
    /// Call when `chip` has just begun the next frame.
    void end_frame(const vdp::V9938& chip);

    /// Of the last whole frame.
    const Timeline& timeline() const { return timeline_; }
    const FrameCost& cost() const { return cost_; }

private:
    void begin_frame(const vdp::V9938& chip);

    std::optional<std::uint16_t> tick_routine_;
    TStates start_ = 0;
    TStates blank_ = 0;  // when this frame's vertical blank begins
    bool ever_kept_up_ = false;
    bool kept_up_before_blank_ = false;  // since the last frame's blank
    bool kept_up_after_blank_ = false;
    std::vector<Timeline::Span> spans_;  // timed from power-on
    Timeline timeline_;
    FrameCost cost_;
};

}  // namespace msx2kit::sim
