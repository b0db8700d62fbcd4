// The Latin font that a project gets unless it names its own.
#pragma once

#include "asmgen/text/glyph.hpp"

namespace msx2kit::asmgen {

/// Capitals are 7 pixels high; accents take 3 more above, and tails 2 below.
Glyphs builtin_font();

}  // namespace msx2kit::asmgen
