// Art as it was drawn: true colour, with the palette entries that it came with.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

constexpr std::int64_t max_image_pixels = 4096 * 4096;

struct Pixel {
    static constexpr std::uint8_t no_entry = 0xFF;

    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;
    std::uint8_t entry = no_entry;  // of the image's own palette

    bool operator==(const Pixel&) const = default;
    bool same_colour(const Pixel& other) const {
        return red == other.red && green == other.green && blue == other.blue;
    }
};

constexpr Pixel opaque(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb),
            255};
}

constexpr Colour nearest_colour(const Pixel& pixel) {
    const auto level = [](int byte) { return static_cast<std::uint8_t>((byte * 7 + 127) / 255); };
    return {level(pixel.red), level(pixel.green), level(pixel.blue)};
}

constexpr Pixel to_pixel(Colour colour) {
    const auto byte = [](int level) { return static_cast<std::uint8_t>((level * 255 + 3) / 7); };
    return {byte(colour.red), byte(colour.green), byte(colour.blue), 255};
}

/// A transparent pixel is always `Pixel{}`, whatever colour lay under it.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
    std::optional<Palette> palette;  // of indexed art: its first 16 entries

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool holds(const Rectangle& part) const;
    bool has_transparency() const;
};

Image filled_image(int width, int height, Pixel pixel = {});
/// The image must hold `part`.
Image crop(const Image& image, const Rectangle& part);
/// Repeats or drops pixels, and never blends them.
Image resize(const Image& image, int width, int height);
/// Whether it is made of squares of one colour, `factor` pixels a side.
bool is_enlarged(const Image& image, int factor);
void make_transparent(Image& image, const Pixel& key);
/// For art whose indices cannot be kept.
void forget_entries(Image& image);
bool uses_only_16_entries(const Image& image);

/// `top` over `bottom`.
Pixel blend(const Pixel& top, const Pixel& bottom);
/// Blends `stamp` in with its corner at (x, y), cut off at the edges.
void draw(Image& image, const Image& stamp, int x, int y);

}  // namespace msx2kit::asmgen
