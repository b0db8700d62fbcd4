#include "asmgen/read/stacks.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "asmgen/read/object_keys.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

/// Of the pairs of a tile and a ground that nobody has asked for by name.
constexpr std::size_t most_unasked_tiles = 128;
constexpr std::size_t most_pairs = 6000;

/// Gives equal sets of traits one number.
class TraitBook {
public:
    explicit TraitBook(std::vector<Traits>& all) : all_(all), numbers_{{Traits{}, 0}} {}

    int number_of(const Traits& traits) {
        const auto [known, is_new] = numbers_.try_emplace(traits, all_.size());
        if (is_new) all_.push_back(traits);
        return known->second;
    }

    /// Where both have one, the upper counts.
    int merged(int upper, int lower) {
        if (upper == 0 || lower == 0) return upper + lower;
        const auto [known, is_new] = merged_.try_emplace({upper, lower});
        if (!is_new) return known->second;
        Traits both = all_[upper];
        both.insert(all_[lower].begin(), all_[lower].end());
        return known->second = number_of(both);
    }

private:
    std::vector<Traits>& all_;
    std::map<Traits, int> numbers_;
    std::map<std::pair<int, int>, int> merged_;
};

/// Counts cells for and against.
struct Vote {
    int balance = 0;
    void add(bool is_for, int cells) { balance += is_for ? cells : -cells; }
    bool is_won() const { return balance > 0; }
};

class StackSorter {
public:
    StackSorter(const Collage& collage, const MapSpec& spec, const Stacks& stacks, SourceMap& map)
        : collage_(collage),
          spec_(spec),
          stacks_(stacks),
          map_(map),
          facts_(map.facts.emplace()),
          book_(facts_.traits) {
        for (const Placement& piece : collage.over) over_stamps_.insert(piece.stamp);
        for (const auto& [number, tile] : collage.tiles)
            if (spec.tile_use.traits) traits_[number] = book_.number_of(tile.traits);
        facts_.has_own_numbers = collage.stamp_numbers.empty() || stacks.parts != 1 ||
                                 collage.tile_width != stacks.size || collage.tile_height != stacks.size;
    }

    void sort_cells() {
        const std::vector<int> hidden = hidden_traits();
        if (!facts_.has_own_numbers) split_stacks();
        std::map<TileFacts::Kind, int> kinds;
        for (int cell = 0; cell < std::ssize(map_.cells); ++cell) {
            TileFacts::Kind kind = facts_.has_own_numbers ? kind_at_middle(cell) : split_of(cell).kind;
            kind.traits = book_.merged(hidden[cell], kind.traits);
            const auto [known, is_new] = kinds.try_emplace(kind, facts_.kinds.size());
            if (is_new) facts_.kinds.push_back(kind);
            facts_.cells.push_back(known->second);
        }
    }

    void lay_tiles(const MakeTile& make_tile);

private:
    struct GroundArt {
        std::vector<Placement> under, above;
        int shape = 0, traits = 0;
        bool solid = false;
        bool operator<(const GroundArt& other) const {
            return std::tie(under, above, shape, solid) < std::tie(other.under, other.above, other.shape, other.solid);
        }
    };
    /// Of the cells that have one stack, and are all solid or all open.
    struct Split {
        int cells = 0;
        GroundArt ground;
        TileFacts::Kind kind{.number = NO_TILE_NUMBER};
    };
    /// What the map shows of how a tile is used.
    struct Habits {
        Vote is_solid_alone, is_solid, opens_solid_ground, lies_on_ground;
    };

    bool is_solid(int cell) const { return map_.tiles[map_.cells[cell]].solid; }
    Split& split_of(int cell) { return splits_[{stacks_.squares[cell], is_solid(cell)}]; }

    int traits_of(int number) const {
        const auto traits = traits_.find(number);
        return traits == traits_.end() ? 0 : traits->second;
    }

    int number_of(const Placement& piece) const {
        const auto number = collage_.stamp_numbers.find(piece.stamp);
        return number == collage_.stamp_numbers.end() ? NO_TILE_NUMBER : number->second;
    }

    /// A large tile belongs to the cell at its bottom left, as in Tiled.
    int number_here(const Placement& piece) const {
        const int size = stacks_.size;
        const Point foot{piece.x + size / 2, piece.y + collage_.stamps[piece.stamp].height - size / 2};
        return Image{size, size}.holds({foot.x, foot.y, 1, 1}) ? number_of(piece) : NO_TILE_NUMBER;
    }

    bool hides_all(const Placement& piece) const {
        const Image& image = collage_.stamps[piece.stamp];
        return image.holds({-piece.x, -piece.y, stacks_.size, stacks_.size}) && !image.has_transparency();
    }

    int traits_of(std::span<const Placement> stack) {
        int traits = 0;
        for (const Placement& piece : stack)
            traits = book_.merged(traits_of(number_here(piece)), hides_all(piece) ? 0 : traits);
        return traits;
    }

    std::vector<int> hidden_traits() {
        std::vector<int> traits(map_.cells.size());
        const int side = stacks_.size / stacks_.parts;
        const auto first_cell = [&](int pixel) { return std::max(0, (pixel + side - 1 - side / 2) / side); };
        for (const auto& [number, x, y] : collage_.hidden_tiles) {
            const int right = std::min(map_.columns, first_cell(x + collage_.tile_width)),
                      bottom = std::min(map_.rows, first_cell(y + collage_.tile_height));
            for (int row = first_cell(y); row < bottom; ++row) {
                for (int cell = row * map_.columns + first_cell(x); cell < row * map_.columns + right; ++cell)
                    traits[cell] = book_.merged(traits_of(number), traits[cell]);
            }
        }
        return traits;
    }

    TileFacts::Kind kind_at_middle(int cell) {
        const int parts = stacks_.parts, side = stacks_.size / parts;
        const int column = cell % map_.columns, row = cell / map_.columns;
        const Point middle{column % parts * side + side / 2, row % parts * side + side / 2};
        TileFacts::Kind kind{.number = map_.cells[cell]};
        if (facts_.traits.size() == 1) return kind;
        for (const Placement& piece :
             stacks_.distinct[stacks_.squares[row / parts * (map_.columns / parts) + column / parts]]) {
            if (collage_.stamps[piece.stamp].holds({middle.x - piece.x, middle.y - piece.y, 1, 1}))
                kind.traits = book_.merged(traits_of(number_of(piece)), kind.traits);
        }
        return kind;
    }

    void split(const std::vector<Placement>& stack, bool solid, Split& into) {
        const auto top = std::find_if(stack.rbegin(), stack.rend(), [&](const Placement& piece) {
            return number_here(piece) != NO_TILE_NUMBER && !over_stamps_.contains(piece.stamp);
        });
        GroundArt& ground = into.ground;
        if (top == stack.rend()) {
            for (const Placement& piece : stack)
                (over_stamps_.contains(piece.stamp) ? ground.above : ground.under).push_back(piece);
        } else {
            into.kind.number = number_here(*top);
            ground.under.assign(stack.begin(), std::prev(top.base()));
            ground.above.assign(top.base(), stack.end());
        }
        ground.shape = (ground.under.empty() ? 0 : GROUND_UNDER) | (ground.above.empty() ? 0 : GROUND_ABOVE);
        if (ground.under.empty() && top != stack.rend()) {
            habits_[into.kind.number].is_solid_alone.add(solid, into.cells);
            if (hides_all(*top)) ground.under = {*top}, ground.shape |= GROUND_ITSELF, ground.solid = solid;
        }
        ground.traits = traits_of(ground.under);
        into.kind.traits = traits_of(ground.above);
    }

    bool is_said_to_be_solid(int number) const {
        const auto tile = collage_.tiles.find(number);
        return tile != collage_.tiles.end() && tile->second.solid;
    }

    /// The reader knows only which cells are solid. What each tile and ground adds to that is told from the map.
    void note_habits(bool solid, Split& split) {
        GroundArt& ground = split.ground;
        const bool is_stacked = (ground.shape & GROUND_UNDER) != 0;
        if (is_stacked) {
            ground.solid = std::ranges::any_of(ground.under, [&](const Placement& piece) {
                const int number = number_here(piece);
                return is_said_to_be_solid(number) || habits_[number].is_solid_alone.is_won();
            });
        }
        Habits& habits = habits_[split.kind.number];
        if (is_stacked && ground.solid) {
            habits.opens_solid_ground.add(!solid, split.cells);
        } else {
            habits.is_solid.add(solid, split.cells);
        }
        habits.lies_on_ground.add(is_stacked, split.cells);
        if (split.kind.number != NO_TILE_NUMBER) habits_[NO_TILE_NUMBER].lies_on_ground.add(true, split.cells);
        is_layered_ = is_layered_ || is_stacked;
    }

    void split_stacks() {
        for (int cell = 0; cell < std::ssize(map_.cells); ++cell) ++split_of(cell).cells;
        for (auto& [key, each] : splits_) split(stacks_.distinct[key.first], key.second, each);
        std::map<GroundArt, int> uses;
        for (auto& [key, each] : splits_) note_habits(key.second, each);
        for (auto& [key, each] : splits_) {
            if (!is_layered_) each.ground.under.clear(), each.ground.shape &= GROUND_ABOVE, each.ground.solid = false;
            if (each.ground.shape != 0 && (spec_.tile_use.changes || spec_.tile_use.traits))
                uses[each.ground] += each.cells;
        }
        for (const auto& [ground, cells] : uses) grounds_.push_back(ground);
        std::stable_sort(grounds_.begin() + 1, grounds_.end(),
                         [&](const GroundArt& one, const GroundArt& other) { return uses.at(one) > uses.at(other); });
        std::map<GroundArt, int> numbers;
        for (int number = 1; number < std::ssize(grounds_); ++number) {
            numbers[grounds_[number]] = number;
            facts_.grounds.push_back({grounds_[number].shape, grounds_[number].traits});
        }
        for (auto& [key, each] : splits_) {
            each.kind.ground = numbers[each.ground];
            add_numbered(each.kind.number);
        }
        for (const auto& [number, tile] : collage_.tiles)
            if (tile.stamp >= 0) add_numbered(number);
        add_numbered(NO_TILE_NUMBER);
    }

    /// The stamp that puts a tile in a cell, if it fits one.
    std::optional<int> stamp_of(int number) const {
        const auto tile = collage_.tiles.find(number);
        if (tile == collage_.tiles.end() || tile->second.stamp < 0) return {};
        const Image& image = collage_.stamps[tile->second.stamp];
        if (image.width != stacks_.size || image.height != stacks_.size) return {};
        return tile->second.stamp;
    }

    void add_numbered(int number) {
        const std::optional<int> stamp = stamp_of(number);
        int shows = GROUND_ABOVE;
        if (!stamp || collage_.stamps[*stamp].has_transparency())
            shows |= GROUND_UNDER | (habits_[number].lies_on_ground.balance >= 0 ? GROUND_ITSELF : 0);
        facts_.tiles[number] = {shows, traits_of(number)};
    }

    void lay(int number, int on, const MakeTile& make_tile) {
        TileFacts::NumberedTile& tile = facts_.tiles[number];
        if ((grounds_[on].shape & tile.shows) == 0) on = 0;
        const std::optional<int> stamp = stamp_of(number);
        if ((!stamp && number != NO_TILE_NUMBER) || tile.on_ground.contains(on) || on >= GROUND_NUMBERS) return;
        const GroundArt& ground = grounds_[on];
        const bool ground_shows = (ground.shape & tile.shows & (GROUND_UNDER | GROUND_ITSELF)) != 0;
        std::vector<Placement> stack = ground_shows ? ground.under : std::vector<Placement>{};
        if (stamp) stack.push_back({*stamp});
        stack.insert(stack.end(), ground.above.begin(), ground.above.end());
        const Habits& habits = habits_[number];
        const bool opens = stamp && (collage_.tiles.at(number).passable || habits.opens_solid_ground.is_won());
        const bool solid = is_said_to_be_solid(number) || (stamp && habits.is_solid.is_won()) ||
                           (ground_shows && ground.solid && !opens);
        tile.on_ground[on] = make_tile(stack, solid);
        ++pairs_;
    }

    void lay_wanted(const WantedTile& wanted, const MakeTile& make_tile) {
        const std::optional<int> number = tile_named(facts_, wanted.name);
        const auto [x, y, width, height] = wanted.cells;
        for (int row = y; number && row < y + height; ++row)
            for (int cell = row * map_.columns + x; cell < row * map_.columns + x + width; ++cell)
                lay(*number, facts_.kinds[facts_.cells[cell]].ground, make_tile);
    }

    const Collage& collage_;
    const MapSpec& spec_;
    const Stacks& stacks_;
    SourceMap& map_;
    TileFacts& facts_;
    TraitBook book_;
    std::set<int> over_stamps_;
    std::map<int, int> traits_;                     // by a tile's number
    std::map<int, Habits> habits_;                  // the same
    std::map<std::pair<int, bool>, Split> splits_;  // by stack, and whether it is solid
    std::vector<GroundArt> grounds_{{}};
    bool is_layered_ = false;
    std::size_t pairs_ = 0;
};

/// In the order of how surely they are wanted.
void StackSorter::lay_tiles(const MakeTile& make_tile) {
    if (facts_.has_own_numbers) return;
    std::size_t most_tiles = map_.tiles.size() + max_tiles_a_map;
    const auto has_room = [&] { return map_.tiles.size() < most_tiles && pairs_ < most_pairs; };
    const auto lay_each = [&](const std::set<int>& numbers, const auto& grounds) {
        for (const int ground : grounds)
            for (auto number = numbers.begin(); number != numbers.end() && has_room(); ++number)
                lay(*number, ground, make_tile);
    };
    std::vector<int> every_ground(grounds_.size() - 1);
    std::iota(every_ground.begin(), every_ground.end(), 1);
    every_ground.push_back(0);
    std::set<int> spare, named, all, under_named;
    for (const auto& [number, place] : spec_.spare_tiles) spare.insert(number);
    for (const auto& [name, tile] : collage_.named) named.insert(tile.number);
    for (const auto& [number, tile] : facts_.tiles) all.insert(number);
    for (const TileFacts::Kind& kind : facts_.kinds)
        if (named.contains(kind.number)) under_named.insert(kind.ground);

    lay_each(spare, every_ground);
    for (const WantedTile& wanted : spec_.wanted_tiles) lay_wanted(wanted, make_tile);
    map_.needed_tiles = map_.tiles.size();
    most_tiles = map_.tiles.size() + most_unasked_tiles;
    named.insert(NO_TILE_NUMBER);
    lay_each(named, under_named);
    for (const TileFacts::Kind& kind : facts_.kinds)
        if (has_room()) lay(kind.number, kind.ground, make_tile);
    lay_each(all, std::span(every_ground).first(1));
    lay_each(named, every_ground);
    lay_each(all, every_ground);
}

}  // namespace

void add_tile_facts(const Collage& collage, const MapSpec& spec, const Stacks& stacks, const MakeTile& make_tile,
                    SourceMap& map) {
    StackSorter sorter(collage, spec, stacks, map);
    sorter.sort_cells();
    for (const auto& [name, tile] : map.named)
        map.facts->names[name] = map.facts->has_own_numbers ? tile : collage.named.at(name).number;
    if (spec.tile_use.changes) sorter.lay_tiles(make_tile);
}

}  // namespace msx2kit::asmgen
