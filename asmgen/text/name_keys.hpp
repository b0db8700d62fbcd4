// The keys of the screen on which a name is entered.
#pragma once

#include "asmgen/text/glyph_tables.hpp"
#include "asmgen/text/string_codes.hpp"

namespace msx2kit::asmgen {

struct NameKeys {
    std::u32string keys;  // ten a row; 0 is a gap, and TEXT_KEY_DELETE and TEXT_KEY_DONE are no letters either
    int rows = 0;         // that are best shown together
};

/// Throws Error.
NameKeys name_keys_of(const NameLetters& letters);

/// Sets the header's fields for keys and for foreign characters.
void tabulate_name_keys(const NameKeys& keys, const CharacterCodes& codes, TextHeader& header, TableSet& tables);

}  // namespace msx2kit::asmgen
