#include "asmgen/text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <unordered_map>

#include "asmgen/text/builtin_font.hpp"
#include "asmgen/text/font_file.hpp"
#include "asmgen/text/unicode.hpp"
#include "asmgen/text/wrap.hpp"
#include "game/tables/text_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr const char* text_file = "text";
constexpr int most_lines_a_page = 4;
constexpr int strip_width = 8;
constexpr char32_t empty_box = TEXT_LAST_ASCII;

using GlyphNumbers = std::map<char32_t, Word>;
using CharacterCounts = std::unordered_map<char32_t, int>;
/// The one or two bytes that stand for each character in a line.
using Codes = std::unordered_map<char32_t, Bytes>;

/// The rows that a line of text covers.
struct Extent {
    int top = -1;
    int bottom = -1;
    int height() const { return bottom - top + 1; }
};

Extent extent_of(const Glyphs& glyphs) {
    Extent extent;
    for (const auto& [character, glyph] : glyphs) {
        for (const Point dot : glyph.ink) extent = {std::min(extent.top, dot.y), std::max(extent.bottom, dot.y)};
    }
    return extent;
}

Glyph box_glyph(Extent extent) {
    const int top = std::max(extent.top, -7);
    Glyph box{.width = 5};
    for (int y = top; y < 0; ++y) {
        for (int x = 0; x < 4; ++x) {
            if (x == 0 || x == 3 || y == top || y == -1) box.ink.push_back({x, y});
        }
    }
    return box;
}

std::set<char32_t> ascii_characters() {
    std::set<char32_t> characters;
    for (char32_t character = TEXT_FIRST_ASCII; character < TEXT_LAST_ASCII; ++character) characters.insert(character);
    return characters;
}

bool is_break(char32_t character) {
    return character == U'\n' || character == U'\f';
}

void check_covered(const Text& text, std::u32string_view characters, const Glyphs& glyphs,
                   const std::optional<Font>& font) {
    const auto lacking =
        std::ranges::find_if(characters, [&](char32_t c) { return !is_break(c) && !glyphs.contains(c); });
    if (lacking == characters.end()) return;
    throw Error(text.place,
                fmt::format("{} lacks {}, character {} of the string \"{}\"",
                            font ? "the font " + font->file.filename().string() : "the built-in font",
                            describe(*lacking), lacking - characters.begin() + 1, text.name),
                "use another character, or name a font that has it: file = \"...\" in a [font] table");
}

Bytes strips_of(const Glyph& glyph, Extent extent) {
    Bytes bytes;
    for (int left = 0; left < glyph.width; left += strip_width) {
        Bytes rows(extent.height());
        for (const Point dot : glyph.ink) {
            if (dot.x / strip_width == left / strip_width) rows.at(dot.y - extent.top) |= 0x80 >> dot.x % strip_width;
        }
        while (!rows.empty() && rows.back() == 0) rows.pop_back();
        const auto first = std::ranges::find_if(rows, std::identity{});
        const TextStrip strip{.width = static_cast<std::uint8_t>(std::min(strip_width, glyph.width - left)),
                              .top = static_cast<std::uint8_t>(first - rows.begin()),
                              .rows = static_cast<std::uint8_t>(rows.end() - first),
                              .continues = left + strip_width < glyph.width};
        std::ranges::copy(row_of(strip, {}).bytes, std::back_inserter(bytes));
        bytes.insert(bytes.end(), first, rows.end());
    }
    bytes.resize((bytes.size() + TEXT_GLYPH_ALIGNMENT - 1) / TEXT_GLYPH_ALIGNMENT * TEXT_GLYPH_ALIGNMENT);
    return bytes;
}

Table glyph_table(const Glyphs& glyphs, Extent extent, const Place& font_place, GlyphNumbers& numbers) {
    Table table{"text_glyphs",
                "The glyphs in use, each padded to a multiple of 4 bytes; its number is its offset over 4.\n"
                "A glyph is strips of up to 8 columns: width, first row, rows, 1 if another strip follows,\n"
                "then a byte a row with bit 7 leftmost."};
    table.alignment = TEXT_GLYPH_ALIGNMENT;
    constexpr std::size_t limit = std::size_t{0x10000} * TEXT_GLYPH_ALIGNMENT;
    std::size_t offset = 0;
    for (const auto& [character, glyph] : glyphs) {
        Bytes bytes = strips_of(glyph, extent);
        if (const std::size_t room = BANK_SIZE - offset % BANK_SIZE; bytes.size() > room) {
            table.rows.push_back({Bytes(room), "to the end of the bank"});
            offset += room;
        }
        if (offset >= limit) {
            throw Error(font_place,
                        fmt::format("the strings use {} different characters, and there is room for {}", glyphs.size(),
                                    numbers.size()),
                        "use fewer, or a smaller font");
        }
        numbers[character] = to_word(static_cast<int>(offset / TEXT_GLYPH_ALIGNMENT));
        offset += bytes.size();
        table.rows.push_back({std::move(bytes), character == empty_box ? "an empty box" : describe(character)});
    }
    return table;
}

Table ascii_table(const GlyphNumbers& numbers) {
    Table table{"text_ascii", "The glyph's number for each character from 0x20 to 0x7F.", {{.words = true}}};
    for (char32_t character = TEXT_FIRST_ASCII; character <= TEXT_LAST_ASCII; ++character) {
        const Word number = numbers.at(numbers.contains(character) ? character : empty_box);
        table.rows[0].bytes.insert(table.rows[0].bytes.end(), {number.low, number.high});
    }
    return table;
}

/// The commonest characters get the short codes.
Table code_table(const CharacterCounts& counts, const GlyphNumbers& numbers, const Place& font_place, Codes& codes) {
    std::vector<char32_t> characters;
    for (const auto& [character, number] : numbers)
        if (counts.contains(character)) characters.push_back(character);
    if (characters.size() > TEXT_MOST_CODES) {
        throw Error(font_place,
                    fmt::format("the strings use {} different characters, and the limit is {}", characters.size(),
                                TEXT_MOST_CODES),
                    "use fewer");
    }
    std::ranges::stable_sort(characters, std::greater{}, [&](char32_t character) { return counts.at(character); });
    Table table{"text_codes", "The glyph's number for each code.", {{.words = true}}};
    for (const char32_t character : characters) {
        const int code = static_cast<int>(codes.size());
        const Word rest = to_word(code - TEXT_SHORT_CODES), number = numbers.at(character);
        codes[character] = code < TEXT_SHORT_CODES
                               ? Bytes{static_cast<std::uint8_t>(code)}
                               : Bytes{static_cast<std::uint8_t>(TEXT_SHORT_CODES + rest.high), rest.low};
        table.rows[0].bytes.insert(table.rows[0].bytes.end(), {number.low, number.high});
    }
    return table;
}

Table string_table(std::size_t number, const Text& text, const std::vector<Page>& pages, const Glyphs& glyphs,
                   const Codes& codes) {
    Table table{fmt::format("text_string_{}", number),
                fmt::format("\"{}\". A line is its length, its width, what follows (0 nothing, 1 a line, 2 a page),\n"
                            "then a code for each character; see text_tables.h.",
                            text.name)};
    for (const Page& page : pages) {
        for (const std::u32string& line : page) {
            const int after_page = &page == &pages.back() ? TEXT_END : TEXT_NEXT_PAGE;
            const TextLine head{.length = static_cast<std::uint8_t>(line.size()),
                                .width = static_cast<std::uint8_t>(width_of(line, glyphs)),
                                .next = static_cast<std::uint8_t>(&line == &page.back() ? after_page : TEXT_NEXT_LINE)};
            Row row = row_of(head, to_utf8(line));
            for (const char32_t c : line) std::ranges::copy(codes.at(c), std::back_inserter(row.bytes));
            table.rows.push_back(std::move(row));
        }
    }
    if (const std::size_t size = bytes_of(table).size(); size > BANK_SIZE) {
        throw Error(text.place,
                    fmt::format("the string \"{}\" takes {} bytes, and the limit is {}", text.name, size, BANK_SIZE),
                    "split it into shorter strings");
    }
    return table;
}

Table header_table(const TextHeader& header) {
    return {"text_header",
            "Leads to the font and the strings. A place is a bank (0 for none), then a 16-bit offset.",
            {row_of(header.height, "rows of a drawn line"), row_of(header.line_height, "from one line to the next"),
             row_of(header.lines_a_page, "lines a page"), row_of(header.glyphs, "glyphs"),
             row_of(header.ascii, "ascii"), row_of(header.strings, "strings"), row_of(header.codes, "codes")}};
}

}  // namespace

Far tabulate_text(const std::optional<Font>& font, std::span<const Text> strings, bool with_ascii, TableSet& tables) {
    if (strings.size() > TEXT_MOST_STRINGS) {
        throw Error(strings[TEXT_MOST_STRINGS].place,
                    fmt::format("there are {} strings, and the limit is {}", strings.size(), TEXT_MOST_STRINGS),
                    "join some, or remove those that are not used");
    }
    std::vector<std::u32string> decoded;
    CharacterCounts counts;
    for (const Text& text : strings)
        for (const char32_t character : decoded.emplace_back(characters_of(text))) ++counts[character];
    std::set<char32_t> in_use = with_ascii ? ascii_characters() : std::set<char32_t>{};
    for (const auto& [character, count] : counts) in_use.insert(character);
    std::erase_if(in_use, [](char32_t character) { return character < U' ' || character == empty_box; });

    // ASCII always counts towards the height, so that rewording a string seldom moves the others.
    // Of what only the game's C might print, letters and digits must fit; an outsize sign becomes the empty box.
    std::set<char32_t> needed = in_use;
    std::erase_if(needed, [&](char32_t c) { return c < empty_box && !counts.contains(c) && !std::isalnum(int(c)); });
    Glyphs glyphs = font ? read_font(*font, needed, ascii_characters()) : builtin_font();
    if (glyphs.contains(U' ')) glyphs[no_break_space] = glyphs.at(U' ');
    const Extent extent = extent_of(glyphs);
    const Place font_place = font ? font->place : Place{};
    if (extent.height() > TEXT_TALLEST_LINE) {
        throw Error(
            font_place,
            fmt::format("the font's lines are {} pixels high, and the limit is {}", extent.height(), TEXT_TALLEST_LINE),
            "set a smaller size in [font], or use a smaller font");
    }
    std::erase_if(glyphs, [&](const auto& entry) { return !in_use.contains(entry.first); });
    for (std::size_t index = 0; index < strings.size(); ++index)
        check_covered(strings[index], decoded[index], glyphs, font);
    if (with_ascii) glyphs[empty_box] = box_glyph(extent);

    const int lines_a_page = std::min(most_lines_a_page, TEXT_WINDOW_HEIGHT / extent.height());
    TextHeader header{.height = static_cast<std::uint8_t>(extent.height()),
                      .line_height = static_cast<std::uint8_t>(TEXT_WINDOW_HEIGHT / lines_a_page),
                      .lines_a_page = static_cast<std::uint8_t>(lines_a_page)};
    const TableSet::Account font_account(tables, "font");
    GlyphNumbers numbers;
    if (!glyphs.empty()) header.glyphs = tables.add(text_file, glyph_table(glyphs, extent, font_place, numbers));
    if (with_ascii) header.ascii = tables.add(text_file, ascii_table(numbers));
    const TableSet::Account strings_account(tables, "strings");
    Codes codes;
    if (Table table = code_table(counts, numbers, font_place, codes); !codes.empty())
        header.codes = tables.add(text_file, std::move(table));
    Table index{"text_strings", "The place of each string: a bank, then a 16-bit offset."};
    for (std::size_t number = 0; number < strings.size(); ++number) {
        const auto pages = wrap(decoded[number], glyphs, TEXT_WINDOW_WIDTH, lines_a_page);
        const Far at = tables.add(text_file, string_table(number, strings[number], pages, glyphs, codes));
        index.rows.push_back(row_of(at, strings[number].name));
    }
    if (!strings.empty()) header.strings = tables.add(text_file, std::move(index));
    return tables.add(text_file, header_table(header));
}

}  // namespace msx2kit::asmgen
