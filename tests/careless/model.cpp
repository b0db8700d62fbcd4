#include "tests/careless/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tests/careless/calls.hpp"

namespace msx2kit::careless {
namespace {

struct EndOfPlay {};

}  // namespace

void Model::play(int frames) {
    last_frame_ = frames;
    try {
        if (plan.has_title) {
            fade_picture_in(0);
            await_space();
        }
        const Box& start = plan.maps[0].things[0].cells;
        load_map(0, {start.x, start.y});
        run_hook(IN_GAME_START);
        for (;;) {
            end_tick();
            if (on_map && !is_covered()) {
                field.steer(held, pressed);
                advance_actors();
                react();
                tell_hits();
            }
            run_hook(IN_GAME_FRAME);
        }
    } catch (const EndOfPlay&) {  // NOLINT(bugprone-empty-catch): it may come in the middle of any call
    }
}

Event Model::await(Event::Kind kind) {
    show_drafts();
    Event event = trace_.take();
    for (; event.kind == Event::frame_shown; event = trace_.take()) {
        viewer_.see(*event.frame, tick);
        if (++frame == last_frame_) throw EndOfPlay{};
    }
    if (event.kind == Event::game_asked) ear.hear(event);
    if (event.kind == kind) return event;
    throw Fault(kind == Event::keys_read ? "the game goes on where a tick should pass"
                                         : "a tick passes where the game should go on");
}

const Event& Model::coming_question() {
    std::size_t ahead = 0;
    while (trace_.peek(ahead).kind != Event::game_asked) ++ahead;
    return trace_.peek(ahead);
}

void Model::end_tick(bool is_in_flux) {
    if (on_map) is_covered() ? field.end_tick() : field.glide();
    is_still_ = false;
    if (on_map && is_covered()) look_at_actors_anew();
    turn_cycles();
    is_in_flux ? show_drafts() : show();
    read_keys();
    if (is_in_flux) drafts_ = {drafts_.back()};
    if (!on_map) look_at_actors_anew(), stage.advance();
}

void Model::advance_actors() {
    // The actors have moved by the time that the game asks or reads keys again, unless a warp takes them away first.
    std::size_t ahead = 0;
    while (trace_.peek(ahead).kind == Event::frame_shown && trace_.peek(ahead + 1).map == field.number()) ++ahead;
    field.advance(trace_.peek(ahead).actors);
}

void Model::run_hook(int hook, int object) {
    constexpr std::size_t calls_kept = 30;
    Event event = await(Event::game_asked);
    if (event.news != hook || event.value != object)
        throw Fault(
            fmt::format("hook {} is called with {}, not hook {} with {}", event.news, event.value, hook, object));
    while (event.answer.call != none) {
        const Call& call = all_calls()[event.answer.call];
        const Arguments arguments = event.answer.arguments;
        if (last_calls.size() == calls_kept) last_calls.pop_front();
        last_calls.push_back(
            fmt::format("frame {}, tick {}, camera at ({}, {}): {}({})", frame, tick, field.camera.x, field.camera.y,
                        call.name, fmt::join(arguments.begin(), arguments.begin() + std::ssize(call.whims), ", ")));
        const std::uint16_t expected = call.model(*this, arguments);
        event = await(Event::game_asked);
        if (event.news != CALL_RETURNED) throw Fault("a hook is called from inside " + call.name);
        if (event.value != expected) throw Fault(fmt::format("{} gives {}, not {}", call.name, event.value, expected));
    }
}

void Model::react() {
    const Actor& player = field.player();
    if (player.step_left != 0 || !(player.traits & steered)) return;
    if (const Point cell = field.cell_under(player.place); std::exchange(field.last_cell, cell) != cell) {
        const int zone = field.zone_at(cell);
        if (zone != none && field.map().things[zone].kind != "sign") return set_off(zone);
    }
    const std::optional<Point> ahead = field.ahead(player, player.facing, cell_size);
    if (!(pressed & sim::key::space) || !ahead || talk()) return;
    const Point cell = field.cell_under(*ahead);
    const int zone = field.zone_at(cell);
    if (zone != none && (field.map().things[zone].kind == "sign" || field.is_solid(cell))) set_off(zone);
}

/// In any order, and 64 at most.
void Model::tell_hits() {
    field.test_hits();
    const bool are_too_many = field.hits.size() > 64;
    while (!field.hits.empty()) {
        const Event& next = coming_question();
        if (are_too_many && next.news != IN_GAME_HIT) return field.hits.clear();
        const auto told = field.hits.find({next.value >> 8, next.value & 0xFF});
        const auto [actor, other] = field.hits.extract(told != field.hits.end() ? told : field.hits.begin()).value();
        run_hook(IN_GAME_HIT, actor << 8 | other);
    }
}

/// Any of those in front may be the one that is addressed. An actor that code has made has nothing to say.
bool Model::talk() {
    const std::vector<int> near = field.in_front(field.player());
    if (near.empty()) return false;
    const Event& next = coming_question();
    const auto is_addressed = [&](int actor) {
        return next.news == IN_GAME_EVENT && next.value == field.number() * 256 + field.actors[actor].thing;
    };
    const auto addressed = std::ranges::find_if(near, is_addressed);
    if (addressed == near.end()) {
        if (std::ranges::any_of(near, [&](int actor) { return field.actors[actor].thing == none; })) return false;
        throw Fault("the character in front does not answer");
    }
    Actor& character = field.actors[*addressed];
    if (character.step_left == 0) character.facing = up - field.player().facing;
    if (field.map().things[character.thing].text != none) field.speaker = *addressed;
    set_off(character.thing);
    return true;
}

void Model::set_off(int thing) {
    const Thing& met = field.map().things[thing];
    const int object = field.number() * 256 + thing;
    pressed = 0;
    if (met.text != none) say(met.text);
    if (met.kind == "warp") return warp(met.to_map, 0, object);
    run_hook(IN_GAME_EVENT, object);
}

void Model::wait(int ticks) {
    for (is_still_ = false; ticks > 0; --ticks) {
        end_tick();
        if (on_map && !is_covered()) advance_actors();
    }
}

void Model::wait_for_space() {
    awaits_space = true;
    do wait(1);
    while (!(pressed & sim::key::space));
    awaits_space = false;
    pressed = 0;
}

void Model::load_map(int map, Point cell, std::optional<Point> exact_place) {
    if (map >= std::ssize(plan.maps)) return;
    leave_map();
    ear.follow(plan.maps[map].music);
    field.load(map, cell);
    if (exact_place) field.place(field.player(), *exact_place);
    cycled_frames_ = 0;
    set_by_hand_.reset();
    map_colours_ = colours_of(field.map().palette);
    map_colours_.border = map_colours_.paper;
    show_map();
}

void Model::show_map() {
    if (on_map) return;
    leave_map();
    show_blank();
    colours = map_colours_;
    show_blank();
    drafts_.clear();
    picture_ = nullptr;
    field.cut();
    on_map = true;
    is_still_ = false;
}

void Model::warp(int map, int thing, int cause) {
    constexpr int darkest = 7, frames_a_step = 2;
    const Box& cells = plan.maps[map].things[thing].cells;
    fade_palette(darkest, frames_a_step);
    load_map(map, {cells.x, cells.y});
    pressed = 0;
    if (cause != none) run_hook(IN_GAME_EVENT, cause);
    fade_palette(0, frames_a_step);
}

bool Model::set_tile(Point cell, int number) {
    if (!field.has(cell) || number >= std::ssize(field.map().tiles)) return false;
    is_still_ = false;
    return field.set_tile(cell, number, tick);
}

void Model::cut() {
    is_still_ = false;
    if (on_map && !is_covered()) field.cut();
}

const Thing* Model::find_thing(int object) const {
    const std::size_t map = object / 256, thing = object % 256;
    return map < plan.maps.size() && thing < plan.maps[map].things.size() ? &plan.maps[map].things[thing] : nullptr;
}

/// Games rely on the sequence, so it is fixed here: Marsaglia's xorshift by 7, 9 and 8.
int Model::random() {
    chance ^= chance << 7;
    chance ^= chance >> 9;
    chance ^= chance << 8;
    return chance;
}

}  // namespace msx2kit::careless
