// A Tiled map's layers, out of their groups and with their cells decoded.
#pragma once

#include "asmgen/read/project_file.hpp"
#include "asmgen/read/tiled/document.hpp"

namespace msx2kit::asmgen::tiled {

/// A layer with all that its groups add to it.
struct Layer {
    pugi::xml_node node;
    std::vector<std::string> names;  // its groups', then its own
    bool visible = true;
    double x = 0, y = 0;
    double opacity = 1;
    std::array<double, 3> tint{1, 1, 1};
    std::string unsupported;  // what would make it look otherwise in Tiled

    std::string_view kind() const { return node.name(); }
    /// Itself, or a group that it is in.
    bool is_among(const std::vector<Given<std::string>>& wanted) const;
};

/// From the bottom up. Throws Error.
std::vector<Layer> flatten_layers(const Document& map);

/// A finite layer is one chunk.
struct Chunk {
    pugi::xml_node node;
    Rectangle area;  // in tiles
};

/// Both throw Error.
std::vector<Chunk> chunks_of(const Document& map, const Layer& layer);
std::vector<std::uint32_t> decode_cells(const Document& map, const Layer& layer, const Chunk& chunk);

/// As in Tiled's own pictures: the blocks of 16x16 cells that hold a tile, whatever size the file's chunks have.
Rectangle bounds_of_infinite_map(const Document& map, const std::vector<Layer>& layers);

}  // namespace msx2kit::asmgen::tiled
