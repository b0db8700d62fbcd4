#include "vdp/picture_line.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace msx2kit::vdp {
namespace {

constexpr auto displayed = Fault::Kind::displayed_unwritten;
constexpr std::uint32_t row_bytes = 128;
constexpr std::uint32_t odd_bytes_offset = 0x10000;

/// GRAPHIC 7 has no palette: a byte is GGGRRRBB.
constexpr auto direct_colours = [] {
    constexpr std::array blue{0, 2, 4, 7};
    std::array<Colour, 256> colours{};
    for (int byte = 0; byte < 256; ++byte)
        colours[byte] = static_cast<Colour>((byte >> 2 & 7) << 6 | (byte >> 5) << 3 | blue[byte & 3]);
    return colours;
}();

constexpr std::array<Colour, 16> graphic7_sprite_colours{0000, 0002, 0300, 0302, 0030, 0032, 0330, 0332,
                                                         0742, 0007, 0700, 0707, 0070, 0077, 0770, 0777};

void put_pair(Colour* to, const std::array<Colour, 2>& pair) {
    std::memcpy(to, pair.data(), sizeof pair);
}

template <int width>
void put_pattern(Colour* to, int pattern, Colour foreground, Colour background) {
    for (int x = 0; x < width; ++x) to[x] = pattern & 0x80 >> x ? foreground : background;
}

}  // namespace

std::array<Colour, 2> border_colours(const Settings& settings) {
    const int backdrop = settings.backdrop();
    if (settings.mode == Mode::graphic5) return {settings.palette[backdrop >> 2], settings.palette[backdrop & 3]};
    const Colour colour = settings.mode == Mode::graphic7 ? direct_colours[settings.r[7]] : settings.palette[backdrop];
    return {colour, colour};
}

void PictureLine::learn_colours(const Settings& settings) {
    colours_known_ = true;
    const auto zero =
        settings.colour0_solid() ? std::array{settings.palette[0], settings.palette[0]} : border_colours(settings);
    colours_ = settings.palette;
    colours_[0] = zero[0];
    if (settings.mode == Mode::graphic5) {
        for (int nibble = 0; nibble < 16; ++nibble)
            pairs_[nibble] = {colours_[nibble >> 2], nibble & 3 ? colours_[nibble & 3] : zero[1]};
    } else if (is_bitmap(settings.mode)) {
        for (int left = 0; left < 16; ++left)
            for (int right = 0; right < 16; ++right) pairs_[left * 16 + right] = {colours_[left], colours_[right]};
    }
}

void PictureLine::draw_bitmap(std::uint32_t row_address, int from, int to, const Settings& settings, Vram& vram) {
    if (!colours_known_) learn_colours(settings);
    const int pixels_per_column = is_wide(settings.mode) ? 4 : 2;
    const int first = from / pixels_per_column;
    const int count = std::min<int>((to + pixels_per_column - 1) / pixels_per_column, row_bytes) - first;
    const std::uint8_t* even = vram.read(row_address + first, count, displayed);
    const std::uint8_t* odd =
        is_interleaved(settings.mode) ? vram.read(row_address + first + odd_bytes_offset, count, displayed) : even;
    Colour* out = &pixels_[first * pixels_per_column];
    switch (settings.mode) {
        case Mode::graphic4:
#pragma GCC unroll 8
            for (int i = 0; i < count; ++i) put_pair(out + 2 * i, pairs_[even[i]]);
            break;
        case Mode::graphic5:
            for (int i = 0; i < count; ++i) {
                put_pair(out + 4 * i, pairs_[even[i] >> 4]);
                put_pair(out + 4 * i + 2, pairs_[even[i] & 0x0F]);
            }
            break;
        case Mode::graphic6:
            for (int i = 0; i < count; ++i) {
                put_pair(out + 4 * i, pairs_[even[i]]);
                put_pair(out + 4 * i + 2, pairs_[odd[i]]);
            }
            break;
        case Mode::graphic7:
            for (int i = 0; i < count; ++i) put_pair(out + 2 * i, {direct_colours[even[i]], direct_colours[odd[i]]});
            break;
        default:
            std::fill(&pixels_[from], &pixels_[to], colours_[15]);
    }
}

void PictureLine::draw_cells(int y, bool blink_on, int from, int to, const Settings& settings, Vram& vram) {
    if (!colours_known_) learn_colours(settings);
    if (is_text(settings.mode)) return draw_text(y, blink_on, from, to, settings, vram);

    const Mode mode = settings.mode;
    const bool blocks = mode == Mode::multicolor || mode == Mode::multicolor_in_thirds;
    const bool thirds = mode == Mode::graphic2 || mode == Mode::graphic3 || mode == Mode::multicolor_in_thirds;
    if (!blocks && !thirds && mode != Mode::graphic1) return std::fill(&pixels_[from], &pixels_[to], colours_[15]);

    const Table names = settings.names(10);
    const Table patterns = settings.patterns(thirds ? 13 : 11);
    const Table colours = settings.colours(thirds ? 13 : 6);
    const int row = (thirds ? y / 64 * 0x800 : 0) + (blocks ? y / 4 : y) % 8;
    for (int cell = from / 8; cell * 8 < to; ++cell) {
        const int name = vram.read(names.at(y / 8 * 32 + cell), displayed);
        const int pattern = vram.read(patterns.at(name * 8 + row), displayed);
        const int pair = blocks ? pattern : vram.read(colours.at(thirds ? name * 8 + row : name / 8), displayed);
        put_pattern<8>(&pixels_[cell * 8], blocks ? 0xF0 : pattern, colours_[pair >> 4], colours_[pair & 0x0F]);
    }
}

void PictureLine::draw_text(int y, bool blink_on, int from, int to, const Settings& settings, Vram& vram) {
    const bool wide = settings.mode == Mode::text2;
    const bool thirds = settings.mode == Mode::text1_in_thirds;
    const Table names = settings.names(12);
    const Table patterns = settings.patterns(thirds ? 13 : 11);
    const Table blink_bits = settings.colours(9);
    const int first_name = wide ? y / 8 * 80 : 0xC00 + y / 8 * 40;
    const int row = (thirds ? y / 64 * 0x800 : 0) + (y + settings.scroll()) % 8;

    const Colour blink_background = settings.palette[settings.blink_backdrop()];
    const Colour blink_foreground =
        settings.blink_text_colour() != 0 ? settings.palette[settings.blink_text_colour()] : blink_background;
    for (int cell = from / 6; cell * 6 < to; ++cell) {
        const int name = vram.read(names.at(first_name + cell), displayed);
        const int pattern = vram.read(patterns.at(name * 8 + row), displayed);
        const bool blinks =
            wide && blink_on && (vram.read(blink_bits.at(y / 8 * 10 + cell / 8), displayed) & 0x80 >> cell % 8);
        put_pattern<6>(&pixels_[cell * 6], pattern, blinks ? blink_foreground : colours_[settings.text_colour()],
                       blinks ? blink_background : colours_[settings.backdrop()]);
    }
}

void PictureLine::draw_sprites(std::span<const SpriteRow> rows, const Settings& settings) {
    while (!rows.empty() && rows.front().joins_previous) rows = rows.subspan(1);
    const auto& palette = settings.mode == Mode::graphic7 ? graphic7_sprite_colours : settings.palette;
    const bool wide = is_wide(settings.mode);
    const bool split = settings.mode == Mode::graphic5;

    for (auto row = rows.end(); row != rows.begin();) {
        --row;
        if (row->colour == 0 && !settings.colour0_solid()) continue;
        const int left = std::max(row->x, 0);
        const auto group_end = std::find_if(row + 1, rows.end(), [](const auto& next) { return !next.joins_previous; });
        for (std::uint32_t bits = row->pixels_from(left); bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            int colour = row->colour;
            for (auto joined = row + 1; joined != group_end; ++joined)
                if (joined->pixels_from(left) >> bit & 1) colour |= joined->colour;
            const int x = left + 31 - bit;
            if (!wide)
                pixels_[x] = palette[colour];
            else
                put_pair(&pixels_[2 * x],
                         {palette[split ? colour >> 2 : colour], palette[split ? colour & 3 : colour]});
        }
    }
}

}  // namespace msx2kit::vdp
