// What tells a game's saves from those of other games and builds. Layouts are in save_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"
#include "game/tables/save_tables.h"

namespace msx2kit::asmgen {

Digest save_digest(std::string_view text);

/// Gives none for a game that does not save. Call it when all constants have been defined. Throws Error.
Far tabulate_saves(const Assets& assets, TableSet& tables);

}  // namespace msx2kit::asmgen
