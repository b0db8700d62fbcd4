// The model's velocities, shots and hits.
#include <algorithm>

#include "tests/careless/field.hpp"

namespace msx2kit::careless {
namespace {

constexpr int fastest_velocity = 240, groups = 16;

Point limited(Point velocity) {
    return {std::clamp(velocity.x, -fastest_velocity, fastest_velocity),
            std::clamp(velocity.y, -fastest_velocity, fastest_velocity)};
}

/// Returns the whole pixels.
int add_sixteenths(int& sixteenths, int velocity) {
    const int sum = sixteenths + velocity;
    sixteenths = sum & 15;
    return sum >> 4;
}

Point cell_of(Point pixel) {
    return {pixel.x >> 4, pixel.y >> 4};
}

}  // namespace

/// Outside the map is the default tile, which is open.
bool Field::is_wall(Point pixel) const {
    const Point cell = cell_of(map().wraps() ? on_map(pixel) : pixel);
    return has(cell) && is_solid(cell);
}

bool Field::slip(Actor& actor, Point by) const {
    const Point to{actor.place.x + by.x, actor.place.y + by.y};
    if (!map().wraps() && !Box{0, 0, map().width() - cell_size + 1, map().height() - cell_size + 1}.holds(to))
        return false;
    const Box before = sheet_of(actor).box_at(actor.place), after = sheet_of(actor).box_at(to);
    for (int y = after.y & -cell_size; (actor.traits & collides) && y < after.y + after.height; y += cell_size)
        for (int x = after.x & -cell_size; x < after.x + after.width; x += cell_size)
            if (!before.overlaps({x, y, cell_size, cell_size}) && is_wall({x, y})) return false;
    actor.place = on_map(to);
    return true;
}

void Field::drift(Actor& actor) const {
    const auto go = [&](int& sixteenths, int velocity, Point unit, int backwards, int forwards) {
        const int way = velocity < 0 ? -1 : 1;
        for (int pixels = way * add_sixteenths(sixteenths, velocity); pixels > 0; --pixels) {
            if (slip(actor, {way * unit.x, way * unit.y})) continue;
            sixteenths = way < 0 ? 0 : 15;
            return 1 << (way < 0 ? backwards : forwards);
        }
        return 0;
    };
    actor.blocked = go(actor.sixteenths.x, actor.velocity.x, {1, 0}, left, right);
    if (actor.pull != 0) actor.velocity.y = std::min(actor.velocity.y + actor.pull, actor.fastest);
    const int end = go(actor.sixteenths.y, actor.velocity.y, {0, 1}, up, down);
    if (end != 0 && actor.pull != 0) actor.velocity.y = 0;
    actor.blocked |= end;
}

void Field::set_velocity(Actor& actor, Point velocity, int pull) {
    actor.velocity = limited(velocity);
    actor.pull = pull;
    if (velocity == Point{} && pull == 0) actor.blocked = 0;
}

Shot* Field::find_shot(int number) {
    number -= most_actors;
    return number >= 0 && number < most_shots && shots[number].sheet != none ? &shots[number] : nullptr;
}

int Field::fire(int sheet, Point place, Point velocity, int life) {
    const auto number = static_cast<int>(std::ranges::find(shots, none, &Shot::sheet) - shots.begin());
    if (life == 0 || number == most_shots || !has_sheet(sheet)) return no_actor;
    if (plan_.sheets[sheet].layers != 1 || plan_.sheets[sheet].parts != Point{1, 1}) return no_actor;
    Point middle{static_cast<std::int16_t>(place.x + cell_size / 2),
                 static_cast<std::int16_t>(place.y + cell_size / 2)};
    if (map().wraps()) middle = on_map(middle);
    if (!has(cell_of(middle)) || is_wall(middle)) return no_actor;
    velocity = limited(velocity);
    const bool goes_across = std::abs(velocity.x) >= std::abs(velocity.y);
    shots[number] = {sheet,
                     middle,
                     velocity,
                     {},
                     life,
                     0,
                     goes_across ? (velocity.x < 0 ? left : right) : (velocity.y < 0 ? up : down)};
    return most_actors + number;
}

bool Field::fly(Shot& shot) const {
    const auto go = [&](Point by) {
        const Point from = shot.middle, to{from.x + by.x, from.y + by.y};
        shot.middle = on_map(to);
        return cell_of(to) == cell_of(from) || ((map().wraps() || to == shot.middle) && !is_wall(to));
    };
    return ++shot.age <= shot.life && go({add_sixteenths(shot.sixteenths.x, shot.velocity.x), 0}) &&
           go({0, add_sixteenths(shot.sixteenths.y, shot.velocity.y)});
}

void Field::fly() {
    for (int number = 0; number < most_shots; ++number) {
        Shot& shot = shots[number];
        if (shot.sheet == none) continue;
        const bool lives = !has_advanced_ || fly(shot);
        const auto corner = corner_in_view(Point{shot.middle.x - cell_size / 2, shot.middle.y - cell_size / 2});
        if (!lives || !corner || corner->x < 0 || corner->x > view_width - cell_size) remove(most_actors + number);
    }
    has_advanced_ = false;
}

void Field::forget_hits(int number) {
    std::erase_if(hits, [&](const auto& pair) { return pair.first == number || pair.second == number; });
}

void Field::set_group(int number, int group) {
    int* own = find(number) != nullptr        ? &find(number)->group
               : find_shot(number) != nullptr ? &find_shot(number)->group
                                              : nullptr;
    if (own != nullptr && group < groups && std::exchange(*own, group) != group) forget_hits(number);
}

void Field::pair_groups(int group, int other) {
    const auto is_group = [](int number) { return number > 0 && number < groups; };
    const auto has_rule = [&](int one, int two) { return std::ranges::count(rules_, std::pair{one, two}) != 0; };
    if (is_group(group) && is_group(other) && !has_rule(group, other) && !has_rule(other, group) && rules_.size() < 16)
        rules_.emplace_back(group, other);
}

void Field::test_hits() {
    struct Body {
        int number, group;
        Box box;
    };
    std::vector<Body> bodies;
    for (int number = 0; number < most_actors + most_shots; ++number) {
        if (const Actor* actor = find(number))
            bodies.push_back({number, actor->group, sheet_of(*actor).box_at(actor->place)});
        if (const Shot* shot = find_shot(number)) {
            const Point place{shot->middle.x - cell_size / 2, shot->middle.y - cell_size / 2};
            bodies.push_back({number, shot->group, plan_.sheets[shot->sheet].box_at(place)});
        }
    }
    const auto overlap = [&](const Box& one, const Box& other) {
        const int laps = map().wraps() ? 2 : 0;
        for (int down = -laps; down <= laps; ++down)
            for (int across = -laps; across <= laps; ++across)
                if (other.overlaps(
                        {one.x + across * map().width(), one.y + down * map().height(), one.width, one.height}))
                    return true;
        return false;
    };
    for (const Body& one : bodies)
        for (const Body& other : bodies)
            if (std::ranges::count(rules_, std::pair{one.group, other.group}) != 0 &&
                (one.group != other.group || one.number < other.number) && overlap(one.box, other.box))
                hits.emplace(one.number, other.number);
}

}  // namespace msx2kit::careless
