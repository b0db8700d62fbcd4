#include "asmgen/read/images/sc5.hpp"

#include <algorithm>

#include "asmgen/read/images/bytes.hpp"

namespace msx2kit::asmgen::image_files {
namespace {

constexpr std::size_t sc5_row_size = 128, sc5_rows = 212, sc5_palette_at = 0x7680, sc5_palette_size = 32;

/// From the V9938 data book.
constexpr Palette power_on_palette{{{0, 0, 0},
                                    {0, 0, 0},
                                    {1, 6, 1},
                                    {3, 7, 3},
                                    {1, 1, 7},
                                    {2, 3, 7},
                                    {5, 1, 1},
                                    {2, 6, 7},
                                    {7, 1, 1},
                                    {7, 3, 3},
                                    {6, 6, 1},
                                    {6, 6, 4},
                                    {1, 4, 1},
                                    {6, 2, 5},
                                    {5, 5, 5},
                                    {7, 7, 7}}};

/// As the chip takes it: 0RRR0BBB, 00000GGG. Nothing if the bytes are blank, or something else.
std::optional<Palette> palette_in(std::string_view bytes) {
    if (bytes.size() < sc5_palette_size) return std::nullopt;
    Palette palette;
    for (std::size_t n = 0; n < palette.size(); ++n) {
        const unsigned red_blue = static_cast<std::uint8_t>(bytes[2 * n]),
                       green = static_cast<std::uint8_t>(bytes[2 * n + 1]);
        if ((red_blue & 0x88) != 0 || green > 7) return std::nullopt;
        palette[n] = {std::uint8_t(red_blue >> 4), std::uint8_t(green), std::uint8_t(red_blue & 7)};
    }
    return palette == Palette{} ? std::nullopt : std::optional(palette);
}

}  // namespace

Image parse_sc5(std::string_view bytes, std::string_view palette_file, const std::filesystem::path& file) {
    ByteReader in(bytes, "the SCREEN 5 picture", file);
    if (in.byte() != 0xFE)
        throw Error({file}, "this is no picture as BSAVE writes it: it is packed, or has no header",
                    R"(save it with BSAVE "NAME.SC5",0,&H769F,S, or convert it to a PNG)");
    const std::size_t start = in.word() % 0x8000, end = in.word() % 0x8000;
    in.take(2);
    // Many converters give the length in place of the last address.
    const std::size_t length = (end > start ? end : 0x8000) - start;
    if (in.rest().size() < std::min(length, sc5_row_size * sc5_rows)) in.refuse("it is cut off");
    const std::string vram = std::string(start, 0) + std::string(in.rest().substr(0, length + 1));
    const int height = static_cast<int>(std::min(vram.size() / sc5_row_size, sc5_rows));
    check_image_size(2 * sc5_row_size, height, file);

    if (palette_file.starts_with('\xFE')) palette_file.remove_prefix(std::min<std::size_t>(7, palette_file.size()));
    const auto own = palette_in(std::string_view(vram).substr(std::min(sc5_palette_at, vram.size())));
    const Palette palette = palette_in(palette_file).value_or(own.value_or(power_on_palette));
    Image image = filled_image(2 * sc5_row_size, height);
    image.palette = palette;
    for (std::size_t n = 0; n < image.pixels.size(); ++n) {
        const int entry = static_cast<std::uint8_t>(vram[n / 2]) >> (n % 2 == 0 ? 4 : 0) & 15;
        image.pixels[n] = to_pixel(palette[entry]);
        image.pixels[n].entry = static_cast<std::uint8_t>(entry);
    }
    return image;
}

}  // namespace msx2kit::asmgen::image_files
