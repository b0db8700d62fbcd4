// Aseprite's tags as animations.
#pragma once

#include "asmgen/read/sheet/moves.hpp"

namespace msx2kit::asmgen::sheet_files {

/// One for each tag, and one more for each set such as "walk_down", "walk_left" and "walk_up", named by what they
/// have in common. They are not yet completed. Throws Error.
std::vector<Move> moves_of_tags(const Grid& grid, const SheetSpec& sheet);

}  // namespace msx2kit::asmgen::sheet_files
