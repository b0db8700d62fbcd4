// Orders a palette's entries so that ORs of few sprites give its characters' colours.
#pragma once

#include "asmgen/fit/character.hpp"

namespace msx2kit::asmgen {

/// Moves the entries that are free to move, so that the characters need few sprites, or lose little by max_sprites.
void arrange_for_sprites(FittedPalette& palette, std::span<const Character* const> characters);

}  // namespace msx2kit::asmgen
