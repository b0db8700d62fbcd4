// The tables of a map. Their layouts are in game/tables/map_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"
#include "asmgen/tabulate/tiles.hpp"

namespace msx2kit::asmgen {

/// What shows at a cell, on the map or off it.
int tile_at(const Map& map, int column, int row);

/// Adds the tables of the project's map with this number, and returns the place of its MapHeader. Throws Error.
Far tabulate_map(const Map& map, int number, const Assets& assets, TileTabulator& tiles, TableSet& tables);

}  // namespace msx2kit::asmgen
