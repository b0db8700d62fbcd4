// How many different tiles a map may have, in all and in one place.
#pragma once

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// For each of the map's tiles, a number from 0 on that it shares with those that look the same.
std::vector<int> looks_of(const Map& map);
std::size_t count_looks(const Map& map);

/// Throws LoadError, with a picture.
void check_tile_limits(const Map& map);

}  // namespace msx2kit::asmgen
