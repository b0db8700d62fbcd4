// To add a call, add a line: its name, how often it is made, its arguments, and what the docs say that it does.
#include "tests/careless/calls.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tests/careless/whims.hpp"

namespace msx2kit::careless {
namespace {

using namespace whim;

/// For a call whose first argument is an actor. It gives 0 if that names none.
template <typename Effect>
auto with_actor(Effect effect) {
    return [=](Model& m, A a) {
        Actor* subject = m.field.find(a[0]);
        if constexpr (std::is_void_v<decltype(effect(m.field, *subject, a))>) {
            if (subject != nullptr) effect(m.field, *subject, a);
        } else {
            return subject != nullptr ? static_cast<int>(effect(m.field, *subject, a)) : 0;
        }
    };
}

int object_actor(Model& m, A a) {
    for (int number = 0; number < most_actors && a[0] / 256 == m.field.number(); ++number)
        if (m.field.actors[number].exists && m.field.actors[number].thing == a[0] % 256) return number;
    return no_actor;
}

int actor_in_front(Model& m, A a) {
    const std::vector<int> found = m.field.find(a[0]) ? m.field.in_front(m.field.actors[a[0]]) : std::vector<int>{};
    if (found.empty()) return no_actor;
    return std::ranges::count(found, m.coming_result()) != 0 ? m.coming_result() : found.front();
}

void actor_animate(Model& m, A a) {
    Actor* subject = m.field.find(a[0]);
    if (subject == nullptr || (a[1] < always && a[1] >= m.plan.sheets[subject->sheet].frames)) return;
    m.field.stop_playing(*subject);
    subject->animation = a[1];
    if (a[1] < always) subject->frame = a[1];
}

int actor_along(Model& m, int number, int Point::*axis) {
    if (const Shot* shot = m.field.find_shot(number)) return shot->middle.*axis - cell_size / 2;
    return m.field.find(number) != nullptr ? m.field.find(number)->place.*axis : 0;
}

int actor_sheet(Model& m, A a) {
    if (const Shot* shot = m.field.find_shot(a[0])) return shot->sheet;
    return m.field.find(a[0]) != nullptr ? m.field.find(a[0])->sheet : 0xFF;
}

// These are the twins of helpers in game.c.

std::string letters(int first, int count) {
    std::string line;
    for (int code = first; code < first + count; ++code) line += static_cast<char>(code);
    return line;
}

int data_byte(const Model& m, int file, int at, int otherwise) {
    return file < std::ssize(m.plan.data) && at < std::ssize(m.plan.data[file]) ? m.plan.data[file][at] : otherwise;
}

int tile_there(Model& m, A a) {
    return m.field.has({a[0], a[1]}) ? m.field.tile({a[0], a[1]}) : 0;
}

int sum_of_copy(Model& m, A a) {
    std::uint16_t sum = 0;
    for (int n = 0; n < 24; ++n) sum = 2 * sum + (n < a[2] ? data_byte(m, a[0], a[1] + n, 1) : 1);
    return sum;
}

std::vector<Call> list_calls() {
    const Whim keys = among({0, 0x01, 0x02, 0x04, 0x10, 0x20, 0x40, 0x80, 0xF1, 0xF7, 0xFE, 0xFF}),
               key = among({0, KEYBOARD_M, KEYBOARD_Z, KEYBOARD_LEFT, KEYBOARD_PAD_PERIOD, KEYBOARD_KEYS, 255}),
               music = among({0, 1, 2, 3, 4, 5, 255}), entry = below(17), level = below(8), across = below(256),
               along = among({0, 1, 50, 101, 180, 191, 192, 255}), group = among({0, 1, 1, 2, 2, 15, 16}),
               distance = among({0, 0, 1, -1, 2, -3, 15, 16, -17, 40, 127, -128});
    const Whim slot = among({0, 0, 0, 0, 1, 2, 3, 255}), size = among({4, 4, 4, 4, 4, 0, 300, 2001});
    // clang-format off
    return {
        {"game_wait", often, {among({0, 1, 2, 9})}, [](Model& m, A a) { m.wait(a[0]); }},
        {"game_wait_for_space", seldom, {}, [](Model& m, A) { m.wait_for_space(); }},
        {"key_held", often, {keys}, [](Model& m, A a) { return m.key_held(a[0]); }},
        {"key_pressed", often, {keys}, [](Model& m, A a) { return m.key_pressed(a[0]); }},
        {"key_repeated", often, {keys}, [](Model& m, A a) { return m.key_repeated(a[0]); }},
        {"keyboard_held", often, {key}, [](Model& m, A a) { return m.keyboard(a[0], false); }},
        {"keyboard_pressed", often, {key}, [](Model& m, A a) { return m.keyboard(a[0], true); }},
        {"joystick2_held", seldom, {keys}, [](Model& m, A a) { return m.joystick2(a[0], false); }},
        {"joystick2_pressed", seldom, {keys}, [](Model& m, A a) { return m.joystick2(a[0], true); }},

        {"map_load", rare, {map, column, row}, [](Model& m, A a) { m.load_map(a[0], {a[1], a[2]}); }},
        {"map_warp", rare, {object}, [](Model& m, A a) { if (m.find_thing(a[0])) m.warp(a[0] / 256, a[0] % 256); }},
        {"map_show", seldom, {}, [](Model& m, A) { m.show_map(); }},
        {"map_current", seldom, {}, [](Model& m, A) { return m.field.number(); }},
        {"tile_get", often, {column, row}, tile_there},
        {"tile_class", seldom, {column, row}, [](Model& m, A a) { return class_of_tile(tile_there(m, a)); }},
        {"tile_property", often, {column, row, among({1, 1, 1, 2, 0xFFFF})}, [](Model& m, A a) {
            return a[2] == 1 ? property_of_tile(tile_there(m, a)) : 0; }},
        {"tile_is_solid", often, {column, row}, [](Model& m, A a) { return m.field.is_solid({a[0], a[1]}); }},
        {"tile_set", very_often, {column, row, tile}, [](Model& m, A a) { return m.set_tile({a[0], a[1]}, a[2]); }},
        {"object_column", seldom, {object}, [](Model& m, A a) { return m.find_thing(a[0]) ? m.find_thing(a[0])->cells.x : 0; }},
        {"object_row", seldom, {object}, [](Model& m, A a) { return m.find_thing(a[0]) ? m.find_thing(a[0])->cells.y : 0; }},
        {"object_actor", often, {object}, object_actor},

        {"camera_follow", often, {mostly_player}, [](Model& m, A a) { m.field.follow(a[0]); }},
        {"camera_pan_to", often, {x, y}, [](Model& m, A a) { m.field.pan_to({a[0], a[1]}); }},
        {"camera_cut", seldom, {}, [](Model& m, A) { m.cut(); }},
        {"camera_dead_zone", seldom, {among({0, 0, 1, 33, 192, 193}), among({0, 0, 16, 128, 129})}, [](Model& m, A a) {
            if (a[0] <= 192 && a[1] <= 128) m.field.slack = {a[0] / 2, a[1] / 2}; }},
        {"camera_lock", seldom, {among({0, 0, 0, 1}), among({0, 0, 1})}, [](Model& m, A a) {
            m.field.is_locked_across = a[0] != 0, m.field.is_locked_down = a[1] != 0; }},
        {"camera_x", often, {}, [](Model& m, A) { return m.field.camera.x; }},
        {"camera_y", often, {}, [](Model& m, A) { return m.field.camera.y; }},

        {"actor_create", often, {sheet, column, row}, [](Model& m, A a) { return m.field.create(a[0], {a[1], a[2]}); }},
        {"actor_remove", often, {actor_or_shot}, [](Model& m, A a) { m.field.remove(a[0]); }},
        {"actor_place", often, {actor, x, y}, with_actor([](Field& f, Actor& it, A a) { f.place(it, {a[1], a[2]}); })},
        {"actor_walk", very_often, {actor, direction}, with_actor([](Field& f, Actor& it, A a) { return f.walk(it, a[1]); })},
        {"actor_move", often, {actor, distance, distance}, with_actor([](Field& f, Actor& it, A a) {
            return f.move(it, {a[1], a[2]}); })},
        {"actor_face", often, {actor, direction}, with_actor([](Field&, Actor& it, A a) {
            if (a[1] <= up && it.step_left == 0) it.facing = a[1]; })},
        {"actor_set_sheet", often, {actor, sheet}, with_actor([](Field& f, Actor& it, A a) {
            if (f.has_sheet(a[1])) it.sheet = a[1], f.stop_playing(it), it.frame = 0; })},
        {"actor_set_speed", often, {actor, among({0, 1, 1, 2, 2, 3, 7, 16, 17})}, with_actor([](Field&, Actor& it, A a) {
            if (a[1] >= 1 && a[1] <= 16) it.speed = a[1]; })},
        {"actor_animate", often, {actor, among({0, 1, 2, 3, 0xFD, always, while_moving})}, actor_animate},
        {"actor_set", often, {actor, among({hidden, solid, collides, wanders, steered, steered, 0, 0xE0, 0xFF}), among({0, 1, 1})},
            with_actor([](Field&, Actor& it, A a) { it.traits = a[2] ? it.traits | a[1] : it.traits & ~a[1]; })},
        {"actor_x", often, {actor_or_shot}, [](Model& m, A a) { return actor_along(m, a[0], &Point::x); }},
        {"actor_y", often, {actor_or_shot}, [](Model& m, A a) { return actor_along(m, a[0], &Point::y); }},
        {"actor_sheet", often, {actor_or_shot}, actor_sheet},
        {"actor_facing", often, {actor}, with_actor([](Field&, Actor& it, A) { return it.facing; })},
        {"actor_is_walking", often, {actor}, with_actor([](Field&, Actor& it, A) { return it.step_left != 0; })},
        {"actor_touches", often, {actor, actor}, with_actor([](Field& f, Actor& it, A a) {
            return f.find(a[1]) && f.touch(it.place, f.find(a[1])->place); })},
        {"actor_in_front", often, {actor}, actor_in_front},
        {"actor_play", often, {actor, among({0, 0, 1, 1, 2, 0xFF})}, with_actor([](Field& f, Actor& it, A a) { f.play(it, a[1]); })},
        {"actor_is_playing", often, {actor}, with_actor([](Field&, Actor& it, A) { return it.is_playing; })},
        {"actor_fix_to_view", seldom, {actor, across, along}, with_actor([](Field&, Actor& it, A a) {
            if (!std::exchange(it.fixed_at, Point{a[1], a[2]})) it.traits &= ~solid; })},

        {"actor_set_velocity", very_often, {actor, velocity, velocity}, with_actor([](Field& f, Actor& it, A a) {
            f.set_velocity(it, {a[1], a[2]}, it.pull); })},
        {"actor_velocity_x", often, {actor}, with_actor([](Field&, Actor& it, A) { return it.velocity.x; })},
        {"actor_velocity_y", often, {actor}, with_actor([](Field&, Actor& it, A) { return it.velocity.y; })},
        {"actor_set_gravity", often, {actor, among({0, 1, 4, 4, 15, 16}), among({0, 17, 64, 64, 255})},
            with_actor([](Field& f, Actor& it, A a) {
            if (a[1] < 16) it.fastest = std::min(a[2], 240), f.set_velocity(it, it.velocity, a[1]); })},
        {"actor_blocked", very_often, {actor}, with_actor([](Field&, Actor& it, A) { return it.blocked; })},
        {"shot_fire", very_often, {shot_sheet, x, y, velocity, velocity, among({0, 1, 9, 40, 40, 255})}, [](Model& m, A a) {
            return m.field.fire(a[0], {a[1], a[2]}, {a[3], a[4]}, a[5]); }},
        {"actor_set_group", very_often, {actor_or_shot, group}, [](Model& m, A a) { m.field.set_group(a[0], a[1]); }},
        {"hits_between", often, {group, group}, [](Model& m, A a) { m.field.pair_groups(a[0], a[1]); }},
        {"follower_add", seldom, {sheet}, [](Model& m, A a) { return m.field.add_follower(a[0]); }},
        {"follower_remove", seldom, {below(5)}, [](Model& m, A a) { m.field.remove_follower(a[0]); }},
        {"follower_actor", often, {below(5)}, [](Model& m, A a) {
            return a[0] < std::ssize(m.field.party) ? m.field.party[a[0]].actor : no_actor; }},

        {"screen_clear", rare, {}, [](Model& m, A) { m.clear(); }},
        {"picture_show", rare, {picture}, [](Model& m, A a) { m.show_picture(a[0]); }},
        {"picture_fade_in", rare, {picture}, [](Model& m, A a) { m.fade_picture_in(a[0]); }},
        {"picture_fade_out", rare, {}, [](Model& m, A) { m.fade_picture_out(); }},
        {"screen_fill", rare, {across, along, among({0, 1, 2, 3, 77, 256, 0xFFFF}), along, entry}, [](Model& m, A a) {
            if (a[4] < 16) m.fill_screen({a[0], a[1], a[2], a[3]}, a[4]); }},
        {"screen_print", rare, {across, along, text}, [](Model& m, A a) {
            if (a[2] < std::ssize(m.plan.strings)) m.print({a[0], a[1]}, characters_in(m.lines_of(m.spelled(a[2]), 208))); }},
        {"screen_print_ascii", rare, {across, along, among({1, 30, 65, 120, 190}), among({0, 1, 9, 63})}, [](Model& m, A a) {
            m.print({a[0], a[1]}, {letters(a[2], a[3])}); }, "screen_print_ascii(a, b, letters(c, d))"},
        {"screen_print_number", rare, {across, along, among({0, 9, 10, 32'768, 65'535})}, [](Model& m, A a) {
            m.print({a[0], a[1]}, {std::to_string(a[2])}); }},

        {"picture_draw", seldom, {picture, picture_x, picture_y}, [](Model& m, A a) { m.draw_picture(a[0], {a[1], a[2]}); }},
        {"picture_erase", seldom, {picture, picture_x, picture_y}, [](Model& m, A a) { m.erase_picture(a[0], {a[1], a[2]}); }},
        {"picture_erase_all", seldom, {}, [](Model& m, A) { m.erase_pictures(); }},
        {"picture_seep_in", rare, {picture, picture_x, picture_y, below(3)}, [](Model& m, A a) {
            m.draw_picture(a[0], {a[1], a[2]}, a[3]); }},
        {"picture_seep_out", rare, {picture, picture_x, picture_y, below(3)}, [](Model& m, A a) {
            m.erase_picture(a[0], {a[1], a[2]}, a[3]); }},
        {"screen_shake", seldom, {below(10), below(10), below(8)}, [](Model& m, A a) { m.shake({a[0], a[1]}, a[2]); }},
        {"screen_flash", seldom, {level, level, level, below(4)}, [](Model& m, A a) { m.flash(a[0] << 6 | a[1] << 3 | a[2], a[3]); }},

        {"text_colors", seldom, {entry, entry}, [](Model& m, A a) {
            if (a[0] < 16 && a[1] < 16) m.colours.ink = a[0], m.colours.paper = a[1]; }},
        {"bar_set", very_often, {below(9), among({0, 1, 2, 3, 7, 8, 70, 99, 100, 500, 999, 1'000, 9'999, 65'535})}, [](Model& m, A a) {
            m.bar.set(a[0], a[1]), m.show_bar(); }},
        {"bar_print", often, {among({2, 2, 2, 0, 7, 255}), among({1, 30, 65, 84, 120, 190}), among({0, 1, 8, 63})}, [](Model& m, A a) {
            m.bar.print(a[0], letters(a[1], a[2])), m.show_bar(); }, "bar_print(a, letters(b, c))"},
        {"palette_set", often, {entry, level, level, level}, [](Model& m, A a) {
            if (a[0] < 16) m.set_colour(a[0], a[1] << 6 | a[2] << 3 | a[3]); }},
        {"palette_fade_out", rare, {below(4)}, [](Model& m, A a) { m.fade_palette(7, a[0]); }},
        {"palette_fade_in", often, {below(4)}, [](Model& m, A a) { m.fade_palette(0, a[0]); }},

        {"random_seed", seldom, {among({0, 1, 12'345, 0xFFFF})}, [](Model& m, A a) { m.chance = a[0] != 0 ? a[0] : 0xACE1; }},
        {"random_next", seldom, {}, [](Model& m, A) { return m.random(); }},
        {"random_below", seldom, {below(256)}, [](Model& m, A a) { return a[0] != 0 ? m.random() % a[0] : 0; }},

        {"data_size", seldom, {whim::data}, [](Model& m, A a) {
            return a[0] < std::ssize(m.plan.data) ? static_cast<int>(m.plan.data[a[0]].size()) : 0; }},
        {"data_copy", often, {whim::data, offset, below(25)}, sum_of_copy, "sum_of_copy(a, b, c)"},
        {"data_at", often, {whim::data, offset}, [](Model& m, A a) { return data_byte(m, a[0], a[1], 0xFFFF); },
            "byte_at(data_at(a, b))"},

        {"music_play", often, {music}, [](Model& m, A a) { m.ear.play(a[0]); }},
        {"music_jingle", often, {music}, [](Model& m, A a) { m.ear.jingle(a[0]); }},
        {"music_fade_out", seldom, {among({0, 1, 1, 4, 255})}, [](Model& m, A a) { m.ear.fade_out(a[0]); }},
        {"music_stop", seldom, {}, [](Model& m, A) { m.ear.stop(); }},
        {"music_playing", often, {}, [](Model& m, A) { return m.ear.playing(m.coming_result()); }},
        {"sound_play", often, {among({0, 1, 2, 3, 255})}, [](Model& m, A a) { m.ear.sound(a[0]); }},

        {"save_write", seldom, {slot, below(256), size}, [](Model& m, A a) { return m.saves.write(m, a[0], a[1], a[2]); },
            "save_write(a, ramp(b, c), c)"},
        {"save_read", seldom, {slot, size}, [](Model& m, A a) { return m.saves.read(m, a[0], a[1]); },
            "sum_if(save_read(a, spoiled(), b), b)"},
        {"save_slot_state", rare, {slot, size}, [](Model& m, A a) { return m.saves.state(m, a[0], a[1]); }},
        {"save_erase", rare, {slot}, [](Model& m, A a) { return m.saves.erase(m, a[0]); }},
        {"save_write_world", seldom, {slot, below(256), among({4, 4, 4, 0, 2001})}, [](Model& m, A a) {
            return m.saves.write_world(m, a[0], a[1], a[2]); }, "save_write_world(a, ramp(b, c), c)"},
        {"save_read_world", seldom, {slot, size}, [](Model& m, A a) { return m.saves.read_world(m, a[0], a[1]); },
            "sum_if(save_read_world(a, spoiled(), b), b)"},
        {"save_world_state", rare, {slot, size}, [](Model& m, A a) { return m.saves.state(m, a[0], a[1]); }},
        {"save_to_password", rare, {below(20)}, [](Model&, A a) { return a[0] >= 1 && a[0] <= 18; },
            "save_to_password(password, saved, a)"},
        {"save_from_password", rare, {below(256), below(20), below(40)}, [](Model&, A a) {
            return a[1] >= 1 && a[1] <= 18 && 5 * a[2] >= 8 * a[1] + 16 ? sum_of_ramp(a[0], a[1]) : 0; },
            "through_password(a, b, c)"},
        {"save_ask_password", rare, {text, text, among({0, 1, 1, 19})}, [](Model& m, A a) { return ask_password(m, a[0], a[1], a[2]); },
            "save_ask_password(a, b, saved, c)"},

        {"psg_write", seldom, {among({6, 7, 7, 10, 13, 14, 15, 255}), below(256)}, [](Model& m, A a) { m.ear.write(a[0], a[1]); }},
        {"vdp_take", seldom, {}, [](Model& m, A) { m.hold_still(); }},

        // Not of the header: a slow frame function.
        {"dawdle", often, {among({50, 150, 300, 900})}, [](Model&, A) {}},
    };
    // clang-format on
}

}  // namespace

const std::vector<Call>& all_calls() {
    static const std::vector<Call> calls = [] {
        std::vector<Call> all = list_calls();
        std::ranges::copy(list_window_calls(), std::back_inserter(all));
        std::ranges::copy(list_stage_calls(), std::back_inserter(all));
        std::ranges::copy(list_story_calls(), std::back_inserter(all));
        return all;
    }();
    return calls;
}

std::string calls_in_c() {
    std::string cases;
    for (int number = 0; const Call& call : all_calls()) {
        const std::string arguments =
            std::string("a, b, c, d, e, f").substr(0, call.whims.empty() ? 0 : 3 * call.whims.size() - 2);
        const std::string code = call.code.empty() ? fmt::format("{}({})", call.name, arguments) : call.code;
        cases +=
            fmt::format("case {}: {}\n", number++, call.has_result ? "return " + code + ";" : code + "; return 0;");
    }
    return cases;
}

}  // namespace msx2kit::careless
