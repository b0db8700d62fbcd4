// Where a map has too much to redraw for a walk at two pixels a frame.
#pragma once

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// At speed 2, adds a note for each map on how often a walk pauses, and a picture of where.
void report_busy_places(Assets& assets);

}  // namespace msx2kit::asmgen
