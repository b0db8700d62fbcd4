// The font as the runtime draws it.
#pragma once

#include <span>

#include "asmgen/table.hpp"
#include "asmgen/text/glyph.hpp"
#include "game/tables/text_tables.h"

namespace msx2kit::asmgen {

constexpr const char* text_file = "text";

/// Gives `characters` the codes from TEXT_FIRST_CODE on, and sets the header's `codes`, `traits` and `has_east_asian`.
/// `top` is the y of a line's first row.
void tabulate_glyphs(std::span<const char32_t> characters, const Glyphs& glyphs, int top, TextHeader& header,
                     TableSet& tables);

}  // namespace msx2kit::asmgen
