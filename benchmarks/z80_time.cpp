// What the runtime costs the Z80, in T-states.
#include <fmt/format.h>

#include <algorithm>

#include "benchmarks/benchmarks.hpp"
#include "host-sim/input_script.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "toolchain/project.hpp"

namespace msx2kit::bench {
using namespace test;
namespace {

/// Diagonals of 1 to 20 frames.
std::string zigzag() {
    Dice dice(1);
    std::string script;
    for (int turn = 0; turn < 1000; ++turn)
        script += fmt::format("{} {}+{}\n", 1 + dice.below(20), dice.one_in(2) ? "left" : "right",
                              dice.one_in(2) ? "up" : "down");
    return script;
}

/// The mean of a frame in the starter project, with so many more characters strolling in view.
int busy_with_actors(int actors) {
    const ScratchFolder folder;
    msx2kit_ok({"new", folder.path().string()});
    write_text(
        folder / "main.c",
        fmt::format("#include \"assets.h\"\n#include \"msx2kit.h\"\nvoid game_start(void) {{ for (uint8_t n = 0; n "
                    "!= {}; ++n) actor_set(actor_create(SHEET_VILLAGER, 2 + 2 * n, 3 + n), ACTOR_WANDERS, 1); }}\n",
                    actors));
    return profile(folder.path(), "30 -\n2 space\n20 -\n2 space\n900 -", 300)["busy"]["mean"];
}

/// Each is called in a function of its own, named after it, with eight actors about and a tile changed.
const std::vector<std::string> timed_calls{"key_held(KEY_UP)",
                                           "key_pressed(KEY_UP)",
                                           "key_repeated(KEY_UP)",
                                           "keyboard_held(KEYBOARD_Z)",
                                           "keyboard_pressed(KEYBOARD_Z)",
                                           "joystick2_held(KEY_UP)",
                                           "joystick2_pressed(KEY_UP)",
                                           "map_current()",
                                           "tile_get(6, 5)",
                                           "tile_is_solid(6, 5)",
                                           "tile_class(6, 5)",
                                           "tile_property(6, 5, 1)",
                                           "tile_set(5, 6, tile)",
                                           "object_column(OBJECT_VILLAGE_NEIGHBOUR)",
                                           "object_row(OBJECT_VILLAGE_NEIGHBOUR)",
                                           "object_actor(OBJECT_VILLAGE_NEIGHBOUR)",
                                           "camera_follow(PLAYER)",
                                           "camera_pan_to(40, 40)",
                                           "camera_x()",
                                           "camera_y()",
                                           "actor_create(SHEET_VILLAGER, 9, 2)",
                                           "actor_remove(8)",
                                           "actor_place(2, 32, 32)",
                                           "actor_move(2, 1, 1)",
                                           "actor_walk(3, DOWN)",
                                           "actor_face(2, UP)",
                                           "actor_set_sheet(2, SHEET_VILLAGER)",
                                           "actor_set_speed(2, 1)",
                                           "actor_animate(2, ALWAYS)",
                                           "actor_set(2, ACTOR_HIDDEN, 0)",
                                           "actor_x(2)",
                                           "actor_y(2)",
                                           "actor_facing(2)",
                                           "actor_is_walking(2)",
                                           "actor_touches(2, 3)",
                                           "actor_in_front(PLAYER)",
                                           "camera_cut()",
                                           "text_colors(15, 0)",
                                           "random_seed(5)",
                                           "random_next()",
                                           "random_below(7)",
                                           "data_size(DATA_ANY)",
                                           "data_copy(bytes, DATA_ANY, 0, 100)",
                                           "data_at(DATA_ANY, 0)",
                                           "save_to_password(letters, bytes, 8)",
                                           "save_from_password(letters, bytes, 8)",
                                           "psg_write(8, 0)",
                                           "music_play(MUSIC_TUNE)",
                                           "music_jingle(MUSIC_TUNE)",
                                           "music_fade_out(4)",
                                           "music_playing()",
                                           "sound_play(SOUND_BEEP)",
                                           "music_stop()",
                                           "screen_fill(0, 0, 64, 64, 1)",
                                           "screen_print(0, 0, STRING_TEN)",
                                           "screen_print_ascii(0, 0, \"Ten letter\")",
                                           "screen_print_number(0, 0, 12345)",
                                           "dialogue_on_cancel(1)",
                                           "dialogue_portrait(NO_PORTRAIT)",
                                           "dialogue_speed(0)",
                                           "dialogue_blip(SOUND_BEEP)",
                                           "value_set_number(VALUE_ANY, 5)",
                                           "value_set_text(VALUE_ANY, STRING_TEN)",
                                           "value_set_name(VALUE_ANY, \"Aria\")",
                                           "window_print(0, 0, 0, STRING_TEN)",
                                           "window_print_name(0, 0, 0, \"Ten letter\")",
                                           "window_print_right(0, 100, 0, STRING_TEN)",
                                           "window_print_number(0, 100, 0, 12345)",
                                           "window_erase(0, 0, 0, 48, 12)",
                                           "window_clear(0)",
                                           "window_ink(0, 1)",
                                           "text_width(STRING_TEN, 208)",
                                           "text_lines(STRING_TEN, 208)",
                                           "text_name_width(\"Ten letter\")",
                                           "text_line_height()",
                                           "screen_actor_create(SHEET_VILLAGER, 40, 40)",
                                           "screen_actor_place(0x80, 50, 50)",
                                           "screen_actor_glide(0x80, 60, 60, 1)",
                                           "screen_actor_face(0x80, UP)",
                                           "screen_actor_animate(0x80, ALWAYS)",
                                           "screen_actor_play(0x80, ANIMATION_WAVE)",
                                           "screen_actor_hide(0x80, false)",
                                           "screen_actor_x(0x80)",
                                           "screen_actor_y(0x80)",
                                           "screen_actor_is_gliding(0x80)",
                                           "screen_actor_is_playing(0x80)",
                                           "screen_actor_remove(0x80)"};

}  // namespace

void fade() {
    const ScratchFolder folder;
    std::vector<std::uint8_t> pixels = Dice(1).bytes(152 * 40, 15);
    for (std::uint8_t& pixel : pixels) ++pixel;
    write_indexed_png(folder / "logo.png", 152, 40, pixels);
    write_text(folder / "msx2kit.toml", "[title]\nimage = 'logo.png'\n");
    const nlohmann::json fading = profile(folder.path(), "180 -", 20), resting = profile(folder.path(), "300 -", 250);
    fmt::print("The worst step: {} T-states. The loop's upkeep: {} a frame. The tables: {} bytes.\n",
               worst_call(fading, "fade_tick"), int{resting["busy"]["worst"]},
               toolchain::load_project(folder.path()).tables.size_in_bytes());
}

void scrolling() {
    fmt::print(
        "| Speed | Direction | Z80, mean | Z80, worst | Left to the game | Engine, worst | Missed frames "
        "|\n|---|---|--:|--:|--:|--:|--:|\n");
    for (const int speed : {1, 2}) {
        for (const std::string keys :
             {"-", "up", "down", "left", "right", "left+up", "left+down", "right+up", "right+down", "zigzag"}) {
            if (speed == 2 && (keys == "-" || keys.size() > 5)) continue;
            const ScratchFolder folder;
            MapCase({256, 256, "wrap", speed == 1 ? "free" : "grid", speed, 224, speed == 1 ? 1 : 8})
                .write(folder.path());
            const std::string project = read_text(folder / "msx2kit.toml");
            write_text(folder / "msx2kit.toml",
                       project.substr(0, project.find("solid")) + project.substr(project.find("[player]")));
            const nlohmann::json figures =
                profile(folder.path(), "150 -\n" + (keys == "zigzag" ? zigzag() : "2000 " + keys), 160);
            fmt::print("| {} | {} | {} | {} | {} | {} | {} |\n", speed, keys == "-" ? "standing" : keys,
                       int{figures["busy"]["mean"]}, int{figures["busy"]["worst"]}, int{figures["idle"]["worst"]},
                       int{figures["commands"]["worst"]}, figures["missed_frames"].size());
        }
    }
}

void speed_2() {
    fmt::print("| Patches | Missed at 60 Hz | At 50 Hz | Of frames |\n|---|--:|--:|--:|\n");
    for (const int patches : {8, 6, 4, 1}) {
        const ScratchFolder folder;
        const MapCase model({.movement = "grid", .speed = 2, .patches = patches});
        model.write(folder.path());
        const std::vector<sim::Keys> keys = model.walk(200);
        const auto missed = [&](int hz) {
            return profile(folder.path(), "150 -\n" + sim::format_input_script(keys), 150, hz)["missed_frames"].size();
        };
        fmt::print("| {0}x{0} | {1} | {2} | {3} |\n", patches, missed(60), missed(50), keys.size());
    }
}

void keys() {
    fmt::print("| Once a game has called | Each tick takes more |\n|---|--:|\n");
    const auto busy_after = [](const std::string& calls) -> int {
        const ScratchFolder folder;
        MapCase({}).write(folder.path(), "[code]\nsources = ['main.c']\n");
        write_text(folder / "main.c", "#include \"msx2kit.h\"\nvoid game_start(void) { " + calls + "; }\n");
        return profile(folder.path(), "300 -", 200)["busy"]["mean"];
    };
    const int base = busy_after("key_held(KEY_UP)");
    for (const char* calls : {"key_held(KEY_M)", "key_repeated(KEY_UP)", "keyboard_held(KEYBOARD_Z)",
                              "keyboard_held(KEYBOARD_Z), keyboard_held(KEYBOARD_F1)", "joystick2_held(KEY_UP)"})
        fmt::print("| `{}` | {} |\n", calls, busy_after(calls) - base);
}

void replayers() {
    fmt::print("| Replayer | Frames missed: up | left | left+up |\n|--:|--:|--:|--:|\n");
    for (const int t_states : {0, 3'000, 6'000, 12'000}) {
        const ScratchFolder folder;
        MapCase({.has_walls = false}).write(folder.path(), "[code]\nsources = ['replayer.s']\n");
        write_text(folder / "replayer.s",
                   fmt::format("_game_sound::\n ld bc, #{}\n1$: dec bc\n ld a, b\n or c\n jr nz, 1$\n ret\n",
                               1 + t_states / 30));
        std::string missed;
        for (const std::string keys : {"up", "left", "left+up"}) {
            const nlohmann::json figures = profile(folder.path(), "150 -\n1010 " + keys, 160);
            missed += fmt::format(" {} |", figures["missed_frames"].size());
        }
        fmt::print("| {} |{}\n", t_states, missed);
    }
}

void calls() {
    const ScratchFolder folder;
    msx2kit_ok({"new", folder.path().string()});
    write_text(folder / "msx2kit.toml", read_text(folder / "msx2kit.toml") +
                                            "ten = 'Ten letter'\nvalue = '{any}'\n[code.data]\nany = 'hero.png'\n"
                                            "[[music]]\nname = 'tune'\nmml = 'CDE'\n[[music]]\nname = 'other'\nmml = "
                                            "'EDC'\n[[sound]]\nname = 'beep'\nmml = 'C'\n");
    const std::string villager = "image = \"villager.png\"\n";
    std::string project = read_text(folder / "msx2kit.toml");
    write_text(folder / "msx2kit.toml",
               project.insert(project.find(villager) + villager.size(), "animations = { wave = [0, 1] }\n"));
    const auto name_of = [](const std::string& call) { return call.substr(0, call.find('(')); };
    std::string code =
                    "#include \"assets.h\"\n#include \"msx2kit.h\"\nstatic uint8_t bytes[100], tile;\nstatic char "
                    "letters[17];\n",
                start;
    for (const std::string& call : timed_calls) {
        code += fmt::format("void time_{}(void) {{ {}; }}\n", name_of(call), call);
        start += fmt::format("{}game_wait(1); time_{}();\n",
                             call.starts_with("screen_fill") ? "screen_clear(); window_open(0, 100, 128, 40); " : "",
                             name_of(call));
    }
    write_text(
        folder / "main.c",
        code +
            "void game_start(void) { for (uint8_t n = 0; n != 6; ++n) actor_create(SHEET_VILLAGER, 2 + 2 * n, 7);\n"
            "keyboard_held(KEYBOARD_Z); joystick2_held(KEY_UP); key_repeated(KEY_UP);\n"
            "tile = tile_get(0, 0); tile_set(5, 5, tile); music_play(MUSIC_OTHER); game_wait(5);\n" +
            start + "game_wait(1); }\n");
    const nlohmann::json figures = profile(folder.path(), "30 -\n2 space\n20 -\n2 space\n300 -", 0);
    for (const std::string& call : timed_calls)
        fmt::print("{:7} {}\n", worst_call(figures, "time_" + name_of(call)), call);
    fmt::print("{:7} a tick for each strolling actor in view\n", (busy_with_actors(6) - busy_with_actors(0)) / 6);
}

}  // namespace msx2kit::bench
