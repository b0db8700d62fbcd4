// The model of a map in play: its cells, its actors and the camera. It knows nothing of time or of the screen.
#pragma once

#include <map>

#include "tests/careless/look.hpp"

namespace msx2kit::careless {

// As in msx2kit.h.
constexpr int no_actor = 0xFF, while_moving = 0xFF, always = 0xFE;
enum Direction : std::uint8_t { down, left, right, up };
enum Trait : std::uint8_t { hidden = 1, solid = 2, collides = 4, wanders = 8, steered = 16 };

struct Actor {
    bool exists = false;
    int sheet = 0, thing = none;
    Point place, home, goal;
    int traits = solid | collides;
    int facing = down, speed = 1, step_left = 0;
    int animation = while_moving, frame = 0, frame_ticks = 0;
    bool has_slid = false;
};

class Field {
public:
    explicit Field(const Plan& plan) : plan_(plan) {}

    void load(int number, Point cell);
    int number() const { return number_; }
    const Map& map() const { return plan_.maps[number_]; }

    // Cells: field.cpp.
    bool has(Point cell) const { return Box{0, 0, map().columns, map().rows}.holds(cell); }
    int tile(Point cell) const;
    bool is_solid(Point cell) const { return !has(cell) || tile(cell) == std::ssize(map().tiles) - 1; }
    bool set_tile(Point cell, int new_tile, int tick);
    /// For ticks in which the map has stood still.
    void put_off_changes(int ticks) {
        for (const auto& change : recent_) change->due += ticks;
    }
    /// The warp, sign or event that is on top there.
    int zone_at(Point cell) const;
    Point cell_under(Point place) const;

    // The camera: field.cpp.
    void glide();
    void cut();
    void pan_to(Point place) { followed = none, goal_ = place; }
    /// Without the actors that touch one of `windows`.
    View view(int tick, const std::vector<Box>& windows);
    std::optional<Point> corner_in_view(const Actor& actor) const;

    // Actors: actors.cpp.
    Actor* find(int actor) { return actor < most_actors && actors[actor].exists ? &actors[actor] : nullptr; }
    Actor& player() { return actors[0]; }
    bool has_sheet(int sheet) const;
    int create(int sheet, Point cell);
    void remove(int actor);
    void place(Actor& actor, Point place);
    bool walk(Actor& actor, int direction);
    bool move(Actor& actor, Point by);
    void steer(sim::Keys held, sim::Keys pressed);
    /// Moves all by a tick. Wanderers go where they were seen to, if they may.
    void advance(const std::array<Sighting, most_actors>& seen);
    bool touch(Point one, Point other) const;
    std::optional<Point> ahead(const Actor& actor, int direction, int pixels) const;
    std::vector<int> in_front(const Actor& actor) const;

    std::array<Actor, most_actors> actors;
    Point camera, last_cell;
    int followed = 0, speaker = none;

private:
    void aim();
    bool is_in_the_way(const Actor& other, Point place) const;
    bool is_open(const Actor& actor, int direction, int pixels) const;
    bool slide(Actor& actor, int direction, int pixels);
    void wander(Actor& actor, const Sighting& seen);
    Point on_map(Point place) const { return {wrapped(place.x, map().width()), wrapped(place.y, map().height())}; }

    const Plan& plan_;
    int number_ = 0;
    std::map<std::array<int, 3>, int> changed_;  // by map, column and row
    std::vector<std::shared_ptr<Change>> recent_;
    Point goal_;
};

}  // namespace msx2kit::careless
