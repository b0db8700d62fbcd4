#include "asmgen/read/sheet/moves.hpp"

#include <algorithm>

namespace msx2kit::asmgen::sheet_files {
namespace {

Steps mirrored(Steps steps) {
    for (Step& step : steps) step.mirrored = !step.mirrored;
    return steps;
}

}  // namespace

Steps steps_of(const std::vector<int>& cells, const Grid& grid, const SheetSpec& sheet) {
    Steps steps;
    for (const int cell : cells) {
        const int own = grid.milliseconds.empty() ? usual_frame_ticks : (grid.milliseconds[cell] * 60 + 500) / 1000;
        for (int ticks = sheet.ticks.value_or(std::max(own, 1)); ticks > 0; ticks -= max_pose_ticks)
            steps.push_back({cell, std::min(ticks, max_pose_ticks)});
    }
    return steps;
}

Move completed(Move move, std::optional<bool> mirror, Direction faces) {
    Steps &drawn = move.facing[faces], &opposite = move.facing[faces == right ? left : right];
    const bool mirrors = mirror.value_or(move.any.empty());
    if (drawn.empty()) drawn = !move.any.empty() ? move.any : mirrors ? mirrored(opposite) : opposite;
    if (opposite.empty()) opposite = mirrors ? mirrored(drawn) : !move.any.empty() ? move.any : drawn;
    for (const Steps& stand_in : {move.any, drawn, move.facing[down], move.facing[up]}) {
        for (Steps& steps : move.facing)
            if (steps.empty()) steps = stand_in;
    }
    return move;
}

}  // namespace msx2kit::asmgen::sheet_files
