// What tells a game's saves from those of other games and builds. Layouts are in save_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

/// Gives none for a game that does not save. Call it when all constants have been defined. Throws Error.
Far tabulate_saves(const Assets& assets, TableSet& tables);

}  // namespace msx2kit::asmgen
