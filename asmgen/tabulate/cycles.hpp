// The palette entries of a map that move. Their layouts are in game/tables/map_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

/// Returns the place of the CyclesHeader, or none if no entry moves. Throws Error.
Far tabulate_cycles(const Map& map, TableSet& tables);

}  // namespace msx2kit::asmgen
