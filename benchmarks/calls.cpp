// What each call of msx2kit.h costs, in T-states.
#include <fmt/format.h>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::bench {
using namespace test;
namespace {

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

/// Timed in a second project, which has a story and a sheet for shots.
const std::vector<std::string> action_and_story_calls{
    "camera_dead_zone(32, 32)",
    "camera_lock(false, true)",
    "actor_sheet(2)",
    "actor_play(2, ANIMATION_WAVE)",
    "actor_is_playing(2)",
    "actor_fix_to_view(4, 8, 8)",
    "actor_set_velocity(2, 16, 0)",
    "actor_velocity_x(2)",
    "actor_velocity_y(2)",
    "actor_set_gravity(2, 3, 64)",
    "actor_blocked(2)",
    "shot_fire(SHEET_SHOT, 160, 100, 16, 0, 9)",
    "actor_set_group(2, 1)",
    "hits_between(1, 2)",
    "follower_add(SHEET_VILLAGER)",
    "follower_actor(0)",
    "follower_remove(0)",
    "story_stop()",
    "story_get(VARIABLE_GOLD)",
    "story_set(VARIABLE_GOLD, 5)",
    "story_value(VALUE_ANY, VARIABLE_GOLD)",
    "story_keep(bytes, 100)",
    "object_flag(OBJECT_VILLAGE_NEIGHBOUR)",
    "object_set_flag(OBJECT_VILLAGE_NEIGHBOUR, true)",
    "object_property(OBJECT_VILLAGE_NEIGHBOUR, OBJECT_PROPERTY_PRICE)"};

void time_each(const std::vector<std::string>& calls, const std::string& more_keys) {
    const ScratchFolder folder;
    msx2kit_ok({"new", folder.path().string()});
    write_text(folder / "msx2kit.toml", read_text(folder / "msx2kit.toml") +
                                            "ten = 'Ten letter'\nvalue = '{any}'\n[code.data]\nany = 'hero.png'\n"
                                            "[[music]]\nname = 'tune'\nmml = 'CDE'\n[[music]]\nname = 'other'\nmml = "
                                            "'EDC'\n[[sound]]\nname = 'beep'\nmml = 'C'\n" +
                                            more_keys);
    write_text(folder / "story.yarn", "title: Start\n---\n<<declare $gold = 0>>\n===\n");
    std::string village = read_text(folder / "village.tmx");
    write_text(folder / "village.tmx",
               village.insert(village.find("</properties>"), R"(<property name="price" type="int" value="3"/>)"));
    const std::string villager = "image = \"villager.png\"\n";
    std::string project = read_text(folder / "msx2kit.toml");
    write_text(folder / "msx2kit.toml",
               project.insert(project.find(villager) + villager.size(), "animations = { wave = [0, 1] }\n"));
    const auto name_of = [](const std::string& call) { return call.substr(0, call.find('(')); };
    std::string code =
                    "#include \"assets.h\"\n#include \"msx2kit.h\"\nstatic uint8_t bytes[100], tile;\nstatic char "
                    "letters[17];\n",
                start;
    for (const std::string& call : calls) {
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
    for (const std::string& call : calls) fmt::print("{:7} {}\n", worst_call(figures, "time_" + name_of(call)), call);
}

}  // namespace

void calls() {
    time_each(timed_calls, "");
    time_each(
        action_and_story_calls,
        "[[character]]\nname = 'shot'\nimage = 'villager.png'\nmax_sprites = 1\n[story]\nfiles = ['story.yarn']\n");
    fmt::print("{:7} a tick for each strolling actor in view\n", (busy_with_actors(6) - busy_with_actors(0)) / 6);
}

}  // namespace msx2kit::bench
