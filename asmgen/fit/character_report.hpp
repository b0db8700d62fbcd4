// Tells the user how each character was read and what it costs, in words and in pictures.
#pragma once

#include "asmgen/fit/character.hpp"

namespace msx2kit::asmgen {

/// Adds to the notes and illustrations of `assets`, whose maps are fitted.
void report_character(const Character& character, Assets& assets);

}  // namespace msx2kit::asmgen
