#include "host-sim/input_script.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <utility>

#include "asmgen/files.hpp"

namespace msx2kit::sim {
namespace {

/// The keyboard's rows and then the joysticks, each from bit 0 up.
constexpr std::array<std::array<std::string_view, 8>, key_row_count> key_names{{
    {"0", "1", "2", "3", "4", "5", "6", "7"},
    {"8", "9", "minus", "equals", "backslash", "left_bracket", "right_bracket", "semicolon"},
    {"quote", "backquote", "comma", "period", "slash", "accent", "a", "b"},
    {"c", "d", "e", "f", "g", "h", "i", "j"},
    {"k", "l", "m", "n", "o", "p", "q", "r"},
    {"s", "t", "u", "v", "w", "x", "y", "z"},
    {"shift", "ctrl", "graph", "caps", "code", "f1", "f2", "f3"},
    {"f4", "f5", "esc", "tab", "stop", "backspace", "select", "return"},
    {"space", "home", "insert", "delete", "left", "up", "down", "right"},
    {"pad_times", "pad_plus", "pad_slash", "pad_0", "pad_1", "pad_2", "pad_3", "pad_4"},
    {"pad_5", "pad_6", "pad_7", "pad_8", "pad_9", "pad_minus", "pad_comma", "pad_period"},
    {"joy1_up", "joy1_down", "joy1_left", "joy1_right", "joy1_a", "joy1_b"},
    {"joy2_up", "joy2_down", "joy2_left", "joy2_right", "joy2_a", "joy2_b"},
}};
constexpr std::array<std::pair<std::string_view, Keys>, 5> other_key_names{{
    {"escape", key::esc},
    {"enter", key::enter},
    {"trigger", joystick::keys(0, joystick::button_a)},
    {"trigger1", joystick::keys(0, joystick::button_a)},
    {"trigger2", joystick::keys(0, joystick::button_b)},
}};
constexpr std::string_view blanks = " \t";
constexpr const char* line_help = R"(write a count and then keys, as in "64 right+down", or "150 -" for no key)";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Short, and with what cannot be seen spelled out.
std::string shown(std::string_view word) {
    constexpr std::size_t longest = 24;
    std::string text;
    for (const unsigned char byte : word.substr(0, longest))
        text += byte >= ' ' && byte <= '~' ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02X}", byte);
    return '"' + text + (word.size() > longest ? "...\"" : "\"");
}

std::uint64_t parse_count(std::string_view word, const Place& place) {
    std::uint64_t count = 0;
    const auto [end, status] = std::from_chars(word.data(), word.data() + word.size(), count);
    if (end != word.data() + word.size()) throw Error(place, shown(word) + " is not a count of frames", line_help);
    if (status != std::errc() || count > max_frames)
        throw Error(place, fmt::format("the count {} is over the limit of {} frames", shown(word), max_frames),
                    "shorten the script");
    return count;
}

Keys parse_key(std::string_view word, const Place& place) {
    if (word.empty()) throw Error(place, "a key is missing", line_help);
    const auto is_word = [&](std::string_view name) {
        return std::ranges::equal(word, name, {}, [](unsigned char letter) { return std::tolower(letter); });
    };
    for (int row = 0; row < key_row_count; ++row)
        for (int bit = 0; bit < 8; ++bit)
            if (is_word(key_names[row][bit])) return keys_in_row(row, 1 << bit);
    for (const auto& [name, keys] : other_key_names)
        if (is_word(name)) return keys;
    throw Error(place, shown(word) + " is not a key",
                "use names such as left, space, m, return, f1, comma, trigger2 and joy2_up, joined by +, or - for no "
                "key; docs/preview.md has them all");
}

Keys parse_keys(std::string_view text, const Place& place) {
    if (text == "-") return 0;
    Keys keys = 0;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.size(), text.find('+', start));
        keys |= parse_key(trimmed(text.substr(start, end - start)), place);
        start = end + 1;
    }
    return keys;
}

/// Removes the first line from `text`, and returns it without its comment.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return trimmed(line.substr(0, line.find('#')));
}

std::string format_keys(Keys keys) {
    std::string text;
    for (int row = 0; row < key_row_count; ++row)
        for (int bit = 0; bit < 8; ++bit)
            if (keys & keys_in_row(row, 1 << bit))
                text += fmt::format("{}{}", text.empty() ? "" : "+", key_names[row][bit]);
    return text.empty() ? "-" : text;
}

}  // namespace

std::vector<Keys> parse_input_script(std::string_view text, const std::filesystem::path& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    if (text.find('\0') != std::string_view::npos)
        throw Error({file}, "the input script is UTF-16 or binary, not UTF-8 text", "save it as UTF-8");

    std::vector<Keys> frames;
    for (Place place{file, 1}; !text.empty(); ++place.line) {
        const std::string_view line = take_line(text);
        if (line.empty()) continue;
        const std::string_view word = line.substr(0, line.find_first_of(blanks));
        const std::size_t total = frames.size() + parse_count(word, place);
        if (total > max_frames)
            throw Error(place, fmt::format("the script reaches {} frames here, and the limit is {}", total, max_frames),
                        "shorten the script");
        frames.resize(total, parse_keys(trimmed(line.substr(word.size())), place));
    }
    if (frames.empty()) throw Error({file}, "the input script holds no frames", line_help);
    return frames;
}

std::vector<Keys> read_input_script(const std::filesystem::path& file) {
    return parse_input_script(asmgen::read_file(file), file);
}

std::string format_input_script(std::span<const Keys> frames) {
    std::string text;
    for (auto first = frames.begin(); first != frames.end();) {
        const auto end = std::find_if(first, frames.end(), [&](Keys keys) { return keys != *first; });
        text += fmt::format("{} {}\n", end - first, format_keys(*first));
        first = end;
    }
    return text;
}

}  // namespace msx2kit::sim
