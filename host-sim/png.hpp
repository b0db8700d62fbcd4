// Frames to and from PNG.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "host-sim/picture.hpp"
#include "vdp/frame.hpp"

namespace msx2kit::sim {

/// The bytes of a PNG file, made for speed rather than size.
std::vector<std::uint8_t> encode_png(std::span<const vdp::Colour> pixels, int width);
/// The same for a frame of a film, which is 320x240 in every mode.
std::vector<std::uint8_t> encode_png(const vdp::Frame& frame);
std::vector<std::uint8_t> encode_png(std::span<const Rgb> frame);
void write_png(const std::filesystem::path& file, const vdp::Frame& frame);

/// Reads any 320x240 PNG. Throws Error.
std::vector<Rgb> read_png_exactly(const std::filesystem::path& file);
/// The same, rounded to the V9938's levels.
vdp::Frame read_png(const std::filesystem::path& file);
/// Whether the file begins as a 320x240 PNG does.
bool is_frame_png(const std::filesystem::path& file);

}  // namespace msx2kit::sim
