#include "asmgen/text/wrap.hpp"

#include <algorithm>

namespace msx2kit::asmgen {
namespace {

constexpr std::u32string_view spaces = U" \u3000";
constexpr std::u32string_view dashes = U"-–—";
constexpr std::u32string_view never_first =
    U"!?,.:;)]}»’”…‥、。，．・：；？！ー〜～）］｝」』】〕〉》々ゝゞヽヾ゛゜｡｣､ﾞﾟｰ"
    U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
constexpr std::u32string_view never_last = U"([{«‘“¡¿（［｛「『【〔〈《｢";

bool is_in(std::u32string_view set, char32_t character) {
    return set.find(character) != std::u32string_view::npos;
}

/// Kana, kanji and full-width forms are written without spaces, and break anywhere.
bool is_east_asian(char32_t character) {
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFFEF) || (character >= 0x20000 && character <= 0x3FFFF);
}

std::u32string_view without_last(std::u32string_view set, std::u32string_view text) {
    return text.substr(0, text.find_last_not_of(set) + 1);
}

std::u32string_view without_first(std::u32string_view set, std::u32string_view text) {
    return text.substr(std::min(text.find_first_not_of(set), text.size()));
}

bool may_break(std::u32string_view text, std::size_t at) {
    const std::u32string_view line = without_last(spaces, text.substr(0, at));
    const std::u32string_view rest = without_first(spaces, text.substr(at));
    if (line.empty() || rest.empty()) return !line.empty();
    if (is_in(never_last, line.back()) || is_in(never_first, rest.front())) return false;
    const bool at_space = line.size() + rest.size() < text.size();
    const bool after_dash = is_in(dashes, line.back()) && line.size() > 1 && line[line.size() - 2] != U' ';
    return at_space || after_dash || is_east_asian(line.back()) || is_east_asian(rest.front());
}

/// How much of the text goes on its first line.
std::size_t line_length(std::u32string_view text, const Glyphs& glyphs, int width) {
    std::size_t fits = 0;
    while (fits < text.size() && (width -= glyphs.at(text[fits]).width) >= 0) ++fits;
    if (fits == text.size()) return fits;
    // Kana text is often spaced by phrase, and then reads best broken there, unless that leaves the line half empty.
    for (std::size_t at = fits; at > fits / 2; --at) {
        if (is_in(spaces, text[at]) && is_east_asian(text[at - 1]) && may_break(text, at)) return at;
    }
    for (std::size_t at = fits; at > 0; --at) {
        if (may_break(text, at)) return at;
    }
    return fits;
}

std::vector<std::u32string_view> split(std::u32string_view text, char32_t separator) {
    std::vector<std::u32string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
        parts.push_back(text.substr(start, text.find(separator, start) - start));
    }
    return parts;
}

std::vector<std::u32string_view> lines_of(std::u32string_view text, const Glyphs& glyphs, int width) {
    std::vector<std::u32string_view> lines;
    for (std::u32string_view rest : split(without_last(U"\n", text), U'\n')) {
        do {
            const std::size_t length = line_length(rest, glyphs, width);
            // A space at the very end stays, for a number to follow.
            lines.push_back(length == rest.size() ? rest : without_last(spaces, rest.substr(0, length)));
            rest = without_first(spaces, rest.substr(length));
        } while (!rest.empty());
    }
    return lines;
}

}  // namespace

int width_of(std::u32string_view line, const Glyphs& glyphs) {
    int width = 0;
    for (const char32_t character : line) width += glyphs.at(character).width;
    return width;
}

std::vector<Page> wrap(std::u32string_view text, const Glyphs& glyphs, int width, std::size_t lines_a_page) {
    std::vector<Page> pages;
    for (const std::u32string_view section : split(text, U'\f')) {
        std::size_t room = 0;
        for (const std::u32string_view line : lines_of(section, glyphs, width)) {
            if (room == 0) {
                if (without_first(spaces, line).empty()) continue;
                pages.emplace_back();
                room = lines_a_page;
            }
            pages.back().emplace_back(line);
            --room;
        }
    }
    if (pages.empty()) pages.emplace_back(1);
    return pages;
}

}  // namespace msx2kit::asmgen
