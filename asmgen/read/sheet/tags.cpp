#include "asmgen/read/sheet/tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::sheet_files {
namespace {

/// A ping-pong does not show the frame at which it turns twice.
std::vector<int> cells_of(const Tag& tag) {
    std::vector<int> pass;
    for (int cell = tag.first; cell <= tag.last; ++cell) pass.push_back(cell);
    if (tag.backwards) std::ranges::reverse(pass);
    const bool turns = tag.ping_pong && pass.size() > 1;
    std::vector<int> cells = pass;
    for (int count = 1; count < (tag.passes > 0 ? tag.passes : 1 + turns) && cells.size() <= max_poses; ++count) {
        if (turns) std::ranges::reverse(pass);
        cells.insert(cells.end(), pass.begin() + turns, pass.end());
    }
    if (turns && tag.passes == 0) cells.pop_back();
    return cells;
}

/// Of "walk_left", "Walk Left" or "WalkLeft".
std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words(1);
    for (unsigned char before = 0; const unsigned char byte : name) {
        const bool is_letter = byte > 127 || std::isalnum(byte);
        if ((!is_letter || (std::isupper(byte) && std::islower(before))) && !words.back().empty()) words.emplace_back();
        if (is_letter) words.back() += static_cast<char>(std::tolower(byte));
        before = byte;
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

struct Aimed {
    std::string action;  // empty if the name is only a direction
    Direction direction = down;
};

/// Of a name that has one word for a direction.
std::optional<Aimed> aim_of(std::string_view name, Direction side) {
    const std::map<std::string, Direction> known{{"down", down},   {"south", down}, {"front", down}, {"up", up},
                                                 {"north", up},    {"back", up},    {"left", left},  {"west", left},
                                                 {"right", right}, {"east", right}, {"side", side}};
    std::vector<std::string> others;
    std::vector<Direction> directions;
    for (const std::string& word : words_of(name)) {
        if (known.contains(word)) {
            directions.push_back(known.at(word));
        } else {
            others.push_back(word);
        }
    }
    if (directions.size() != 1) return std::nullopt;
    return Aimed{fmt::format("{}", fmt::join(others, "_")), directions.front()};
}

/// The tag around one that is only called "left", say.
const Tag* parent_of(const Tag& tag, const Grid& grid, Direction side) {
    const auto parent = std::ranges::find_if(grid.tags, [&](const Tag& other) {
        return other.first <= tag.first && other.last >= tag.last && !aim_of(other.name, side);
    });
    return parent == grid.tags.end() ? nullptr : &*parent;
}

}  // namespace

std::vector<Move> moves_of_tags(const Grid& grid, const SheetSpec& sheet) {
    if (grid.tags.size() > max_animations)
        throw Error(sheet.place_of("image"),
                    fmt::format("the file has {} tags, and the limit is {}", grid.tags.size(), max_animations),
                    "remove some");
    std::vector<Move> moves, sets;
    const auto named = [](std::vector<Move>& list, const std::string& name) {
        const auto move = std::ranges::find(list, name, &Move::name);
        return move == list.end() ? nullptr : &*move;
    };
    for (const Tag& tag : grid.tags) {
        Move move{animation_name(tag.name), tag.passes == 0, steps_of(cells_of(tag), grid, sheet)};
        if (move.any.size() > max_poses)
            throw Error(
                sheet.place_of("image"),
                fmt::format("the tag {} shows more than the limit of {} frames", in_quotes(tag.name), max_poses),
                "shorten it, or repeat it less often");
        if (std::optional<Aimed> aim = aim_of(tag.name, sheet.faces)) {
            if (const Tag* parent = aim->action.empty() ? parent_of(tag, grid, sheet.faces) : nullptr)
                aim->action = parent->name, move.name = animation_name(parent->name + '_' + tag.name);
            const std::string action = aim->action.empty() ? "walk" : animation_name(aim->action);
            Move* set = named(sets, action);
            if (!set) set = &sets.emplace_back(Move{action, move.loops});
            if (set->facing[aim->direction].empty()) set->facing[aim->direction] = move.any;
        }
        const std::string own_name = move.name;
        for (int number = 2; named(moves, move.name); ++number) move.name = fmt::format("{}_{}", own_name, number);
        moves.push_back(std::move(move));
    }
    for (Move& set : sets) {
        // "jump_up" and "get_down" by themselves are no directions.
        if (set.facing[left].empty() && set.facing[right].empty()) continue;
        Move* plain = named(moves, set.name);
        if (!plain) {
            moves.push_back(std::move(set));
            continue;
        }
        const auto lies_within = [&](const Steps& steps) {
            return !steps.empty() && std::ranges::count(plain->any, steps.front().cell, &Step::cell) > 0;
        };
        if (std::ranges::any_of(set.facing, lies_within)) plain->any.clear();
        if (set.facing[down].empty()) set.facing[down] = plain->any;
        if (set.facing[up].empty()) set.facing[up] = plain->any;
        *plain = std::move(set);
    }
    return moves;
}

}  // namespace msx2kit::asmgen::sheet_files
