#include "asmgen/read/sheet/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/art.hpp"
#include "asmgen/read/sheet/animations.hpp"
#include "asmgen/read/sheet/placement.hpp"

namespace msx2kit::asmgen {
namespace sheet_files {
namespace {

/// Numbers the frames: the walk's as they come, and then those that only animations show.
Steps plan_frames(const Moves& moves, Sheet& plan) {
    Steps frames;
    for (const Steps& steps : moves.walk) frames.insert(frames.end(), steps.begin(), steps.end());
    plan.directions = static_cast<int>(moves.walk.size());
    plan.frames_a_direction = static_cast<int>(moves.walk.front().size());
    plan.walk_ticks = frames.front().ticks;
    plan.rests_apart = moves.rests_apart;

    std::map<std::pair<int, bool>, int> numbers;
    for (int number = 0; const Step& step : frames) numbers.try_emplace({step.cell, step.mirrored}, number++);
    for (const Move& move : moves.animations) {
        Animation& animation = plan.animations.emplace_back(Animation{move.name, move.loops});
        for (std::size_t direction = 0; direction < move.facing.size(); ++direction) {
            for (const Step& step : move.facing[direction]) {
                const auto [number, is_new] = numbers.try_emplace({step.cell, step.mirrored}, frames.size());
                if (is_new) frames.push_back(step);
                animation.poses[direction].push_back({number->second, step.ticks});
            }
        }
    }
    return frames;
}

std::string describe_cells(const Grid& grid) {
    const std::string frames = fmt::format("{} frame{} of {}x{}", grid.columns, grid.columns == 1 ? "" : "s",
                                           grid.cell_size.x, grid.cell_size.y);
    return grid.rows == 1 ? frames : fmt::format("{} rows of {}", grid.rows, frames);
}

}  // namespace
}  // namespace sheet_files

SourceSheet read_sheet_art(const CharacterSpec& spec, Inputs& inputs) {
    using namespace sheet_files;
    SourceSheet source{.plan = {.name = spec.name}};
    const Grid grid = find_grid(read_art_frames(spec.art, inputs), spec, source.remarks);
    const Moves moves = find_moves(grid, spec.sheet);
    const Steps steps = plan_frames(moves, source.plan);
    if (steps.size() > max_sheet_frames)
        throw Error(
            spec.art.file.place,
            fmt::format("the character has {} frames{}, and the limit is {}", steps.size(),
                        std::ranges::any_of(steps, &Step::mirrored) ? " with the mirrored ones" : "", max_sheet_frames),
            "use fewer, or split it into several [[character]] images");

    PlacedFrames placed = place_frames(steps, grid, spec.sheet, source.remarks);
    source.plan.parts_across = placed.frames.front().width / tile_pixels;
    source.plan.parts_down = placed.frames.front().height / tile_pixels;
    source.plan.box = placed.box;
    for (std::size_t n = 0; n < steps.size(); ++n)
        source.frames.push_back({std::move(placed.frames[n]), steps[n].cell});
    source.reading = fmt::format("{}; {}", describe_cells(grid), moves.description);
    if (grid.rows > 1 && moves.walk.size() == 1 && moves.animations.empty())
        source.remarks.emplace_back(
            R"(if its rows face different ways, name them, as in directions = ["left", "right"])");
    if (spec.sheet.layout == Layout::columns && grid.rows > 4 && !spec.art.region && moves.animations.empty())
        source.remarks.emplace_back("it walks by all the rows; if the last are other poses, cut them off with region");
    return source;
}

}  // namespace msx2kit::asmgen
