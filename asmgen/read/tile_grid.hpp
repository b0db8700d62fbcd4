// Maps that are one grid of tile numbers: text maps, and Pyxel's.
#pragma once

#include <functional>

#include "asmgen/read/collage.hpp"

namespace msx2kit::asmgen {

struct TileGrid {
    static constexpr int empty = -1;

    int columns = 0, rows = 0;
    std::vector<int> cells;
    std::optional<Given<int>> default_tile;
    std::function<Place(int column, int row)> place_of;
    std::vector<std::uint32_t> flips;  // for each cell as in a Tiled gid, or none at all
};

struct TileSource {
    int count = 0;
    int size = 0;
    std::string name;                // for messages
    std::function<Image(int)> tile;  // with no entries, unless they may be kept
};

/// Throws Error.
Collage collage_of(const TileGrid& grid, const TileSource& tiles, const MapSpec& spec);

/// The part of a map of this many source tiles that the project asks for. Throws Error.
Rectangle region_of(const ArtSpec& art, int width, int height);

}  // namespace msx2kit::asmgen
