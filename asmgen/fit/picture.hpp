// Fits the title, or another picture, to the screen and to 16 colours.
#pragma once

#include "asmgen/read/project_file.hpp"

namespace msx2kit::asmgen {

/// Adds its notes to `assets`. Throws Error.
Picture fit_picture(Image image, const PictureSpec& spec, Assets& assets);

}  // namespace msx2kit::asmgen
