// The screen modes, and what groups of them have in common.
#pragma once

#include <cstdint>
#include <string_view>

namespace msx2kit::vdp {

/// The value is M5 M4 M3 M2 M1. The other 20 values, which the data book leaves undefined, can occur too.
enum class Mode : std::uint8_t {
    graphic1 = 0x00,
    text1 = 0x01,
    multicolor = 0x02,
    graphic2 = 0x04,
    text1_in_thirds = 0x05,
    multicolor_in_thirds = 0x06,
    graphic3 = 0x08,
    text2 = 0x09,
    graphic4 = 0x0C,
    graphic5 = 0x10,
    graphic6 = 0x14,
    graphic7 = 0x1C,
};

/// As in the data book, such as "GRAPHIC 4", or "undefined".
std::string_view name(Mode mode);

constexpr bool is_text(Mode mode) {
    return mode == Mode::text1 || mode == Mode::text2 || mode == Mode::text1_in_thirds;
}

constexpr bool is_bitmap(Mode mode) {
    return mode >= Mode::graphic4;
}

/// Whether the picture is drawn with pixels of half the width.
constexpr bool is_wide(Mode mode) {
    return mode == Mode::text2 || mode == Mode::graphic5 || mode == Mode::graphic6;
}

/// Whether even addresses are in the first 64 KB and odd ones in the second, as in GRAPHIC 6 and 7.
constexpr bool is_interleaved(Mode mode) {
    return (static_cast<int>(mode) & 0x14) == 0x14;
}

/// Whether the address of port 0x98 runs on into R#14.
constexpr bool carries_into_bank(Mode mode) {
    return mode >= Mode::graphic3;
}

constexpr bool has_commands(Mode mode) {
    return mode == Mode::graphic4 || mode == Mode::graphic5 || mode == Mode::graphic6 || mode == Mode::graphic7;
}

/// 1 or 2, or 0 where there are no sprites.
constexpr int sprite_mode(Mode mode) {
    if (mode == Mode::graphic3 || has_commands(mode)) return 2;
    return mode == Mode::graphic1 || mode == Mode::graphic2 || mode == Mode::multicolor ? 1 : 0;
}

}  // namespace msx2kit::vdp
