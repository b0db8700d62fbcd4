#pragma once

#include <functional>

#include "asmgen/read/collage.hpp"

namespace msx2kit::asmgen {

/// Gives the map's tile for one of its source's, and adds it if it is new; none if the map has `limit` already.
using FitTile = std::function<std::optional<int>(int tile, std::size_t limit)>;

/// The source's facts, with the tiles that the map has room for beside its own.
TileFacts fit_tile_facts(const SourceMap& source, const FitTile& fit_tile, const Map& map);

}  // namespace msx2kit::asmgen
