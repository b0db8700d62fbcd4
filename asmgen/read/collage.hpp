// A map as every format describes it: pictures stamped on a background, one over another. All is in source pixels.
#pragma once

#include <map>

#include "asmgen/read/project_file.hpp"
#include "asmgen/read/shapes.hpp"

namespace msx2kit::asmgen {

constexpr int max_map_tiles = 256;  // each way
constexpr std::size_t max_placements = 4'200'000;

struct Placement {
    int stamp = 0;
    int x = 0, y = 0;
    auto operator<=>(const Placement&) const = default;  // NOLINT(modernize-use-nullptr): there is no pointer
};

struct CollageObject {
    MapObject object;  // but for its cells
    Shape shape;
};

struct StampFrame {
    int stamp = 0;
    int ms = 0;
};

struct Collage {
    int width = 0, height = 0;
    int tile_width = 0, tile_height = 0;
    Pixel background;
    std::optional<Palette> palette;  // the one that the stamps' entries refer to
    std::vector<Image> stamps;
    std::vector<Placement> placements;  // from the bottom up
    std::vector<Barrier> solids;        // the same
    std::vector<Placement> over;        // those of the placements that hide actors
    /// By the stamp of the first frame, if they are to play. All frames are as large as that.
    std::map<int, std::vector<StampFrame>> animations;
    std::vector<CollageObject> objects;

    /// A source tile for use off the map: outside it, or by the game's code.
    struct Spare {
        int stamp = 0;
        bool solid = false;
        int number = 0;
    };
    std::optional<Spare> outside;
    std::map<std::string, Spare> named;

    /// For the game's code, and only as far as it asks.
    struct SourceTile {
        int stamp = -1;  // of its plain picture, if the map draws it or keeps it spare
        bool solid = false, passable = false;
        Traits traits;
    };
    std::map<int, SourceTile> tiles;      // by number
    std::map<int, int> stamp_numbers;     // of the stamps that are tiles
    std::vector<Placement> hidden_tiles;  // of layers that are not drawn, with numbers in place of stamps
    std::vector<std::string> notes;
};

/// A collage cut into distinct 16x16 tiles, in true colour.
struct SourceMap {
    struct Tile {
        Image image;
        bool solid = false;
    };

    int columns = 0, rows = 0;
    std::vector<int> cells;
    std::vector<Tile> tiles;
    /// The map's own come first, then those that its code needs, and then some that it could want.
    std::size_t own_tiles = 0, needed_tiles = 0;
    std::optional<TileFacts> facts;
    std::vector<int> outside;  // a square of tiles that repeats, or none if the outside never shows
    std::map<std::string, int> named;
    std::optional<Palette> palette;
    std::vector<MapObject> objects;
    OverMasks over;
    std::vector<MovingEntry> moving;
    std::vector<std::string> notes;
};

/// The side of the squares that are drawn whole, each of which may then shrink to one tile. Throws Error.
int block_size(const MapSpec& spec, int tile_width, int tile_height);

/// Throws Error unless a map of this many source pixels can come to at most 256x256 tiles.
void check_map_size(const MapSpec& spec, std::int64_t width, std::int64_t height, int tile_width, int tile_height);

/// Throws Error.
SourceMap cut_into_tiles(const Collage& collage, const MapSpec& spec);

}  // namespace msx2kit::asmgen
