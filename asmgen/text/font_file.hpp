// Any font that FreeType reads: TrueType, OpenType, BDF, PCF and more.
#pragma once

#include <set>

#include "asmgen/text/glyph.hpp"

namespace msx2kit::asmgen {

/// Those of the characters that the font has. Without a size it takes the font's own: that of its bitmaps, or the
/// one at which its outlines fall on whole pixels. Throws Error.
Glyphs read_font(const Font& font, const std::set<char32_t>& characters);

}  // namespace msx2kit::asmgen
