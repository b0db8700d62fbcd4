// A project's own font: a grid in a PNG, or a file that FreeType reads.
#pragma once

#include <set>

#include "asmgen/text/glyph.hpp"

namespace msx2kit::asmgen {

/// Those of the characters that the font has. A `spare` one is left out if it is too wide, or would make the lines too
/// high. Without a size it takes the font's own: that of its bitmaps, or the one at which its outlines fall on whole
/// pixels. Throws Error.
Glyphs read_font(const Font& font, const std::set<char32_t>& needed, const std::set<char32_t>& spare);

}  // namespace msx2kit::asmgen
