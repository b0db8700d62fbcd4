// The model of a map in play: its cells, its actors and the camera. It knows nothing of time or of the screen.
#pragma once

#include <map>
#include <set>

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
    int animation = while_moving, frame = 0, ticks_left = 0;
    bool has_slid = false, is_tucked = false;
    const Animation* named = nullptr;  // then `frame` counts within that
    bool is_playing = false;
    std::optional<Point> fixed_at;
    Point velocity, sixteenths;
    int pull = 0, fastest = 0, blocked = 0, group = 0;
    int lag = 0;

    bool drifts() const { return velocity.x != 0 || (pull == 0 && velocity.y != 0); }
};

struct Shot {
    int sheet = none;
    Point middle, velocity, sixteenths;
    int life = 0, age = 0, facing = right, group = 0;
};

struct Follower {
    int sheet = 0, actor = no_actor;
    std::size_t at = 0;  // in the trail
};

struct Footprint {
    Point place;
    int facing = down, way = 0;  // in pixels, from the first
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
    void pan_to(Point place) { followed = none, goal_ = place, keeps_up_ = false; }
    void follow(int actor);
    /// What happens as the actors are drawn.
    void end_tick() { trail(), fly(); }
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
    const Sheet& sheet_of(const Actor& actor) const { return plan_.sheets[actor.sheet]; }
    void play(Actor& actor, int name) const;
    void stop_playing(Actor& actor) const;

    // Velocity, shots and hits: action.cpp.
    void set_velocity(Actor& actor, Point velocity, int pull);
    Shot* find_shot(int number);
    int fire(int sheet, Point place, Point velocity, int life);
    void set_group(int number, int group);
    void pair_groups(int group, int other);
    void test_hits();

    // Followers: followers.cpp.
    bool add_follower(int sheet);
    void remove_follower(int place);

    using Changes = std::map<std::array<int, 3>, int>;  // by map, column and row
    Changes changed;
    std::array<Actor, most_actors> actors;
    std::array<Shot, most_shots> shots;
    std::set<std::pair<int, int>> hits;  // that the game has yet to hear of
    std::vector<Follower> party;
    Point slack;
    bool is_locked_across = false, is_locked_down = false;
    Point camera, last_cell;
    int followed = 0, speaker = none;

private:
    int layers_missing_from(const std::vector<Figure>& figures) const;
    void aim();
    bool is_in_the_way(const Actor& other, Point place) const;
    bool is_open(const Actor& actor, int direction, int pixels) const;
    bool slide(Actor& actor, int direction, int pixels);
    void wander(Actor& actor, const Sighting& seen);
    void animate(Actor& actor, bool moves) const;
    std::optional<Point> corner_in_view(Point place) const;
    void hide_under_roofs(Cell& image, Point corner) const;
    void add_figures(View& view, int number, const Sheet& sheet, int frame, Point place, bool is_fixed) const;
    bool is_wall(Point pixel) const;
    bool slip(Actor& actor, Point by) const;
    void drift(Actor& actor) const;
    bool fly(Shot& shot) const;
    void fly();
    void forget_hits(int number);
    void start_trail();
    void appear(Follower& follower);
    void stand(const Follower& follower);
    int way_from_trail() const;
    void gather();
    void trail();
    void tuck_in();
    Point on_map(Point place) const { return {wrapped(place.x, map().width()), wrapped(place.y, map().height())}; }

    const Plan& plan_;
    int number_ = 0;
    std::vector<std::shared_ptr<Change>> recent_;
    std::vector<Figure> last_figures_;
    Point goal_;
    bool keeps_up_ = true, has_advanced_ = false;
    std::vector<std::pair<int, int>> rules_;
    std::vector<Footprint> trail_;
};

}  // namespace msx2kit::careless
