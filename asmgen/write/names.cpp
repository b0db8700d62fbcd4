#include "asmgen/write/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {

std::string identifier(std::string_view name) {
    constexpr std::size_t longest = 72;  // sdas tells 79 characters apart
    std::string result;
    for (const unsigned char byte : name) {
        if (byte > 127) {
            result += fmt::format("{:02x}", byte);
        } else {
            result += std::isalnum(byte) ? static_cast<char>(byte) : '_';
        }
    }
    if (result.empty() || !std::isalpha(static_cast<unsigned char>(result[0]))) result.insert(0, "n");
    // The end tells a name's tables apart.
    if (result.size() > longest) result.erase(longest / 2, result.size() - longest);
    return result;
}

std::string upper_case(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return text;
}

std::string comment_text(std::string_view text) {
    constexpr std::size_t longest = 160;
    const auto is_risky = [](unsigned char byte) {
        return byte < ' ' || byte > '~' || byte == '\\' || byte == '*' || byte == '?';
    };
    std::string result(text.substr(0, longest));
    std::ranges::replace_if(result, is_risky, '_');
    return result;
}

std::string UniqueNames::take(std::string_view name) {
    const std::string base = identifier(name);
    std::string result = base;
    for (int number = 2; !taken_.insert(lower_case(result)).second; ++number)
        result = fmt::format("{}_{}", base, number);
    return result;
}

}  // namespace msx2kit::asmgen
