// Pyxel's .pyxres files, in the text layouts of 1.x and the TOML layout of 2.x.
#pragma once

#include <map>

#include "asmgen/read/collage.hpp"
#include "asmgen/read/inputs.hpp"

namespace msx2kit::asmgen {

struct PyxelGrid {
    int width = 256, height = 256;
    std::vector<int> cells = std::vector<int>(256 * 256);  // colours, or for a tile map y * 256 + x
    int image_bank = 0;                                    // of a tile map
};

/// An image bank or a tile map out of the archive's members. Throws Error.
PyxelGrid parse_pyxel_image(const std::map<std::string, std::string>& members, int bank, const Place& place);
PyxelGrid parse_pyxel_tilemap(const std::map<std::string, std::string>& members, int number, const Place& place);

/// Both throw Error.
Image read_pyxel_image(const ArtSpec& art, Inputs& inputs);
Collage read_pyxel_map(const MapSpec& spec, Inputs& inputs);

}  // namespace msx2kit::asmgen
