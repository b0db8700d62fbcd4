// Watches every frame. The frames must show the model's looks in order, leave out none that matters, and keep up.
#pragma once

#include <deque>

#include "tests/careless/look.hpp"

namespace msx2kit::careless {

struct WrongFrame : Fault {
    WrongFrame(const std::string& what, vdp::Frame shown, vdp::Frame allowed)
        : Fault(what), seen(std::move(shown)), nearest(std::move(allowed)) {}
    vdp::Frame seen, nearest;
};

class Viewer {
public:
    void expect(Look look) { entries_.push_back({std::move(look)}); }
    /// Under a window, the last tick's picture begins just as this one's drawing does, and may never be seen whole.
    void begin_drawing(int tick);
    /// `tick` is how often the keys have been read by the frame's end. Throws WrongFrame.
    void see(const vdp::Frame& frame, int tick);

private:
    struct Entry {
        Look look;
        bool fits = false;  // the last frame; looks can be alike, so several may
    };

    std::vector<Entry*> candidates(int tick);
    Verdict judge(Entry& entry, const vdp::Frame& frame);
    [[noreturn]] void refuse(const vdp::Frame& frame, const std::vector<Entry*>& tried);

    std::deque<Entry> entries_;
    bool has_begun_ = false;  // before that the BIOS has the screen
    std::array<int, most_figures> turn_due_{};
    Painter painter_;
};

}  // namespace msx2kit::careless
