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

constexpr std::array<std::pair<std::string_view, Keys>, 5> key_names{
    {{"left", key::left}, {"right", key::right}, {"up", key::up}, {"down", key::down}, {"space", key::space}}};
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
    for (const auto& [name, bit] : key_names)
        if (std::ranges::equal(word, name, {}, [](unsigned char letter) { return std::tolower(letter); })) return bit;
    throw Error(place, shown(word) + " is not a key",
                "use left, right, up, down or space, joined by +, or - for no key");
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
    for (const auto& [name, bit] : key_names)
        if (keys & bit) text += fmt::format("{}{}", text.empty() ? "" : "+", name);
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
