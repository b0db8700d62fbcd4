// Characters as stacks of mode-2 sprites.
#pragma once

#include "asmgen/fit/sprite_arrangement.hpp"

namespace msx2kit::asmgen {

/// How many sprites would stand side by side if every pixel were kept.
int layers_of(const Character& character, const FittedPalette& palette);

/// Throws LoadError if that is more than max_sprites, and the project forbids a reduction.
Sheet fit_sheet(const Character& character, const FittedPalette& palette);

}  // namespace msx2kit::asmgen
