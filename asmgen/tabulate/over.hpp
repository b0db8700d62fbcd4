// The masks of a map's `over` layers. Their layout is in game/tables/map_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

/// Returns the place of the list of rows, or none if nothing hides actors. Throws Error.
Far tabulate_over(const Map& map, TableSet& tables);

}  // namespace msx2kit::asmgen
