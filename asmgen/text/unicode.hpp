// Strings as people type them, turned into one character for each glyph.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

constexpr char32_t no_break_space = U'\u00A0';

/// A combining mark, and the letters that it makes.
struct Accent {
    char32_t mark;
    std::u32string_view plain, accented;
};

constexpr std::array<Accent, 13> latin_accents{{
    {U'\u0300', U"AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
    {U'\u0301', U"AEIOUYCNSZaeiouycnsz", U"ÁÉÍÓÚÝĆŃŚŹáéíóúýćńśź"},
    {U'\u0302', U"AEIOUaeiou", U"ÂÊÎÔÛâêîôû"},
    {U'\u0303', U"ANOano", U"ÃÑÕãñõ"},
    {U'\u0304', U"AEIOUaeiou", U"ĀĒĪŌŪāēīōū"},
    {U'\u0306', U"AGag", U"ĂĞăğ"},
    {U'\u0307', U"EIZez", U"ĖİŻėż"},
    {U'\u0308', U"AEIOUYaeiouy", U"ÄËÏÖÜŸäëïöüÿ"},
    {U'\u030A', U"AUau", U"ÅŮåů"},
    {U'\u030B', U"OUou", U"ŐŰőű"},
    {U'\u030C', U"CDENRSTZcenrsz", U"ČĎĚŇŘŠŤŽčěňřšž"},
    {U'\u0327', U"CScs", U"ÇŞçş"},
    {U'\u0328', U"AEae", U"ĄĘąę"},
}};

/// Joins accents and voicing marks to their letters, ends every line in '\n', turns tabs into spaces and drops what
/// has no shape, such as a byte order mark. Throws Error unless the text is UTF-8.
std::u32string characters_of(const Text& text);

std::string to_utf8(std::u32string_view characters);

/// For messages: `"é" (U+00E9)`.
std::string describe(char32_t character);

}  // namespace msx2kit::asmgen
