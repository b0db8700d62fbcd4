// The tables of the font and the strings. Their layouts are in game/tables/text_tables.h.
#pragma once

#include <span>

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

/// Adds the glyphs in use, the strings and the windows' look, and returns the place of their TextHeader. A string's
/// number is its index in `originals`, which are translated if the project has a language chosen. A project with code
/// or a story also gets values, the keys for names, and all of ASCII. Throws Error.
Far tabulate_text(const Assets& assets, std::span<const Text> originals, TableSet& tables);

}  // namespace msx2kit::asmgen
