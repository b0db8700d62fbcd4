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
    std::vector<Colour> pixels = std::vector<Colour>(width * height);

    bool operator==(const Frame&) const = default;
};

}  // namespace msx2kit::vdp
