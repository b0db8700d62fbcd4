// The status bar's tables. Their layouts are in game/tables/bar_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen {

/// Adds them if the maps have a status bar, and says in `header` where they are.
void tabulate_bar(std::span<const Map> maps, WorldHeader& header, TableSet& tables);

}  // namespace msx2kit::asmgen
