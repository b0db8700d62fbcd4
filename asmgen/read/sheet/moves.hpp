// A walk or an animation in terms of a sheet's cells.
#pragma once

#include "asmgen/read/sheet/grid.hpp"

namespace msx2kit::asmgen::sheet_files {

struct Step {
    int cell = 0;
    int ticks = usual_frame_ticks;
    bool mirrored = false;
    bool operator==(const Step&) const = default;
};
using Steps = std::vector<Step>;

struct Move {
    std::string name;
    bool loops = true;
    Steps any;                    // for the directions that have none of their own
    std::array<Steps, 4> facing;  // by Direction
};

/// Each with the sheet's ticks, or else the file's time for it. One that is too long for a pose is repeated.
Steps steps_of(const std::vector<int>& cells, const Grid& grid, const SheetSpec& sheet);

/// Gives every direction its steps. A missing side is the other's mirror image unless `mirror` is false, and `any`
/// is mirrored if it is true.
Move completed(Move move, std::optional<bool> mirror, Direction faces);

}  // namespace msx2kit::asmgen::sheet_files
