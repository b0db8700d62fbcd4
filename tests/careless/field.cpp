#include "tests/careless/field.hpp"

#include <algorithm>

namespace msx2kit::careless {

void Field::load(int number, Point cell) {
    const Actor before = player();
    number_ = number;
    actors = {};
    recent_.clear();
    create(0, {std::min(cell.x, map().columns - 1), std::min(cell.y, map().rows - 1)});
    player().speed = plan_.movement == "jump" ? cell_size : plan_.speed;
    player().traits = before.exists ? before.traits : solid | collides | steered;
    player().facing = before.facing;
    last_cell = cell_under(player().place);
    for (int index = 0; index < std::ssize(map().things); ++index) {
        const Thing& thing = map().things[index];
        if (thing.kind != "character") continue;
        Actor& character = actors[create(thing.sheet, {thing.cells.x, thing.cells.y})];
        character.thing = index;
        if (thing.wanders) character.traits |= wanders;
    }
    followed = 0;
}

int Field::tile(Point cell) const {
    const auto change = changed_.find({number_, cell.x, cell.y});
    return change != changed_.end() ? change->second : map().cells[cell.y * map().columns + cell.x];
}

bool Field::set_tile(Point cell, int new_tile, int tick) {
    constexpr int ticks_a_cell = 3, longest_wait = 16 * ticks_a_cell;
    const int old_tile = tile(cell);
    const std::array key{number_, cell.x, cell.y};
    if (new_tile == old_tile) return true;
    if (new_tile == map().cells[cell.y * map().columns + cell.x]) {
        changed_.erase(key);
    } else if (changed_.contains(key) || std::ssize(changed_) < plan_.changed_cells) {
        changed_[key] = new_tile;
    } else {
        return false;
    }
    Point corner{cell.x * cell_size - camera.x, cell.y * cell_size - camera.y};
    if (map().wraps()) corner = on_map(corner);
    const int turn = std::max(tick, recent_.empty() ? 0 : recent_.back()->due) + ticks_a_cell;
    const bool has_turn =
        Box{0, 0, view_width, screen_height}.holds(corner) && std::ranges::count(recent_, cell, &Change::cell) == 0;
    recent_.push_back(std::make_shared<Change>(
        Change{cell, &map().tiles[old_tile], &map().tiles[new_tile], std::min(turn, tick + longest_wait), has_turn}));
    return true;
}

int Field::zone_at(Point cell) const {
    for (int index = static_cast<int>(map().things.size()) - 1; index >= 0; --index) {
        const Thing& thing = map().things[index];
        if (thing.kind != "start" && thing.kind != "character" && thing.cells.holds(cell)) return index;
    }
    return none;
}

Point Field::cell_under(Point place) const {
    const Point middle = on_map({place.x + cell_size / 2, place.y + cell_size / 2});
    return {middle.x / cell_size, middle.y / cell_size};
}

void Field::aim() {
    const auto within_limits = [&](int corner, int view, int size) {
        const int centring = (view - cell_size) / 2, spare = size - view;
        if (map().wraps()) return wrapped(corner, size);
        if (map().edge == "default") return std::clamp(corner, -centring, size - cell_size - centring);
        return spare < 0 ? spare / 2 : std::clamp(corner, 0, spare);
    };
    if (followed != none) {
        const Point place = actors[followed].place;
        goal_ = {place.x - (view_width - cell_size) / 2, place.y - (screen_height - cell_size) / 2};
    }
    goal_.x -= wrapped(goal_.x, plan_.speed);
    goal_ = {within_limits(goal_.x, view_width, map().width()), within_limits(goal_.y, screen_height, map().height())};
}

void Field::cut() {
    aim();
    camera = goal_;
}

void Field::glide() {
    if (plan_.movement == "jump") return cut();
    aim();
    const auto step = [&](int distance, int size) {
        if (map().wraps() && 2 * std::abs(distance) > size) distance += distance < 0 ? size : -size;
        return std::clamp(distance, -plan_.speed, plan_.speed);
    };
    camera.x += step(goal_.x - camera.x, map().width());
    camera.y += step(goal_.y - camera.y, map().height());
    if (map().wraps()) camera = on_map(camera);
}

/// A small wrapping map repeats in the view, and an actor is drawn once, nearest the middle.
std::optional<Point> Field::corner_in_view(const Actor& actor) const {
    const auto along = [&](int place, int view, int size) {
        const int least = (view - cell_size) / 2 - size / 2;
        return map().wraps() ? least + wrapped(place - least, size) : place;
    };
    const Box box{along(actor.place.x - camera.x, view_width, map().width()),
                  along(actor.place.y - camera.y, screen_height, map().height()), cell_size, cell_size};
    if (!actor.exists || (actor.traits & hidden) || !box.overlaps({0, 0, view_width, screen_height})) return {};
    return Point{box.x, box.y};
}

View Field::view(int tick, const std::vector<Box>& windows) {
    std::erase_if(recent_, [&](const auto& change) { return change->due <= tick; });
    View result{.shift = {wrapped(camera.x, cell_size), wrapped(camera.y, cell_size)}, .changes = recent_};
    for (int spot = 0; spot < std::ssize(result.spots); ++spot) {
        Point cell{(camera.x - result.shift.x) / cell_size + spot % View::columns,
                   (camera.y - result.shift.y) / cell_size + spot / View::columns};
        if (map().wraps()) cell = {wrapped(cell.x, map().columns), wrapped(cell.y, map().rows)};
        result.spots[spot] = {cell, &map().tiles[has(cell) ? tile(cell) : 0]};
    }
    for (int index = 0; index < most_actors; ++index) {
        const Actor& actor = actors[index];
        const std::optional<Point> corner = corner_in_view(actor);
        if (!corner) continue;
        const Box box{corner->x, corner->y, cell_size, cell_size};
        if (std::ranges::any_of(windows, [&](const Box& window) { return window.overlaps(box); })) continue;
        const Sheet& sheet = plan_.sheets[actor.sheet];
        const Cell& image = sheet.cells[actor.facing % sheet.directions * sheet.frames + actor.frame];
        result.figures.push_back({index, *corner, &image, sheet.layers, index == 0 || index == speaker});
    }
    return result;
}

}  // namespace msx2kit::careless
