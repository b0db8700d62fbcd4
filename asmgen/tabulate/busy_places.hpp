// Where a map has too much to redraw for a walk at two pixels a frame.
#pragma once

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// The cells from which a step to the left or right may pause at this frame rate.
std::vector<Point> find_busy_places(const Map& map, const Player& player, int hz);

/// One line for the user.
std::string describe_busy_places(const Map& map, const Player& player);

}  // namespace msx2kit::asmgen
