// Orthogonal maps from Tiled, .tmx or .tmj.
#pragma once

#include "asmgen/read/collage.hpp"
#include "asmgen/read/inputs.hpp"

namespace msx2kit::asmgen {

/// Throws Error.
Collage read_tiled_map(const MapSpec& spec, Inputs& inputs);

}  // namespace msx2kit::asmgen
