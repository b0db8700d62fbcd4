// One finished picture, border included.
#pragma once

#include <cstdint>
#include <vector>

namespace msx2kit::vdp {

/// Three bits a channel: RRRGGGBBB.
using Colour = std::uint16_t;

/// Placed as in openMSX's raw screenshots.
struct Frame {
    static constexpr int width = 320;
    static constexpr int height = 240;
    /// In a 512-pixel mode each is the mean of two, to the nearest level.
    std::vector<Colour> pixels = std::vector<Colour>(width * height);
    /// The picture at twice the width. Empty unless part of it is in a 512-pixel mode.
    std::vector<Colour> wide_pixels;

    /// Compares what a film keeps.
    bool operator==(const Frame& other) const { return pixels == other.pixels; }
};

}  // namespace msx2kit::vdp
