#include "asmgen/text/breaks.hpp"

#include <string_view>

#include "game/tables/text_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr std::u32string_view spaces = U" \u3000";
constexpr std::u32string_view dashes = U"-–—";
constexpr std::u32string_view never_first =
    U"!?,.:;)]}»’”…‥、。，．・：；？！ー〜～）］｝」』】〕〉》々ゝゞヽヾ゛゜｡｣､ﾞﾟｰ"
    U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
constexpr std::u32string_view never_last = U"([{«‘“¡¿（［｛「『【〔〈《｢";

/// Kana, kanji and full-width forms are written without spaces, and break anywhere.
bool is_east_asian(char32_t character) {
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFFEF) || (character >= 0x20000 && character <= 0x3FFFF);
}

}  // namespace

std::uint8_t break_traits_of(char32_t character) {
    const auto if_in = [&](std::u32string_view set, int trait) {
        return set.find(character) != std::u32string_view::npos ? trait : 0;
    };
    return if_in(spaces, TEXT_SPACE) | if_in(dashes, TEXT_DASH) | if_in(never_first, TEXT_NEVER_FIRST) |
           if_in(never_last, TEXT_NEVER_LAST) | (is_east_asian(character) ? TEXT_EAST_ASIAN : 0);
}

}  // namespace msx2kit::asmgen
