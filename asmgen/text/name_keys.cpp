#include "asmgen/text/name_keys.hpp"

#include <fmt/core.h>

#include <set>

#include "asmgen/text/unicode.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::u32string_view latin_keys = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!abcdefghijklmnopqrstuvwxyz&,? 0123456789";
constexpr std::u32string_view hiragana_keys =
    U"あいうえおはひふへほかきくけこまみむめもさしすせそやゆよわをたちつてとらりるれろなにぬねのんっゃゅょ"
    U"がぎぐげごばびぶべぼざじずぜぞぱぴぷぺぽだぢづでどぁぃぅぇぉー ";

/// The last two keys of a row delete and finish.
std::u32string with_last_keys(std::u32string keys) {
    while (keys.size() % TEXT_KEYS_A_ROW != TEXT_KEYS_A_ROW - 2) keys += U'\0';
    return keys + std::u32string{TEXT_KEY_DELETE, TEXT_KEY_DONE};
}

std::u32string in_katakana(std::u32string keys) {
    for (char32_t& key : keys)
        if (key >= U'ぁ' && key <= U'ん') key += U'ア' - U'あ';
    return keys;
}

std::u32string keys_of_rows(const NameLetters& letters) {
    std::u32string keys;
    for (const std::string& row : letters.rows) {
        while (keys.size() % TEXT_KEYS_A_ROW != 0) keys += U'\0';
        for (const char32_t key : characters_of({"name_letters", row, letters.place})) {
            if (key < U' ' || key > 0xFFFF)
                throw Error(letters.place, describe(key) + " cannot be a letter of a name", "take it out");
            keys += key;
        }
    }
    return keys;
}

}  // namespace

NameKeys name_keys_of(const NameLetters& letters) {
    constexpr int most_rows = 25;
    const std::u32string page = with_last_keys(!letters.rows.empty() ? keys_of_rows(letters)
                                               : letters.is_kana     ? std::u32string(hiragana_keys)
                                                                     : std::u32string(latin_keys));
    const int rows = static_cast<int>(page.size()) / TEXT_KEYS_A_ROW;
    if (rows > most_rows) {
        throw Error(
            letters.place,
            fmt::format("the letters take {} rows of {}, and the limit is {}", rows, TEXT_KEYS_A_ROW, most_rows),
            "give fewer");
    }
    return {letters.is_kana ? page + in_katakana(page) : page, rows};
}

void tabulate_name_keys(const NameKeys& keys, const CharacterCodes& codes, TextHeader& header, TableSet& tables) {
    Table table{"text_keys", "The keys of the name screen: three bytes of UTF-8 each, padded with zeros.", {{}}};
    Table foreign{"text_foreign", "For each of those that is not ASCII: its number in Unicode, and its code times 4."};
    for (const char32_t key : keys.keys) {
        std::string bytes = to_utf8({&key, 1});
        bytes.resize(TEXT_KEY_SIZE);
        table.rows[0].bytes.insert(table.rows[0].bytes.end(), bytes.begin(), bytes.end());
    }
    for (const char32_t key : std::set(keys.keys.begin(), keys.keys.end())) {
        if (key <= TEXT_LAST_ASCII) continue;
        const TextForeign entry{to_word(static_cast<int>(key)), to_word(TEXT_LETTER(codes.at(key)))};
        foreign.rows.push_back(row_of(entry, describe(key)));
    }
    header.key_count = static_cast<std::uint8_t>(keys.keys.size());
    header.key_rows = static_cast<std::uint8_t>(keys.rows);
    header.foreign_count = static_cast<std::uint8_t>(foreign.rows.size());
    header.keys = tables.add(text_file, std::move(table));
    if (!foreign.rows.empty()) header.foreign = tables.add(text_file, std::move(foreign));
}

}  // namespace msx2kit::asmgen
