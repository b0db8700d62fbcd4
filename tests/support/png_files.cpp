#include "tests/support/png_files.hpp"

#include <png.h>

#include <stdexcept>

namespace msx2kit::test {
namespace {

std::vector<std::uint8_t> rgba_bytes(const std::vector<std::uint32_t>& colours) {
    std::vector<std::uint8_t> bytes;
    for (const std::uint32_t colour : colours)
        for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(colour >> shift));
    return bytes;
}

void write_png(const std::filesystem::path& file, int width, int height, const std::vector<std::uint8_t>& pixels,
               const std::vector<std::uint8_t>& palette) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = height;
    image.format = palette.empty() ? PNG_FORMAT_RGBA : PNG_FORMAT_RGBA_COLORMAP;
    image.colormap_entries = palette.size() / 4;
    std::filesystem::create_directories(file.parent_path());
    if (pixels.size() != PNG_IMAGE_SIZE(image) ||
        !png_image_write_to_file(&image, file.string().c_str(), 0, pixels.data(), 0, palette.data()))
        throw std::runtime_error("cannot write " + file.string());
}

}  // namespace

std::vector<std::uint32_t> sixteen_colours() {
    return {0x000000, 0x2B335F, 0x7E2072, 0x19959C, 0x8B4852, 0x395C98, 0xA9C1FF, 0xEEEEEE,
            0xD4186C, 0xD38441, 0xE9C35B, 0x70C6A9, 0x7696DE, 0xA3A3A3, 0xFF9798, 0xEDC7B0};
}

void write_indexed_png(const std::filesystem::path& file, int width, int height,
                       const std::vector<std::uint8_t>& indices, const std::vector<std::uint32_t>& palette,
                       int transparent_index) {
    std::vector<std::uint32_t> entries = palette;
    for (int index = 0; std::uint32_t & entry : entries) entry = entry << 8 | (index++ == transparent_index ? 0 : 0xFF);
    write_png(file, width, height, indices, rgba_bytes(entries));
}

void write_rgba_png(const std::filesystem::path& file, int width, int height,
                    const std::vector<std::uint32_t>& pixels) {
    write_png(file, width, height, rgba_bytes(pixels), {});
}

}  // namespace msx2kit::test
