// What Tiled objects do in the game: warps, characters, signs and events. Layouts are in game/tables/world_tables.h.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen {

/// Those that the game has, in the order of their numbers. Throws Error.
std::vector<MapObject> objects_in_use(const Map& map, std::vector<std::string>& notes);

/// Adds the objects of one map and their constants, and appends their lines to `strings`. Returns the map's entry
/// but for its tiles and sheets. A sheet's number is its index in `sheet_names`. Throws Error.
WorldMap tabulate_objects(const Assets& assets, const Map& map, std::span<const std::string> sheet_names,
                          std::vector<Text>& strings, TableSet& tables);

}  // namespace msx2kit::asmgen
