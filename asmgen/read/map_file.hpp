// Tells what kind of file a [[map]] names, and has it read.
#pragma once

#include "asmgen/read/collage.hpp"
#include "asmgen/read/inputs.hpp"

namespace msx2kit::asmgen {

/// Throws Error.
Collage read_map_file(const MapSpec& spec, Inputs& inputs);

}  // namespace msx2kit::asmgen
