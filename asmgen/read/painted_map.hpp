// A map that is one image. Its `solid`, `passable` and `over` name other images, which are laid on it.
#pragma once

#include "asmgen/read/collage.hpp"
#include "asmgen/read/inputs.hpp"

namespace msx2kit::asmgen {

/// Throws Error.
Collage read_painted_map(const MapSpec& spec, Inputs& inputs);

}  // namespace msx2kit::asmgen
