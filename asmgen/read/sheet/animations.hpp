// A character's walk and animations, from its layout, its file's tags and its keys.
#pragma once

#include "asmgen/read/sheet/moves.hpp"

namespace msx2kit::asmgen::sheet_files {

struct Moves {
    std::vector<Steps> walk;  // for one direction or for four, of one length and with one time
    bool rests_apart = false;
    std::vector<Move> animations;  // completed
    std::string description;       // of the walk, for the report
};

/// Throws Error.
Moves find_moves(const Grid& grid, const SheetSpec& sheet);

}  // namespace msx2kit::asmgen::sheet_files
