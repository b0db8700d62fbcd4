#pragma once

#include <string_view>

#include "asmgen/tile_facts.hpp"

namespace msx2kit::asmgen {

/// Adds the calls that a source file names; all of them if it includes a file of the user's.
void add_tile_use(std::string_view source, TileUse& use);

}  // namespace msx2kit::asmgen
