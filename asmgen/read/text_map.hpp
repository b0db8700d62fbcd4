// Text maps: perhaps "ROWS COLUMNS" and a default tile, then a line for each row.
#pragma once

#include "asmgen/read/inputs.hpp"
#include "asmgen/read/tile_grid.hpp"

namespace msx2kit::asmgen {

/// Both throw Error.
TileGrid parse_text_map(std::string_view text, const std::filesystem::path& file);
Collage read_text_map(const MapSpec& spec, Inputs& inputs);

}  // namespace msx2kit::asmgen
