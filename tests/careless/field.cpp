#include "tests/careless/field.hpp"

#include <algorithm>

namespace msx2kit::careless {

void Field::load(int number, Point cell) {
    const Actor before = player();
    number_ = number;
    actors = {};
    shots = {};
    hits.clear();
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
    start_trail();
    for (Follower& follower : party) appear(follower);
    tuck_in();
    followed = 0;
    goal_ = {player().place.x - (view_width - cell_size) / 2, player().place.y - (screen_height - cell_size) / 2};
}

int Field::tile(Point cell) const {
    const auto change = changed.find({number_, cell.x, cell.y});
    return change != changed.end() ? change->second : map().cells[cell.y * map().columns + cell.x];
}

bool Field::set_tile(Point cell, int new_tile, int tick) {
    constexpr int ticks_a_cell = 3, longest_wait = 16 * ticks_a_cell;
    const int old_tile = tile(cell);
    const std::array key{number_, cell.x, cell.y};
    if (new_tile == old_tile) return true;
    if (new_tile == map().cells[cell.y * map().columns + cell.x]) {
        changed.erase(key);
    } else if (changed.contains(key) || std::ssize(changed) < plan_.changed_cells) {
        changed[key] = new_tile;
    } else {
        return false;
    }
    Point corner{cell.x * cell_size - camera.x, cell.y * cell_size - camera.y};
    if (map().wraps()) corner = on_map(corner);
    const int turn = std::max(tick, recent_.empty() ? 0 : recent_.back()->due) + ticks_a_cell;
    const bool has_turn =
        Box{0, 0, view_width, screen_height}.holds(corner) && std::ranges::count(recent_, cell, &Change::cell) == 0;
    recent_.push_back(
        std::make_shared<Change>(Change{cell, map().picture_of(old_tile, cell), map().picture_of(new_tile, cell),
                                        std::min(turn, tick + longest_wait), has_turn}));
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
        const auto drag = [&](int& goal, int centred, int loose, int size) {
            const int distance = map().wraps() ? wrapped(centred - goal + size / 2, size) - size / 2 : centred - goal;
            goal += distance - std::clamp(distance, -loose, loose);
        };
        if (!is_locked_across) drag(goal_.x, place.x - (view_width - cell_size) / 2, slack.x, map().width());
        if (!is_locked_down) drag(goal_.y, place.y - (screen_height - cell_size) / 2, slack.y, map().height());
    }
    goal_.x -= wrapped(goal_.x, plan_.speed);
    goal_ = {within_limits(goal_.x, view_width, map().width()), within_limits(goal_.y, screen_height, map().height())};
}

void Field::cut() {
    aim();
    camera = goal_;
    keeps_up_ = true;
}

void Field::follow(int actor) {
    if (find(actor) != nullptr && std::exchange(followed, actor) != actor) keeps_up_ = false;
}

void Field::glide() {
    constexpr int most_lag = 16, fastest = 4;
    if (plan_.movement == "jump") return cut(), end_tick();
    aim();
    const auto step = [&](int distance, int size, bool may_hurry) {
        if (map().wraps() && 2 * std::abs(distance) > size) distance += distance < 0 ? size : -size;
        const int speed = may_hurry ? std::clamp(std::abs(distance) - most_lag, plan_.speed, fastest) : plan_.speed;
        return std::clamp(distance, -speed, speed);
    };
    keeps_up_ = keeps_up_ || std::abs(goal_.y - camera.y) <= plan_.speed;
    camera.x += step(goal_.x - camera.x, map().width(), false);
    camera.y += step(goal_.y - camera.y, map().height(), keeps_up_);
    if (map().wraps()) camera = on_map(camera);
    end_tick();
}

/// A small wrapping map repeats in the view, and a figure is drawn once, nearest the middle.
std::optional<Point> Field::corner_in_view(Point place) const {
    const auto along = [&](int at, int view, int size) {
        const int least = (view - cell_size) / 2 - size / 2;
        return map().wraps() ? least + wrapped(at - least, size) : at;
    };
    const Box box{along(place.x - camera.x, view_width, map().width()),
                  along(place.y - camera.y, screen_height, map().height()), cell_size, cell_size};
    if (!box.overlaps({0, 0, view_width, screen_height})) return {};
    return Point{box.x, box.y};
}

std::optional<Point> Field::corner_in_view(const Actor& actor) const {
    if (!actor.exists || (actor.traits & hidden) || actor.is_tucked || actor.fixed_at) return {};
    return corner_in_view(actor.place);
}

void Field::hide_under_roofs(Cell& image, Point corner) const {
    for (int dot = 0; dot < std::ssize(image); ++dot) {
        Point at{corner.x + dot % cell_size, corner.y + dot / cell_size};
        if (map().wraps()) at = on_map(at);
        const Roof* roof = at.x < 0 || at.y < 0 ? nullptr : map().roof_at({at.x / cell_size, at.y / cell_size});
        if (roof != nullptr && roof->pixels[at.y % cell_size * cell_size + at.x % cell_size] != 0) image[dot] = 0;
    }
}

void Field::add_figures(View& view, int number, const Sheet& sheet, int frame, Point place, bool is_fixed) const {
    const int parts = sheet.parts.x * sheet.parts.y;
    for (int part = 0; part < parts; ++part) {
        const Point at{place.x + sheet.corner().x + part % sheet.parts.x * cell_size,
                       place.y + sheet.corner().y + part / sheet.parts.x * cell_size};
        const std::optional<Point> corner = is_fixed ? at : corner_in_view(at);
        if (!corner || !Box{corner->x, corner->y, cell_size, cell_size}.overlaps({0, 0, view_width, screen_height}))
            continue;
        view.figures.push_back({number, part, *corner, sheet.cells[frame * parts + part], sheet.layers,
                                number == 0 || number == speaker,
                                wrapped(camera.y + corner->y, cell_size) == 217 % cell_size});
        if (!is_fixed && !map().roofs.empty()) hide_under_roofs(view.figures.back().image, at);
    }
}

View Field::view(int tick, const std::vector<Box>& windows) {
    std::erase_if(recent_, [&](const auto& change) { return change->due <= tick; });
    View result{.shift = {wrapped(camera.x, cell_size), wrapped(camera.y, cell_size)}, .changes = recent_};
    for (int spot = 0; spot < std::ssize(result.spots); ++spot) {
        Point cell{(camera.x - result.shift.x) / cell_size + spot % View::columns,
                   (camera.y - result.shift.y) / cell_size + spot / View::columns};
        if (map().wraps()) cell = {wrapped(cell.x, map().columns), wrapped(cell.y, map().rows)};
        result.spots[spot] = {cell, map().picture_of(has(cell) ? tile(cell) : 0, cell)};
    }
    for (int index = 0; index < most_actors; ++index) {
        const Actor& actor = actors[index];
        if (!actor.exists || (actor.traits & hidden) || actor.is_tucked) continue;
        const Sheet& sheet = sheet_of(actor);
        const int frame = actor.named != nullptr ? actor.named->frames[actor.facing][actor.frame]
                                                 : actor.facing % sheet.directions * sheet.frames + actor.frame;
        add_figures(result, index, sheet, frame, actor.fixed_at.value_or(actor.place), actor.fixed_at.has_value());
    }
    for (int index = 0; index < most_shots; ++index) {
        const Shot& shot = shots[index];
        if (shot.sheet == none) continue;
        const Sheet& sheet = plan_.sheets[shot.sheet];
        const int frame =
            shot.facing % sheet.directions * sheet.frames + std::max(shot.age - 1, 0) / sheet.ticks % sheet.frames;
        add_figures(result, most_actors + index, sheet, frame,
                    {shot.middle.x - cell_size / 2, shot.middle.y - cell_size / 2}, false);
    }
    std::erase_if(result.figures, [&](const Figure& figure) {
        const Box box{figure.corner.x, figure.corner.y, cell_size, cell_size};
        return std::ranges::any_of(windows, [&](const Box& window) { return window.overlaps(box); });
    });
    result.unseen_layers = layers_missing_from(result.figures);
    last_figures_ = result.figures;
    return result;
}

int Field::layers_missing_from(const std::vector<Figure>& figures) const {
    const Sheet& players = sheet_of(actors[0]);
    int layers = players.layers *
                 (players.parts.x * players.parts.y - static_cast<int>(std::ranges::count(figures, 0, &Figure::actor)));
    for (const Figure& last : last_figures_)
        if (last.actor != 0 && std::ranges::count(figures, last.number(), &Figure::number) == 0) layers += last.layers;
    return layers;
}

}  // namespace msx2kit::careless
