// Puts a character's cells on 16x16 parts: at most 2x2 of them, with the figure at the bottom middle.
#pragma once

#include <span>

#include "asmgen/read/sheet/moves.hpp"

namespace msx2kit::asmgen::sheet_files {

struct PlacedFrames {
    std::vector<Image> frames;  // each pixel opaque or transparent
    Rectangle box;
};

/// A frame for each step. Adds what it had to do to `remarks`. Throws Error.
PlacedFrames place_frames(std::span<const Step> steps, const Grid& grid, const SheetSpec& sheet,
                          std::vector<std::string>& remarks);

}  // namespace msx2kit::asmgen::sheet_files
