// The shapes of characters, whichever font they come from.
#pragma once

#include <map>
#include <vector>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

struct Glyph {
    int width = 0;           // the space after it included
    std::vector<Point> ink;  // x from 0 to width - 1; y grows downwards, and is -1 just above the baseline
};

using Glyphs = std::map<char32_t, Glyph>;

}  // namespace msx2kit::asmgen
