// Where each layout has its walk.
#pragma once

#include "asmgen/read/sheet/moves.hpp"

namespace msx2kit::asmgen::sheet_files {

struct LaidWalk {
    Order order;  // of the rows or the columns; none if the sheet has no directions
    bool in_columns = false;
    Move walk;  // not yet completed
    bool rests_apart = false;
    std::string description;  // for the report
};

/// Throws Error.
LaidWalk lay_walk(const Grid& grid, const SheetSpec& sheet);

/// A row of the grid. Where rows are directions, the next rows face as the walk's do; where columns are, its cells.
Move move_in_row(int row, const LaidWalk& laid, const Grid& grid, const SheetSpec& sheet);

}  // namespace msx2kit::asmgen::sheet_files
