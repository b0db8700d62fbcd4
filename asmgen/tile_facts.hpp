// What a game's code can learn of a map's cells, and what it can make of them.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace msx2kit::asmgen {

/// Which of the calls about tiles the code may make. Tables are made only for those.
struct TileUse {
    bool numbers = false, changes = false, traits = false;
};

/// Tiled's properties as it spells them, and the class under the empty name.
using Traits = std::map<std::string, std::string>;

struct TileFacts {
    /// All of a cell but its top tile.
    struct Ground {
        int shape = 0;   // GROUND_ flags of map_tables.h
        int traits = 0;  // which count under a top tile that lets it show
    };
    struct Kind {
        int number = 0;  // of the top tile
        int ground = 0;
        int traits = 0;  // of hidden layers and what hangs over it, which count before the top tile's
        auto operator<=>(const Kind&) const = default;  // NOLINT(modernize-use-nullptr): there is no pointer
    };
    struct NumberedTile {
        int shows = 0;  // the GROUND_ flags of grounds that make it look otherwise than alone
        int traits = 0;
        std::map<int, int> on_ground;  // the map's tile that it makes with a ground
    };

    std::vector<Traits> traits{{}};
    std::vector<Ground> grounds{{}};  // none, and then from the commonest on
    std::vector<Kind> kinds;
    std::vector<int> cells;  // indices into `kinds`
    std::map<int, NumberedTile> tiles;
    std::map<std::string, int> names;  // of numbers
    /// If a cell is not one tile of its source, as on a painted map, the numbers are indices into the map's tiles.
    bool has_own_numbers = false;
};

}  // namespace msx2kit::asmgen
