// The objects of an object layer, with what their classes, templates and tiles add to them.
#pragma once

#include "asmgen/read/collage.hpp"
#include "asmgen/read/tiled/tilesets.hpp"

namespace msx2kit::asmgen::tiled {

struct Object {
    CollageObject placed;  // within its layer
    Vertex anchor;         // which it turns about, and by whose y Tiled sorts them
    double degrees = 0;    // clockwise
    Vertex corner, size;   // before it is turned, from the anchor
    bool visible = true;
    double opacity = 1;
    std::optional<TileRef> tile;
    std::uint32_t flips = 0;

    /// Within its layer, of a place that is given from its corner.
    Vertex place_of(Vertex inside) const;
};

/// Throws Error.
Object read_object(const Document& map, pugi::xml_node node, Library& library);

/// One that Tiled's collision editor has given to a tile.
struct TileShape {
    MapObject about;
    Outline outline;  // in parts of the tile's width and height, from 0 to 1
};

/// Flipped as the tile is. Throws Error.
std::vector<TileShape> shapes_of(TileRef tile, std::uint32_t flips, Library& library);

}  // namespace msx2kit::asmgen::tiled
