// Makes the PNG files that tests feed to msx2kit.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace msx2kit::test {

/// 16 colours as 0xRRGGBB that stay apart at 3 bits a channel: Pyxel's, with black first.
std::vector<std::uint32_t> sixteen_colours();

/// One index a pixel, row by row; the palette is 0xRRGGBB. Makes the folder if need be.
void write_indexed_png(const std::filesystem::path& file, int width, int height,
                       const std::vector<std::uint8_t>& indices,
                       const std::vector<std::uint32_t>& palette = sixteen_colours(), int transparent_index = -1);

/// One 0xRRGGBBAA a pixel, row by row.
void write_rgba_png(const std::filesystem::path& file, int width, int height, const std::vector<std::uint32_t>& pixels);

}  // namespace msx2kit::test
