#include "asmgen/read/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <numeric>
#include <utility>

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t longest_quote = 60;

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t n = 1; n < row.size(); ++n)
            diagonal = std::exchange(row[n], std::min({row[n] + 1, row[n - 1] + 1, diagonal + (letter != to[n - 1])}));
    }
    return row.back();
}

}  // namespace

std::vector<std::string_view> trimmed_lines(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
        lines.push_back(line.substr(0, line.find_last_not_of(" \t\x1A") + 1));  // MSX-DOS ends a text with 0x1A
    }
    return lines;
}

std::string lower_case(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::optional<int> parse_number(std::string_view digits, int base) {
    int value = 0;
    const auto [end, status] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (status != std::errc() || end != digits.data() + digits.size() || digits.starts_with('-')) return std::nullopt;
    return value;
}

std::optional<Pixel> parse_colour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8) return std::nullopt;
    const auto alpha = text.size() == 8 ? parse_number(text.substr(0, 2), 16) : 255;
    const auto rgb = parse_number(text.substr(text.size() - 6), 16);
    if (!alpha || !rgb) return std::nullopt;
    Pixel pixel = opaque(*rgb);
    pixel.alpha = static_cast<std::uint8_t>(*alpha);
    return pixel.alpha == 0 ? Pixel{} : pixel;
}

std::string in_quotes(std::string_view text) {
    std::string shown = "\"";
    for (const unsigned char byte : text) {
        const bool starts_character = (byte & 0xC0) != 0x80;
        if (shown.size() > longest_quote + (starts_character ? 0 : 4)) return shown + "...\"";
        shown += byte < ' ' || byte == 0x7F ? fmt::format("\\x{:02X}", byte) : std::string(1, static_cast<char>(byte));
    }
    return shown + '"';
}

bool are_alike(std::string_view one, std::string_view other, std::size_t most_edits) {
    if (std::max(one.size(), other.size()) > std::min(longest_quote, std::min(one.size(), other.size()) + most_edits))
        return false;
    return edit_distance(lower_case(std::string(one)), lower_case(std::string(other))) <= most_edits;
}

std::string suggest(std::string_view word, std::span<const std::string> known) {
    if (known.empty()) return "there is none to choose from";
    const std::string slip = lower_case(std::string(word.substr(0, longest_quote)));
    const auto distance = [&](const std::string& name) {
        return edit_distance(slip, lower_case(name.substr(0, longest_quote)));
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    std::string guess = fmt::format("did you mean {}?", in_quotes(nearest));
    if (distance(nearest) <= 2) return guess;
    return fmt::format("{} The choices are: {}", guess,
                       fmt::join(known.first(std::min<std::size_t>(known.size(), 24)), ", "));
}

}  // namespace msx2kit::asmgen
