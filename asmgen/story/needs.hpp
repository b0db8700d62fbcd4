// What a story and Tiled objects need of the maps, which is settled before those are fitted.
#pragma once

#include "asmgen/read/collage.hpp"
#include "asmgen/story/source.hpp"

namespace msx2kit::asmgen::story {

/// Adds to `spec` the tiles that may be laid on a map. True if it must then be read again.
bool ask_for_tiles(const Source& source, const SourceMap& map, MapSpec& spec);

/// Whether a <<follow>> names the sheet.
bool may_follow(const Source& source, const std::string& sheet);

/// The most cells that the objects of one map can change.
int cells_for_objects(const std::vector<Map>& maps);

}  // namespace msx2kit::asmgen::story
