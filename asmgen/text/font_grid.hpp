// A font that is drawn as a grid of cells in a picture.
#pragma once

#include "asmgen/read/image.hpp"
#include "asmgen/text/glyph.hpp"

namespace msx2kit::asmgen {

/// All its glyphs. Throws Error.
Glyphs read_font_grid(const Font& font, const Image& image);

}  // namespace msx2kit::asmgen
