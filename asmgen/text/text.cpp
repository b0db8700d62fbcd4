#include "asmgen/text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <unordered_map>

#include "asmgen/text/builtin_font.hpp"
#include "asmgen/text/font_file.hpp"
#include "asmgen/text/look_tables.hpp"
#include "asmgen/text/name_keys.hpp"
#include "asmgen/text/translate.hpp"
#include "asmgen/text/unicode.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int most_lines_a_page = 4;
constexpr char32_t empty_box = TEXT_LAST_ASCII;

using CharacterCounts = std::unordered_map<char32_t, int>;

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

void check_covered(const Text& text, const CharacterCounts& counts, const Glyphs& glyphs,
                   const std::optional<Font>& font) {
    const std::u32string characters = characters_of(text);
    const auto lacking = std::ranges::find_if(
        characters, [&](char32_t c) { return c != U'\n' && c != U'\f' && counts.contains(c) && !glyphs.contains(c); });
    if (lacking == characters.end()) return;
    throw Error(text.place,
                fmt::format("{} lacks {}, character {} of the string \"{}\"",
                            font ? "the font " + font->file.filename().string() : "the built-in font",
                            describe(*lacking), lacking - characters.begin() + 1, text.name),
                "use another character, or name a font that has it: file = \"...\" in a [font] table");
}

/// The glyphs that go into the cartridge, and the rows that a line takes.
struct Typeface {
    Glyphs glyphs;
    Extent extent;
};

Typeface typeface_for(const std::optional<Font>& font, const CharacterCounts& counts, bool with_ascii) {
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
    if (extent.height() > TEXT_TALLEST_LINE) {
        throw Error(
            font->place,
            fmt::format("the font's lines are {} pixels high, and the limit is {}", extent.height(), TEXT_TALLEST_LINE),
            "set a smaller size in [font], or use a smaller font");
    }
    std::erase_if(glyphs, [&](const auto& entry) { return !in_use.contains(entry.first); });
    return {std::move(glyphs), extent};
}

/// The commonest come first, and so get the short codes.
std::vector<char32_t> in_order_of_codes(const Glyphs& glyphs, CharacterCounts counts, const Place& font_place) {
    std::vector<char32_t> characters;
    for (const auto& [character, glyph] : glyphs) characters.push_back(character);
    if (constexpr std::size_t most = TEXT_MOST_CODES - TEXT_FIRST_CODE; characters.size() > most) {
        throw Error(
            font_place,
            fmt::format("the strings use {} different characters, and the limit is {}", characters.size(), most),
            "use fewer");
    }
    std::ranges::stable_sort(characters, std::greater{}, [&](char32_t character) { return counts[character]; });
    return characters;
}

Table ascii_table(const CharacterCodes& codes) {
    Table table{"text_ascii", "For each character from 0x20 to 0x7F: its code times 4.", {{.words = true}}};
    for (char32_t character = TEXT_FIRST_ASCII; character <= TEXT_LAST_ASCII; ++character) {
        const Word letter = to_word(TEXT_LETTER(codes.at(codes.contains(character) ? character : empty_box)));
        table.rows[0].bytes.insert(table.rows[0].bytes.end(), {letter.low, letter.high});
    }
    return table;
}

std::uint8_t widest_key_of(const Glyphs& glyphs, const NameKeys& keys) {
    int widest = 0;
    for (const auto& [character, glyph] : glyphs) {
        if (character <= empty_box || keys.keys.find(character) != std::u32string::npos)
            widest = std::max(widest, glyph.width);
    }
    return static_cast<std::uint8_t>(widest);
}

/// A project's strings, and all that they print.
struct Wording {
    std::vector<std::vector<Phrase>> strings;
    std::vector<std::string> value_names;
    CharacterCounts counts;
};

Wording wording_of(std::span<const Text> strings, bool with_values, std::vector<std::string> value_names = {}) {
    if (strings.size() > TEXT_MOST_STRINGS) {
        throw Error(strings[TEXT_MOST_STRINGS].place,
                    fmt::format("there are {} strings, and the limit is {}", strings.size(), TEXT_MOST_STRINGS),
                    "join some, or remove those that are not used");
    }
    Wording wording{.value_names = std::move(value_names)};
    for (const Text& text : strings) {
        wording.strings.push_back(phrases_of(text, with_values ? &wording.value_names : nullptr));
        for (const Phrase& phrase : wording.strings.back())
            for (const char32_t character : phrase.value ? U"" : phrase.characters) ++wording.counts[character];
    }
    return wording;
}

std::vector<Text> in_chosen_language(const Assets& assets, std::span<const Text> originals, bool with_values,
                                     TableSet& tables) {
    std::vector<Text> strings(originals.begin(), originals.end());
    if (!assets.language) return strings;
    for (Text& text : strings) text = translated(text, *assets.language, with_values);
    if (std::string note = describe_untranslated(originals, *assets.language); !note.empty())
        tables.note(std::move(note));
    return strings;
}

Far add_strings(std::span<const Text> strings, const Wording& wording, const CharacterCodes& codes, TableSet& tables) {
    const TableSet::Account account(tables, "strings");
    for (int number = 0; const std::string& name : wording.value_names) tables.define("value_" + name, number++);
    Table index{"text_strings", "The place of each string: a bank, then a 16-bit offset."};
    for (std::size_t number = 0; number < strings.size(); ++number) {
        const Far at = tables.add(text_file, string_table(number, strings[number], wording.strings[number], codes));
        if (number != 0 && number % TEXT_STRINGS_A_BANK == 0)
            index.rows.push_back({Bytes(BANK_SIZE % sizeof at), "to the end of the bank"});
        index.rows.push_back(row_of(at, strings[number].name));
    }
    return strings.empty() ? Far{} : tables.add(text_file, std::move(index));
}

}  // namespace

Far tabulate_text(const Assets& assets, std::span<const Text> originals, TableSet& tables) {
    const bool has_code = is_programmed(assets);
    tables.set_text_template(text_template_of(assets, originals));
    const std::vector<Text> strings = in_chosen_language(assets, originals, has_code, tables);
    // Values are numbered by the originals, so that assets.h, and with it saved games, are the same in every language.
    Wording wording = wording_of(strings, has_code, wording_of(originals, has_code).value_names);
    const NameKeys keys = has_code ? name_keys_of(assets.look.name_letters) : NameKeys{};
    std::u32string foreign_keys = keys.keys;
    std::erase_if(foreign_keys, [](char32_t key) { return key <= empty_box; });
    for (const char32_t key : foreign_keys) wording.counts.try_emplace(key);

    auto [glyphs, extent] = typeface_for(assets.font, wording.counts, has_code);
    for (const Text& text : strings) check_covered(text, wording.counts, glyphs, assets.font);
    check_covered({"name_letters", to_utf8(foreign_keys), assets.look.name_letters.place}, wording.counts, glyphs,
                  assets.font);
    if (has_code) glyphs[empty_box] = box_glyph(extent);

    const int lines_a_page = std::min(most_lines_a_page, TEXT_WINDOW_HEIGHT / extent.height());
    TextHeader header{.height = static_cast<std::uint8_t>(extent.height()),
                      .line_height = static_cast<std::uint8_t>(TEXT_WINDOW_HEIGHT / lines_a_page),
                      .lines_a_page = static_cast<std::uint8_t>(lines_a_page),
                      .value_count = static_cast<std::uint8_t>(wording.value_names.size()),
                      .widest_key = widest_key_of(glyphs, keys)};
    const TableSet::Account account(tables, "font");
    const auto characters = in_order_of_codes(glyphs, wording.counts, assets.font ? assets.font->place : Place{});
    CharacterCodes codes;
    for (int code = TEXT_FIRST_CODE; const char32_t character : characters) codes[character] = code++;
    tabulate_glyphs(characters, glyphs, extent.top, header, tables);
    if (has_code) {
        header.ascii = tables.add(text_file, ascii_table(codes));
        tabulate_name_keys(keys, codes, header, tables);
    }
    header.strings = add_strings(strings, wording, codes, tables);
    tabulate_look(assets.look, header, tables);
    return tables.add(text_file, {"text_header",
                                  "Leads to the font, the strings and the windows' look.",
                                  {row_of(header, "a TextHeader of text_tables.h")}});
}

}  // namespace msx2kit::asmgen
