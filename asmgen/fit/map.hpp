// Fits a map and its characters to one palette and 256 tiles.
#pragma once

#include "asmgen/fit/sprites.hpp"
#include "asmgen/read/collage.hpp"

namespace msx2kit::asmgen {

/// Adds its notes to `assets`. Throws Error.
Map fit_map(SourceMap source, const MapSpec& spec, std::span<const Character* const> characters, Assets& assets);

}  // namespace msx2kit::asmgen
