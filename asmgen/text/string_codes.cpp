#include "asmgen/text/string_codes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "asmgen/read/words.hpp"
#include "asmgen/text/unicode.hpp"
#include "game/tables/text_tables.h"

namespace msx2kit::asmgen {
namespace {

std::u32string without_empty_pages(std::u32string_view text) {
    std::u32string kept;
    while (!text.empty()) {
        std::u32string_view page = text.substr(0, text.find(U'\f'));
        text.remove_prefix(std::min(page.size() + 1, text.size()));
        if (page.find_first_not_of(U'\n') == std::u32string_view::npos) continue;
        page.remove_prefix(page.find_first_not_of(U'\n'));
        if (!kept.empty()) kept += U'\f';
        kept += page.substr(0, page.find_last_not_of(U'\n') + 1);
    }
    return kept;
}

/// With its braces; 0 if the text does not start with one.
std::size_t length_of_value(std::u32string_view text) {
    constexpr std::u32string_view letters = U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    constexpr std::size_t longest_name = 40;
    if (!text.starts_with(U'{')) return 0;
    const std::size_t end = text.find_first_not_of(letters, 1);
    return end > 1 && end <= longest_name + 1 && text[end] == U'}' ? end + 1 : 0;
}

int number_of_value(const std::string& name, const Text& text, std::vector<std::string>& names) {
    const auto number = std::ranges::find(names, name) - names.begin();
    if (number == TEXT_MOST_VALUES) {
        throw Error(text.place,
                    fmt::format("{{{}}} in the string \"{}\" is value {}, and the limit is {}", name, text.name,
                                number + 1, TEXT_MOST_VALUES),
                    fmt::format("use a name again, such as {{{}}}: a value can be set anew for each string", names[0]));
    }
    if (number == std::ssize(names)) names.push_back(name);
    return static_cast<int>(number);
}

Bytes bytes_for(std::u32string_view characters, const CharacterCodes& codes) {
    Bytes bytes;
    for (const char32_t character : characters) {
        const int code = character == U'\n'   ? TEXT_NEXT_LINE
                         : character == U'\f' ? TEXT_NEXT_PAGE
                                              : codes.at(character);
        if (code >= TEXT_SHORT_CODES) bytes.push_back(TEXT_SHORT_CODES + to_word(code).high);
        bytes.push_back(to_word(code).low);
    }
    return bytes;
}

}  // namespace

std::vector<Phrase> phrases_of(const Text& text, std::vector<std::string>* value_names) {
    const std::u32string characters = without_empty_pages(characters_of(text));
    std::vector<Phrase> phrases(1);
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::size_t length = value_names != nullptr ? length_of_value(rest) : 0;
        if (length == 0) {
            phrases.back().characters += rest.front();
        } else {
            const int value = number_of_value(lower_case(to_utf8(rest.substr(1, length - 2))), text, *value_names);
            phrases.insert(phrases.end(), {{std::u32string(rest.substr(0, length)), value}, {}});
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return phrases;
}

Table string_table(std::size_t number, const Text& text, const std::vector<Phrase>& phrases,
                   const CharacterCodes& codes) {
    Table table{fmt::format("text_string_{}", number),
                fmt::format("\"{}\". Codes of characters, and the orders of text_tables.h; 0 ends it.", text.name)};
    if (text.portrait) table.rows.push_back({{TEXT_PORTRAIT, static_cast<std::uint8_t>(*text.portrait)}, "a portrait"});
    for (const auto& [characters, value] : phrases) {
        const bool is_drawn = !value || std::ranges::all_of(characters, [&](char32_t c) { return codes.contains(c); });
        Bytes bytes = is_drawn ? bytes_for(characters, codes) : Bytes{};
        if (value) {
            bytes.insert(bytes.begin(),
                         {TEXT_VALUE, static_cast<std::uint8_t>(*value), static_cast<std::uint8_t>(bytes.size())});
        }
        if (!bytes.empty()) table.rows.push_back({std::move(bytes), to_utf8(characters)});
    }
    table.rows.push_back({{TEXT_END}, "the end"});
    if (const std::size_t size = size_of(table); size > BANK_SIZE) {
        throw Error(text.place,
                    fmt::format("the string \"{}\" takes {} bytes, and the limit is {}", text.name, size, BANK_SIZE),
                    "split it into shorter strings");
    }
    return table;
}

}  // namespace msx2kit::asmgen
