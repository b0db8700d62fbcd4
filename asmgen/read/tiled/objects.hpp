// The objects of an object layer, with what their templates and tiles add to them.
#pragma once

#include "asmgen/read/collage.hpp"
#include "asmgen/read/tiled/tilesets.hpp"

namespace msx2kit::asmgen::tiled {

struct Object {
    CollageObject placed;  // within its layer
    double y = 0;          // by which Tiled sorts them
    bool visible = true;
    bool rotated = false;
    std::optional<TileRef> tile;
    std::uint32_t flips = 0;
};

/// Throws Error.
Object read_object(const Document& map, pugi::xml_node node, Library& library);

}  // namespace msx2kit::asmgen::tiled
