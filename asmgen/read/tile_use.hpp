#pragma once

#include <vector>

#include "asmgen/tile_facts.hpp"

namespace msx2kit::asmgen {

class Inputs;
struct NamedFile;

/// By the words in the sources and their own headers. One that is not found beside its source may use anything.
TileUse find_tile_use(const std::vector<NamedFile>& sources, Inputs& inputs);

}  // namespace msx2kit::asmgen
