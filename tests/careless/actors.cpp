// How the model's actors move.
#include <fmt/core.h>

#include <algorithm>

#include "tests/careless/field.hpp"

namespace msx2kit::careless {
namespace {

constexpr std::array<sim::Keys, 4> direction_keys{sim::key::down, sim::key::left, sim::key::right, sim::key::up};

Point towards(Point place, int direction, int pixels) {
    constexpr std::array<Point, 4> unit{{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}};
    return {place.x + pixels * unit[direction].x, place.y + pixels * unit[direction].y};
}

int first_direction(sim::Keys keys) {
    int direction = down;
    while (!(keys & direction_keys[direction])) ++direction;
    return direction;
}

int apart(int one, int other, int size, bool wraps) {
    const int distance = std::abs(one - other);
    return wraps ? std::min(distance, size - distance) : distance;
}

}  // namespace

bool Field::has_sheet(int sheet) const {
    return std::ranges::count(map().sheets, sheet) != 0;
}

int Field::create(int sheet, Point cell) {
    const auto number = static_cast<int>(std::ranges::find(actors, false, &Actor::exists) - actors.begin());
    if (!has_sheet(sheet) || !has(cell) || number == most_actors) return no_actor;
    actors[number] = {true, sheet, none, {cell.x * cell_size, cell.y * cell_size}, cell};
    actors[number].ticks_left = plan_.sheets[sheet].ticks + 1;
    actors[number].lag = number % 8;
    return number;
}

void Field::remove(int actor) {
    if (actor == 0) return;
    forget_hits(actor);
    if (Shot* shot = find_shot(actor)) *shot = {};
    if (find(actor) == nullptr) return;
    if (std::erase_if(party, [&](const Follower& follower) { return follower.actor == actor; }) != 0) tuck_in();
    actors[actor].exists = false;
    if (followed == actor) followed = none;
}

void Field::place(Actor& actor, Point place) {
    const int old_y = actor.place.y;
    actor.place = map().wraps() ? on_map(place)
                                : Point{std::clamp(place.x, 0, map().width() - cell_size),
                                        std::clamp(place.y, 0, map().height() - cell_size)};
    actor.home = {actor.place.x / cell_size, actor.place.y / cell_size};
    actor.step_left = 0;
    actor.sixteenths = {};
    actor.fixed_at.reset();
    if (&actor - actors.data() == followed && std::abs(actor.place.y - old_y) > cell_size) keeps_up_ = false;
    if (&actor != &player()) return;
    last_cell = cell_under(actor.place);
    gather();
}

bool Field::touch(Point one, Point other) const {
    return apart(one.x, other.x, map().width(), map().wraps()) < cell_size &&
           apart(one.y, other.y, map().height(), map().wraps()) < cell_size;
}

std::optional<Point> Field::ahead(const Actor& actor, int direction, int pixels) const {
    const Point place = towards(actor.place, direction, pixels);
    const Box room{0, 0, map().width() - cell_size + 1, map().height() - cell_size + 1};
    return map().wraps() || room.holds(place) ? std::optional(on_map(place)) : std::nullopt;
}

/// One that is walking also holds the place where its step ends.
bool Field::is_in_the_way(const Actor& other, Point place) const {
    return other.exists && (other.traits & solid) &&
           (touch(other.place, place) || (other.step_left != 0 && touch(other.goal, place)));
}

std::vector<int> Field::in_front(const Actor& actor) const {
    std::vector<int> found;
    const std::optional<Point> place = ahead(actor, actor.facing, cell_size);
    for (int other = 0; place && other < most_actors; ++other)
        if (&actors[other] != &actor && is_in_the_way(actors[other], *place)) found.push_back(other);
    return found;
}

/// What an actor overlaps already does not stop it, so that it can get out.
bool Field::is_open(const Actor& actor, int direction, int pixels) const {
    const std::optional<Point> place = ahead(actor, direction, pixels);
    if (!place || !(actor.traits & collides)) return place.has_value();
    const Point to = towards(actor.place, direction, pixels);
    for (const Point offset : {Point{0, 0}, {cell_size - 1, 0}, {0, cell_size - 1}, {cell_size - 1, cell_size - 1}}) {
        const Box cell{(to.x + offset.x) & -cell_size, (to.y + offset.y) & -cell_size, cell_size, cell_size};
        const bool is_entered = !cell.overlaps({actor.place.x, actor.place.y, cell_size, cell_size});
        if (is_entered && is_solid(cell_under({cell.x, cell.y}))) return false;
    }
    return std::ranges::none_of(actors, [&](const Actor& other) {
        return &other != &actor && is_in_the_way(other, *place) && !is_in_the_way(other, actor.place);
    });
}

bool Field::walk(Actor& actor, int direction) {
    if (direction > up || actor.step_left != 0) return false;
    actor.facing = direction;
    int pixels = 1;
    for (; pixels < cell_size; ++pixels) {
        const Point place = towards(actor.place, direction, pixels);
        if ((direction == left || direction == right ? place.x : place.y) % cell_size == 0) break;
    }
    if (!is_open(actor, direction, pixels)) return false;
    actor.goal = on_map(towards(actor.place, direction, pixels));
    actor.step_left = pixels;
    return true;
}

bool Field::slide(Actor& actor, int direction, int pixels) {
    if (!is_open(actor, direction, pixels)) return false;
    actor.place = on_map(towards(actor.place, direction, pixels));
    actor.has_slid = true;
    return true;
}

bool Field::move(Actor& actor, Point by) {
    if (actor.step_left != 0) return false;
    bool was_free = true;
    for (int pixel = 0; pixel < std::abs(by.x); ++pixel) was_free &= slide(actor, by.x < 0 ? left : right, 1);
    for (int pixel = 0; pixel < std::abs(by.y); ++pixel) was_free &= slide(actor, by.y < 0 ? up : down, 1);
    return was_free;
}

void Field::steer(sim::Keys held, sim::Keys pressed) {
    if (player().step_left != 0 || !(player().traits & steered)) return;
    if (plan_.movement != "free") {
        const sim::Keys keys = (plan_.movement == "jump" ? pressed : held) &
                               (sim::key::left | sim::key::right | sim::key::up | sim::key::down);
        if (keys != 0) walk(player(), first_direction(keys));
        return;
    }
    sim::Keys tried = 0, went = 0;
    for (const sim::Keys axis : {sim::key::left | sim::key::right, sim::key::up | sim::key::down}) {
        const sim::Keys key = held & axis;
        if (key == 0 || key == axis) continue;
        tried |= key;
        if (slide(player(), first_direction(key), player().speed)) went |= key;
    }
    if (tried != 0) player().facing = first_direction(went != 0 ? went : tried);
}

void Field::wander(Actor& actor, const Sighting& seen) {
    constexpr int range = 2;
    const auto from_home = [&](Point place) {
        return std::max(apart(place.x / cell_size, actor.home.x, map().columns, map().wraps()),
                        apart(place.y / cell_size, actor.home.y, map().rows, map().wraps()));
    };
    actor.facing = seen.facing;
    Actor drifted = actor;
    drift(drifted);
    // A step of a pixel or two may end just where the velocity leads, but leaves the fraction as it was.
    if (seen.place == drifted.place && seen.step_left == 0 && seen.sixteenths == drifted.sixteenths) return;
    // One that is spoken to at the end of its step has been turned since.
    for (const int direction : {seen.facing, +down, +left, +right, +up}) {
        if (walk(actor, direction) &&
            on_map(towards(actor.place, direction, std::min(actor.speed, actor.step_left))) == seen.place &&
            from_home(actor.goal) <= std::max(range, from_home(actor.place)))
            return;
        actor.step_left = 0;
    }
    // A follower is back in line by the time that it is seen.
    if (std::ranges::count(party, &actor - actors.data(), &Follower::actor) != 0) return;
    throw Fault(fmt::format("actor {} has wandered from ({}, {}) to ({}, {}), where it may not go",
                            &actor - actors.data(), actor.place.x, actor.place.y, seen.place.x, seen.place.y));
}

void Field::play(Actor& actor, int name) const {
    const std::vector<Animation>& all = sheet_of(actor).animations;
    if (name >= std::ssize(all) || (actor.named == &all[name] && actor.is_playing)) return;
    actor.named = &all[name];
    actor.is_playing = true;
    actor.frame = 0;
    actor.ticks_left = all[name].ticks[0];
}

void Field::stop_playing(Actor& actor) const {
    if (std::exchange(actor.named, nullptr) == nullptr) return;
    actor.is_playing = false;
    actor.animation = while_moving;
    actor.frame = 0;
    actor.ticks_left = sheet_of(actor).ticks + 1;
}

void Field::animate(Actor& actor, bool moves) const {
    const Sheet& sheet = sheet_of(actor);
    if (actor.named != nullptr) {
        if (!actor.is_playing || --actor.ticks_left != 0) return;
        const int next = (actor.frame + 1) % static_cast<int>(actor.named->ticks.size());
        actor.is_playing = next != 0 || actor.named->loops;
        if (actor.is_playing) actor.ticks_left = actor.named->ticks[actor.frame = next];
    } else if (actor.animation == while_moving && !moves) {
        actor.frame = 0;
        actor.ticks_left = sheet.ticks + 1;
    } else if (actor.animation >= always && --actor.ticks_left == 0) {
        actor.ticks_left = sheet.ticks + (actor.drifts() ? std::exchange(actor.lag, 0) : 0);
        actor.frame = (actor.frame + 1) % sheet.frames;
    }
}

void Field::advance(const std::array<Sighting, most_actors>& seen) {
    for (int number = 0; number < most_actors; ++number) {
        Actor& actor = actors[number];
        if (actor.exists && (actor.traits & wanders) && actor.step_left == 0) wander(actor, seen[number]);
    }
    for (Actor& actor : actors) {
        if (!actor.exists) continue;
        const int pixels = std::min(actor.speed, actor.step_left);
        actor.place = on_map(towards(actor.place, actor.facing, pixels));
        actor.step_left -= pixels;
        if (pixels == 0) drift(actor);
        animate(actor, pixels != 0 || actor.has_slid || actor.drifts());
        actor.has_slid = false;
    }
    has_advanced_ = true;
}

}  // namespace msx2kit::careless
