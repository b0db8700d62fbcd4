// From a fitted project to all the tables that its cartridge runs on.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

/// The constants name the assets for the game's own code: "map_town", "picture_ending",
/// "sheet_guard", "string_hello", "tile_town_chest", "object_town_gate" and the like. Throws Error.
TableSet tabulate(const Assets& assets);

}  // namespace msx2kit::asmgen
