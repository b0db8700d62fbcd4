// Which pixels of a map hide actors.
#pragma once

#include "asmgen/read/collage.hpp"

namespace msx2kit::asmgen {

/// Those that the collage's `over` placements make at least half opaque. A cell is `cell` source pixels a side.
OverMasks cut_over_masks(const Collage& collage, int cell, int columns, int rows);

}  // namespace msx2kit::asmgen
