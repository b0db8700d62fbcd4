// The tables of a map. Their layouts are in game/map_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

/// Pages 0 to 2: two for the view and one for the tiles.
constexpr int scroller_vram_bytes = 3 * 32768;

/// Adds the tables of the project's map with this number, and returns the place of its MapHeader. At speed 2 it notes
/// the places that are too busy. Throws Error.
Far tabulate_map(const Map& map, int number, const Player& player, TableSet& tables);

}  // namespace msx2kit::asmgen
