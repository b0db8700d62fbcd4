// The tables behind tile_get, tile_set, tile_class and tile_property. Their layouts are in map_tables.h.
#pragma once

#include "asmgen/tabulate/tiles.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {

/// Defines the TILE_ constants of all maps. Throws Error.
void define_tile_constants(const Assets& assets, const TileTabulator& tiles, TableSet& tables);

/// All zeros if the game's code asks nothing. Throws Error.
CellFacts tabulate_tile_facts(const Assets& assets, int map, const TileTabulator& tiles, TableSet& tables);

}  // namespace msx2kit::asmgen
