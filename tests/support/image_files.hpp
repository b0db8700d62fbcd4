// Makes the bytes of Aseprite, GIF, BMP and SCREEN 5 files, from their specifications.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace msx2kit::test {

struct AsepriteFile {
    int width = 1, height = 1, depth = 32, flags = 1, transparent_entry = 0;
    std::vector<std::vector<std::string>> frames;  // the chunks of each
    std::vector<int> milliseconds;                 // 100 where there is none

    std::string bytes() const;
};

struct AseLayerChunk {
    int flags = 1, kind = 0, depth = 0, blend_mode = 0, opacity = 255;
};
struct AseCelChunk {
    int layer = 0, x = 0, y = 0, opacity = 255, z_index = 0;
};
struct AseTagChunk {
    std::string name;
    int first = 0, last = 0, direction = 0, repeats = 0;
};

/// It is named "art", and a tile map has tileset 0.
std::string ase_layer(const AseLayerChunk& layer);
std::string ase_cel(const AseCelChunk& cel, int width, int height, const std::string& pixels, bool packed = true);
std::string ase_link(const AseCelChunk& cel, int frame);
/// The top three bits of a tile flip it: across, down and diagonally.
std::string ase_tile_cel(const AseCelChunk& cel, int width, const std::vector<std::uint32_t>& numbers);
std::string ase_tileset(int count, int width, int height, const std::string& pixels);
std::string ase_tags(const std::vector<AseTagChunk>& tags);
/// These take 0xRRGGBBAA.
std::string ase_palette(const std::vector<std::uint32_t>& colours);
std::string ase_old_palette(const std::vector<std::uint32_t>& colours);
std::string ase_pixels(const std::vector<std::uint32_t>& colours);

struct GifFrame {
    int x = 0, y = 0, width = 1;
    std::vector<int> indices;
    int disposal = 1, centiseconds = 10;
};
/// Index 0 is transparent, and 1 to 3 are red, green and blue.
std::string gif_file(int width, int height, const std::vector<GifFrame>& frames);

/// The palette is 0xRRGGBB.
std::string bmp_file(int width, int height, int bits, int packing, const std::vector<std::uint32_t>& palette,
                     const std::string& rows);

std::string sc5_file(const std::string& vram, int start = 0);

}  // namespace msx2kit::test
