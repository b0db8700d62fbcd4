#include "asmgen/text/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <span>

namespace msx2kit::asmgen {
namespace {

constexpr std::array<Accent, 2> kana_accents{{
    {U'\u3099', U"かきくけこさしすせそたちつてとはひふへほうカキクケコサシスセソタチツテトハヒフヘホウ",
     U"がぎぐげござじずぜぞだぢづでどばびぶべぼゔガギグゲゴザジズゼゾダヂヅデドバビブベボヴ"},
    {U'\u309A', U"はひふへほハヒフヘホ", U"ぱぴぷぺぽパピプペポ"},
}};

/// The soft hyphen, joiners, marks of direction, variation selectors and the byte order mark.
constexpr std::u32string_view shapeless = U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF";

/// Takes the first character off `bytes`.
std::optional<char32_t> take_character(std::string_view& bytes) {
    const auto first = static_cast<std::uint8_t>(bytes.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(first));
    if (ones == 1 || ones > 4 || ones > bytes.size()) return std::nullopt;
    char32_t character = first & 0x7F >> ones;
    for (std::size_t index = 1; index < ones; ++index) {
        if ((bytes[index] & 0xC0) != 0x80) return std::nullopt;
        character = character << 6 | (bytes[index] & 0x3F);
    }
    bytes.remove_prefix(std::max<std::size_t>(ones, 1));
    return character;
}

std::optional<char32_t> join(char32_t letter, char32_t mark, std::span<const Accent> accents) {
    const auto accent = std::ranges::find(accents, mark, &Accent::mark);
    if (accent == accents.end()) return std::nullopt;
    const std::size_t index = accent->plain.find(letter);
    if (index == std::u32string_view::npos) return std::nullopt;
    return accent->accented[index];
}

}  // namespace

std::u32string characters_of(const Text& text) {
    std::u32string characters;
    for (std::string_view bytes = text.text; !bytes.empty();) {
        if (bytes.starts_with("\r\n")) bytes.remove_prefix(1);
        const auto character = take_character(bytes);
        if (!character) {
            throw Error(text.place,
                        fmt::format("the string \"{}\" is not UTF-8 from byte {} on", text.name,
                                    text.text.size() - bytes.size() + 1),
                        "save the file as UTF-8");
        }
        const char32_t before = characters.empty() ? 0 : characters.back();
        if (const auto letter = join(before, *character, latin_accents)) {
            characters.back() = *letter;
        } else if (const auto kana = join(before, *character, kana_accents)) {
            characters.back() = *kana;
        } else if (*character == U'\r' || *character == U'\u2028') {
            characters += U'\n';
        } else if (*character == U'\t') {
            characters += U' ';
        } else if (*character == U'\u202F') {
            characters += no_break_space;
        } else if (shapeless.find(*character) == std::u32string_view::npos) {
            characters += *character;
        }
    }
    return characters;
}

std::string to_utf8(std::u32string_view characters) {
    std::string bytes;
    for (const char32_t character : characters) {
        const int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        bytes += static_cast<char>((more == 0 ? 0 : 0xFF80 >> more) | character >> 6 * more);
        for (int left = more - 1; left >= 0; --left) bytes += static_cast<char>(0x80 | (character >> 6 * left & 0x3F));
    }
    return bytes;
}

std::string describe(char32_t character) {
    const std::string number = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    const bool is_control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    return is_control ? "the control character " + number
                      : fmt::format("\"{}\" ({})", to_utf8({&character, 1}), number);
}

}  // namespace msx2kit::asmgen
