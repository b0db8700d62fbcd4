// Takes each cell's stack of layers apart into its top tile and its ground, and puts other tiles on those grounds.
#pragma once

#include <functional>
#include <span>

#include "asmgen/read/collage.hpp"

namespace msx2kit::asmgen {

/// A collage in squares, each of which becomes `parts` x `parts` cells.
struct Stacks {
    int size = 0, parts = 1;
    std::vector<std::vector<Placement>> distinct;  // from the bottom up, and from the square's corner
    std::vector<int> squares;                      // indices into those, row by row
};

/// Gives the tile of the SourceMap that a stack makes, and adds it if it is new.
using MakeTile = std::function<int(std::span<const Placement> stack, bool solid)>;

/// Gives the map its facts, and after its own tiles some that the game's code could want. Throws Error.
void add_tile_facts(const Collage& collage, const MapSpec& spec, const Stacks& stacks, const MakeTile& make_tile,
                    SourceMap& map);

}  // namespace msx2kit::asmgen
