#include "asmgen/text/glyph_tables.hpp"

#include <algorithm>
#include <bit>

#include "asmgen/text/breaks.hpp"
#include "asmgen/text/unicode.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int strip_width = 8, bytes_a_vram_row = 128;

/// Down, left, right and up; the last order's code has no shape.
Glyph glyph_of_order(int code) {
    const bool lies_flat = code == 0 || code == 3, is_reversed = code % 2 == 1;
    Glyph arrow{.width = lies_flat ? TEXT_ARROW_SIZE : 3};
    for (int step = 0; step < 3 && code < 4; ++step) {
        const int depth = is_reversed ? 2 - step : step;
        for (int across = step; across < TEXT_ARROW_SIZE - step; ++across)
            arrow.ink.push_back(lies_flat ? Point{across, depth} : Point{depth, across});
    }
    return arrow;
}

/// `corner` is the glyph's point that lies at the start of a byte of VRAM, in the line's first row.
void append_strips(const Glyph& glyph, Point corner, Bytes& bytes) {
    for (int left = 0; left < glyph.width - corner.x; left += strip_width) {
        Bytes rows(TEXT_TALLEST_LINE);
        std::uint8_t columns = 0;
        for (const Point dot : glyph.ink) {
            const int x = dot.x - corner.x - left;
            if (x >= 0 && x < strip_width) columns |= rows.at(dot.y - corner.y) |= 0x80 >> x;
        }
        if (columns == 0) continue;
        while (rows.back() == 0) rows.pop_back();
        const auto first = std::ranges::find_if(rows, std::identity{});
        const int top = static_cast<int>(first - rows.begin());
        const TextStrip strip{.rows = static_cast<std::uint8_t>(rows.end() - first),
                              .offset = to_word(top * bytes_a_vram_row + left / 2),
                              .bytes = static_cast<std::uint8_t>(4 - std::countr_zero(columns) / 2)};
        std::ranges::copy(row_of(strip, {}).bytes, std::back_inserter(bytes));
        bytes.insert(bytes.end(), first, rows.end());
    }
    bytes.push_back(0);
}

struct GlyphRow {
    Row row;
    std::uint8_t width = 0;
};

GlyphRow glyph_row(const Glyph& glyph, int top, std::string comment) {
    Bytes bytes(1);
    append_strips(glyph, {0, top}, bytes);
    bytes[0] = static_cast<std::uint8_t>(bytes.size());
    append_strips(glyph, {-1, top}, bytes);
    const bool touches = std::ranges::count(glyph.ink, glyph.width - 1, &Point::x) > 0;
    return {{std::move(bytes), std::move(comment)},
            static_cast<std::uint8_t>(glyph.width | (touches ? TEXT_TOUCHES : 0))};
}

}  // namespace

void tabulate_glyphs(std::span<const char32_t> characters, const Glyphs& glyphs, int top, TextHeader& header,
                     TableSet& tables) {
    std::vector<GlyphRow> rows;
    rows.reserve(TEXT_FIRST_CODE + characters.size());
    Bytes traits(TEXT_FIRST_CODE);
    for (int code = 0; code < TEXT_FIRST_CODE; ++code) rows.push_back(glyph_row(glyph_of_order(code), 0, "an arrow"));
    for (const char32_t character : characters) {
        rows.push_back(
            glyph_row(glyphs.at(character), top, character == TEXT_LAST_ASCII ? "an empty box" : describe(character)));
        traits.push_back(break_traits_of(character));
        if (traits.back() & TEXT_EAST_ASIAN) header.has_east_asian = true;
    }

    Table shapes{
        "text_glyphs",
        "For each code: the distance to its strips for an odd x, then those for an even x, each list ending in 0.\n"
        "A strip is rows, its offset in VRAM (16 bits), bytes of VRAM a row, then a byte a row, bit 7 leftmost."};
    std::vector<int> offsets;
    int size = 0;
    for (const GlyphRow& glyph : rows) {
        if (const int room = BANK_SIZE - size % BANK_SIZE; std::ssize(glyph.row.bytes) > room) {
            shapes.rows.push_back({Bytes(room), "to the end of the bank"});
            size += room;
        }
        offsets.push_back(size);
        size += static_cast<int>(shapes.rows.emplace_back(glyph.row).bytes.size());
    }
    const Far start = tables.add(text_file, std::move(shapes));

    Table codes{"text_codes", "For each code: its width, plus 128 if its last column has ink; then its glyph's place."};
    codes.alignment = 256;
    for (std::size_t code = 0; code < rows.size(); ++code) {
        const int offset = WORD_VALUE(start.offset) + offsets[code];
        const Far glyph{static_cast<std::uint8_t>(start.bank + offset / BANK_SIZE), to_word(offset % BANK_SIZE)};
        codes.rows.push_back(row_of(TextCode{rows[code].width, glyph}, rows[code].row.comment));
    }
    header.codes = tables.add(text_file, std::move(codes));
    header.traits =
        tables.add(text_file, {"text_traits", "For each code: where a line may break beside it.", {{traits}}});
}

}  // namespace msx2kit::asmgen
