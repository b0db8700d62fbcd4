// The tables of a [[picture]]. Their layouts are in game/tables/picture_tables.h.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"
#include "game/tables/picture_tables.h"

namespace msx2kit::asmgen {

/// Adds its fade, and for a game whose code can draw it, its rows. Throws Error.
WorldPicture tabulate_picture(const Picture& picture, bool has_code, int fade_reserve, TableSet& tables);

}  // namespace msx2kit::asmgen
