// The frame being painted, whose lines may be of either width, and the last finished one.
#pragma once

#include <bitset>
#include <span>

#include "vdp/frame.hpp"

namespace msx2kit::vdp {

class Canvas {
public:
    /// `x` counts pixels of half the width if `wide`. Only `fill` clips.
    void fill(int y, int from_x, int to_x, bool wide, Colour even, Colour odd);
    void copy(int y, int x, bool wide, std::span<const Colour> pixels);

    void finish();
    const Frame& finished() const { return finished_; }

private:
    Colour* narrow_line(int y) { return &painting_.pixels[y * Frame::width]; }
    Colour* wide_line(int y);

    Frame painting_, finished_;
    std::bitset<Frame::height> is_wide_;
};

}  // namespace msx2kit::vdp
