// Frames to and from PNG.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "vdp/frame.hpp"

namespace msx2kit::sim {

/// The bytes of a PNG file, made for speed rather than size.
std::vector<std::uint8_t> encode_png(std::span<const vdp::Colour> pixels, int width);
void write_png(const std::filesystem::path& file, const vdp::Frame& frame);

/// Reads any 320x240 PNG, rounding to the V9938's levels. Throws Error.
vdp::Frame read_png(const std::filesystem::path& file);
/// Whether the file begins as a 320x240 PNG does.
bool is_frame_png(const std::filesystem::path& file);

}  // namespace msx2kit::sim
