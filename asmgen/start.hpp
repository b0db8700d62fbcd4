// Where the player starts on a map, and how far it can get from there.
#pragma once

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// The middle, unless that is solid or there is nothing to see.
Point default_start(const Map& map, bool collides);

/// For each cell, row by row, whether steps over open cells lead there from one of the starts.
std::vector<bool> cells_in_reach(const Map& map, const std::vector<Point>& starts);

/// A note for the user if the player is shut in there; else an empty one.
std::string describe_confinement(const Map& map, Point start);

}  // namespace msx2kit::asmgen
