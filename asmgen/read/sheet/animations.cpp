#include "asmgen/read/sheet/animations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "asmgen/read/sheet/layouts.hpp"
#include "asmgen/read/sheet/tags.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::sheet_files {
namespace {

const Move* first_named(const std::vector<Move>& moves, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        if (const auto move = std::ranges::find(moves, name, &Move::name); move != moves.end()) return &*move;
    return nullptr;
}

[[noreturn]] void refuse_tag(const AnimationSpec& spec, const std::vector<Move>& tagged) {
    std::vector<std::string> names(tagged.size());
    std::ranges::transform(tagged, names.begin(), &Move::name);
    throw Error(spec.place, "the image has no tag " + in_quotes(spec.tag.value_or(spec.name)),
                suggest(animation_name(spec.tag.value_or(spec.name)), names));
}

Move tagged_move(const AnimationSpec& spec, const std::vector<Move>& tagged) {
    const std::string name = animation_name(spec.tag.value_or(spec.name));
    if (const Move* move = first_named(tagged, {name})) return *move;
    if (!spec.tag && tagged.empty())
        throw Error(spec.place, fmt::format("the animation {} has no frames", in_quotes(spec.name)),
                    "add frames = [...]");
    refuse_tag(spec, tagged);
}

Move listed_move(const AnimationSpec& spec, const Grid& grid, const SheetSpec& sheet) {
    const auto steps = [&](const std::vector<int>& cells) {
        for (const int cell : cells) {
            if (cell < grid.count()) continue;
            throw Error(spec.place,
                        fmt::format("the animation {} has frame {}, and the image has {} of {}x{}",
                                    in_quotes(spec.name), cell, grid.count(), grid.cell_size.x, grid.cell_size.y),
                        fmt::format("count from 0 to {}, row by row", grid.count() - 1));
        }
        return steps_of(cells, grid, sheet);
    };
    Move move{.any = steps(spec.frames)};
    std::ranges::transform(spec.frames_facing, move.facing.begin(), steps);
    return move;
}

void set_ticks(Steps& steps, const AnimationSpec& spec) {
    if (steps.size() > max_poses)
        throw Error(spec.place,
                    fmt::format("the animation {} has {} frames, and the limit is {}", in_quotes(spec.name),
                                steps.size(), max_poses),
                    "list fewer");
    if (spec.ticks.empty()) return;
    if (spec.ticks.size() > 1 && spec.ticks.size() != steps.size())
        throw Error(spec.place,
                    fmt::format("the animation {} has {} frames and {} ticks", in_quotes(spec.name), steps.size(),
                                spec.ticks.size()),
                    "give one number of ticks, or one for each frame");
    for (std::size_t n = 0; n < steps.size(); ++n) steps[n].ticks = spec.ticks[n % spec.ticks.size()];
}

/// Tags that the project does not speak of stay as they are.
std::vector<Move> find_animations(const Grid& grid, const SheetSpec& sheet, const LaidWalk& laid) {
    const std::vector<Move> tagged = moves_of_tags(grid, sheet);
    std::vector<Move> moves;
    for (const AnimationSpec& spec : sheet.animations) {
        if (spec.is_left_out) {
            if (!first_named(tagged, {spec.name})) refuse_tag(spec, tagged);
            continue;
        }
        if (spec.row >= grid.rows)
            throw Error(spec.place,
                        fmt::format("the animation {} has row {}, and the image has {}", in_quotes(spec.name),
                                    spec.row.value_or(0), grid.rows),
                        fmt::format("count from 0 to {}", grid.rows - 1));
        Move move = spec.row ? move_in_row(*spec.row, laid, grid, sheet) : listed_move(spec, grid, sheet);
        if (move.any.empty() && std::ranges::all_of(move.facing, &Steps::empty)) move = tagged_move(spec, tagged);
        move.name = spec.name;
        move.loops = spec.loops.value_or(move.loops);
        move = completed(std::move(move), spec.mirror ? spec.mirror : sheet.mirror, sheet.faces);
        for (Steps& steps : move.facing) set_ticks(steps, spec);
        moves.push_back(std::move(move));
    }
    for (const Move& move : tagged)
        if (std::ranges::count(sheet.animations, move.name, &AnimationSpec::name) == 0)
            moves.push_back(completed(move, sheet.mirror, sheet.faces));
    return moves;
}

int count_views(const Move& move) {
    int count = 0;
    for (auto steps = move.facing.begin(); steps != move.facing.end(); ++steps)
        count += std::find(move.facing.begin(), steps, *steps) == steps;
    return count;
}

/// A walk has one time and one length. Repeating frames keeps unequal ones exact, as long as that stays short.
std::vector<Steps> evened(const std::array<Steps, 4>& facing) {
    constexpr int most_repeated = 32;
    int unit = 0, sum = 0, count = 0;
    std::size_t longest = 0;
    for (const Steps& steps : facing) {
        for (const Step& step : steps) unit = std::gcd(unit, step.ticks), sum += step.ticks, ++count;
        longest = std::max(longest, steps.size());
    }
    std::int64_t common = 1;
    for (const Steps& steps : facing) {
        int units = 0;
        for (const Step& step : steps) units += step.ticks / unit;
        common = std::min<std::int64_t>(std::lcm(common, units), most_repeated + 1);
    }
    const bool is_exact = common <= most_repeated;
    const std::size_t length = is_exact ? common : longest;
    const int ticks = is_exact ? unit : (sum + count / 2) / count;
    std::vector<Steps> walk;
    for (const Steps& steps : facing) {
        Steps& even = walk.emplace_back();
        for (std::size_t n = 0; even.size() < length; ++n) {
            const Step& step = steps[n % steps.size()];
            even.insert(even.end(), is_exact ? step.ticks / unit : 1, {step.cell, ticks, step.mirrored});
        }
    }
    return walk;
}

}  // namespace

Moves find_moves(const Grid& grid, const SheetSpec& sheet) {
    const LaidWalk laid = lay_walk(grid, sheet);
    Moves moves{.animations = find_animations(grid, sheet, laid)};
    const Move* chosen = first_named(moves.animations, {"walk"});
    const bool layout_tells = !laid.order.empty() || (grid.rows == 1 && grid.tags.empty());
    if (!chosen && !layout_tells && !moves.animations.empty()) {
        chosen = first_named(moves.animations, {"walking", "run", "running", "move", "idle", "stand"});
        if (!chosen) chosen = &moves.animations.front();
    }
    const Move walk = chosen ? *chosen : completed(laid.walk, sheet.mirror, sheet.faces);
    moves.walk = evened(walk.facing);
    moves.rests_apart = !chosen && laid.rests_apart;
    moves.description = chosen ? "it walks by " + chosen->name : laid.description;

    const Move* rest = chosen ? first_named(moves.animations, {"stand", "idle"}) : nullptr;
    // One that has fewer directions would turn the figure round whenever it stops.
    if (rest && rest != chosen && count_views(*rest) >= count_views(walk)) {
        for (std::size_t direction = 0; Steps & steps : moves.walk) {
            const Step& first = rest->facing[direction++].front();
            steps.insert(steps.begin(), {first.cell, steps.front().ticks, first.mirrored});
        }
        moves.rests_apart = true;
        moves.description += " and stands by " + rest->name;
    }
    if (std::ranges::count(moves.walk, moves.walk.front()) == 4) moves.walk.resize(1);
    if (moves.description.empty())
        moves.description = moves.walk.size() == 1 ? "the same in every direction" : "a side view";
    for (const Direction side : {left, right})
        if (walk.facing[side].front().mirrored)
            moves.description += fmt::format(", with {} mirrored", direction_names[side]);
    return moves;
}

}  // namespace msx2kit::asmgen::sheet_files
