#include "host-sim/workbench/vram_view.hpp"

#include <algorithm>
#include <array>

namespace msx2kit::sim {
namespace {

using vdp::CommandKind;
using vdp::Mode;

/// GRAPHIC 7 has GGGRRRBB.
constexpr vdp::Colour direct_colour(int byte) {
    constexpr std::array<int, 4> blue{0, 2, 4, 7};
    return (byte >> 2 & 7) << 6 | (byte >> 5) << 3 | blue[byte & 3];
}

/// A rectangle that grows from a corner in the directions of R#45, and ends at the side of the page.
Rect from_corner(int x, int y, int width, int height, int argument, const BitmapLayout& layout) {
    const bool leftwards = argument & 0x04;  // DIX
    const bool upwards = argument & 0x08;    // DIY
    x %= layout.width;
    y %= layout.pages * page_lines;
    width = std::min(width, leftwards ? x + 1 : layout.width - x);
    return {leftwards ? x - width + 1 : x, upwards ? y - height + 1 : y, width, height};
}

bool has_three_banks(Mode mode) {
    return mode == Mode::graphic2 || mode == Mode::graphic3;
}

/// The foreground and the background of one line of a pattern, a nibble each.
int pattern_colours(const vdp::V9938& chip, int pattern, int line) {
    const int table = chip.peek_register(10) << 14 | chip.peek_register(3) << 6;
    if (has_three_banks(chip.mode())) return chip.peek_vram((table | 0x3F) & (~0x1FFF | pattern << 3 | line));
    return chip.mode() == Mode::graphic1 ? chip.peek_vram(table + pattern / 8) : chip.peek_register(7);
}

}  // namespace

std::optional<BitmapLayout> bitmap_layout(Mode mode) {
    if (mode == Mode::graphic4) return BitmapLayout{256, 4, 4};
    if (mode == Mode::graphic5) return BitmapLayout{512, 2, 4};
    if (mode == Mode::graphic6) return BitmapLayout{512, 4, 2};
    if (mode == Mode::graphic7) return BitmapLayout{256, 8, 2};
    return std::nullopt;
}

Image bitmap_image(const vdp::V9938& chip, const BitmapLayout& layout) {
    const int mask = (1 << layout.bits) - 1;
    std::array<vdp::Colour, 256> colours{};
    for (int value = 0; value <= mask; ++value)
        colours[value] = layout.bits == 8 ? direct_colour(value) : chip.peek_palette(value);

    Image image(layout.width, layout.pages * page_lines);
    auto pixel = image.pixels.begin();
    for (std::uint32_t address = 0; pixel != image.pixels.end(); ++address) {
        const int byte = chip.peek_vram(address);
        for (int shift = 8 - layout.bits; shift >= 0; shift -= layout.bits) *pixel++ = colours[byte >> shift & mask];
    }
    return image;
}

std::vector<Rect> visible_window(const vdp::V9938& chip, const BitmapLayout& layout) {
    const int page_top = (chip.peek_register(2) >> 5) % layout.pages * page_lines;
    const int lines = chip.peek_register(9) & 0x80 ? 212 : 192;
    const int scroll = chip.peek_register(23);
    const int before_wrap = std::min(lines, page_lines - scroll);
    std::vector<Rect> parts{{0, page_top + scroll, layout.width, before_wrap}};
    if (before_wrap < lines) parts.push_back({0, page_top, layout.width, lines - before_wrap});
    return parts;
}

CommandAreas command_areas(const vdp::CommandRecord& command, const BitmapLayout& layout) {
    const auto area = [&](int x, int y, int width, int height) {
        return from_corner(x, y, width, height, command.argument, layout);
    };
    const int nx = command.nx == 0 ? 512 : command.nx;
    const int ny = command.ny == 0 ? 1024 : command.ny;
    const Rect source = area(command.sx, command.sy, nx, ny);
    const Rect destination = area(command.dx, command.dy, nx, ny);
    switch (command.kind) {
        case CommandKind::lmmm:
        case CommandKind::hmmm:
            return {source, destination};
        case CommandKind::ymmm:
            return {area(command.dx, command.sy, layout.width, ny), area(command.dx, command.dy, layout.width, ny)};
        case CommandKind::lmmv:
        case CommandKind::lmmc:
        case CommandKind::hmmv:
        case CommandKind::hmmc:
            return {.destination = destination};
        case CommandKind::lmcm:
            return {.source = source};
        case CommandKind::point:
            return {.source = area(command.sx, command.sy, 1, 1)};
        case CommandKind::srch:
            return {.source = area(command.sx, command.sy, layout.width, 1)};
        case CommandKind::pset:
            return {.destination = area(command.dx, command.dy, 1, 1)};
        case CommandKind::line:
            if (command.argument & 0x01)  // MAJ: the long side is upright
                return {.destination = area(command.dx, command.dy, command.ny + 1, command.nx + 1)};
            return {.destination = area(command.dx, command.dy, command.nx + 1, command.ny + 1)};
        default:
            return {};
    }
}

Image pattern_image(const vdp::V9938& chip) {
    const bool banked = has_three_banks(chip.mode());
    const int table = chip.peek_register(4) << 11 | 0x7FF;
    Image image(256, banked ? 192 : 64);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int pattern = y / 8 * 32 + x / 8;
            const int bits = chip.peek_vram(table & ((banked ? ~0x1FFF : ~0x7FF) | pattern << 3 | y % 8));
            const bool blocks = chip.mode() == Mode::multicolor;
            const int colours = blocks ? bits : pattern_colours(chip, pattern, y % 8);
            const bool foreground = (blocks ? 0xF0 : bits) << x % 8 & 0x80;
            image.at(x, y) = chip.peek_palette(foreground ? colours >> 4 : colours & 15);
        }
    }
    return image;
}

Image sprite_image(const vdp::V9938& chip, vdp::Colour background) {
    const std::vector<vdp::Sprite> sprites = chip.sprites();
    const int size = chip.peek_register(1) & 0x02 ? 16 : 8;
    const int patterns = chip.peek_register(6) << 11;
    const int colours = (chip.peek_register(11) << 15 | chip.peek_register(5) << 7) & ~0x3FF;
    const bool colour_a_line = chip.mode() >= Mode::graphic3;
    Image image(16, 16 * 32);
    std::ranges::fill(image.pixels, background);
    for (int number = 0; number < std::ssize(sprites); ++number) {
        const int first = patterns + (sprites[number].pattern & (size == 16 ? 0xFC : 0xFF)) * 8;
        for (int y = 0; y < size; ++y) {
            const int colour = colour_a_line ? chip.peek_vram(colours + number * 16 + y) : sprites[number].colour;
            for (int x = 0; x < size; ++x)
                if (chip.peek_vram(first + x / 8 * 16 + y) << x % 8 & 0x80)
                    image.at(x, number * 16 + y) = chip.peek_palette(colour & 15);
        }
    }
    return image;
}

}  // namespace msx2kit::sim
