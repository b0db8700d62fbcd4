// Strings as the runtime reads them: codes for characters, and orders.
#pragma once

#include <unordered_map>

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

using CharacterCodes = std::unordered_map<char32_t, int>;

/// A part of a string: plain characters, or "{name}".
struct Phrase {
    std::u32string characters;
    std::optional<int> value;
};

/// Also drops empty pages, and empty lines at a page's start and end. Without `value_names` braces are plain
/// characters; else new names are added to it, in lower case. Throws Error.
std::vector<Phrase> phrases_of(const Text& text, std::vector<std::string>* value_names);

/// A value stands in for itself if all its characters have codes. Throws Error.
Table string_table(std::size_t number, const Text& text, const std::vector<Phrase>& phrases,
                   const CharacterCodes& codes);

}  // namespace msx2kit::asmgen
