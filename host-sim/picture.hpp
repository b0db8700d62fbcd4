// A frame as image files want it: a list of colours, and an index for each pixel.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "vdp/frame.hpp"

namespace msx2kit::sim {

struct Rgb {
    std::uint8_t red, green, blue;
    bool operator==(const Rgb&) const = default;
};

constexpr Rgb to_rgb(vdp::Colour colour) {
    const auto byte = [](int level) { return static_cast<std::uint8_t>(((level & 7) * 255 + 3) / 7); };
    return {byte(colour >> 6), byte(colour >> 3), byte(colour)};
}

constexpr vdp::Colour to_colour(Rgb rgb) {
    const auto level = [](int byte) { return (byte * 7 + 127) / 255; };
    return static_cast<vdp::Colour>(level(rgb.red) << 6 | level(rgb.green) << 3 | level(rgb.blue));
}

struct IndexedPicture {
    std::vector<Rgb> colours;
    std::vector<std::uint8_t> pixels;
};

/// Nothing if there are more than 256 colours, which takes palette changes in mid-frame or SCREEN 8 with a split.
std::optional<IndexedPicture> index_colours(std::span<const vdp::Colour> pixels);
std::optional<IndexedPicture> index_colours(std::span<const Rgb> pixels);

/// The frame's 320x240 pixels when it has a 512-pixel mode. Two are blended as in openMSX, also between the levels.
std::vector<Rgb> blend_pairs(std::span<const vdp::Colour> wide_pixels);

}  // namespace msx2kit::sim
