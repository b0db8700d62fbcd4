// Keys, from an input script to the game's C. These games answer by where they put the player.
#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <regex>
#include <set>

#include "host-sim/input_script.hpp"
#include "host-sim/rom/rom_machine.hpp"
#include "tests/support/flat_game.hpp"

namespace msx2kit::test {
namespace {

FlatGame game_that_tells(const std::string& each_tick) {
    return FlatGame(R"(
        static int16_t told;
        void game_start(void) { actor_set(PLAYER, ACTOR_STEERED, false), camera_pan_to(0, 0); }
        void game_frame(void) {)" +
                        each_tick + "actor_place(PLAYER, told, 16); }",
                    {.columns = 40});
}

std::unique_ptr<sim::Machine> started_and_settled(const FlatGame& game, bool on_z80) {
    auto machine = game.start(on_z80);
    machine->set_drawing(false);
    for (int frame = 0; frame < 150; ++frame) machine->run_frame(0);
    return machine;
}

int told_after(sim::Machine& machine, const std::string& script) {
    for (const sim::Keys keys : sim::parse_input_script(script, "")) machine.run_frame(keys);
    return machine.place().value_or(GamePlace{}).player_x;
}

}  // namespace

TEST_CASE("every key has the same name in a script as in C") {
    const FlatGame game =
        game_that_tells("for (uint8_t key = 0; key != KEYBOARD_KEYS; ++key) if (keyboard_held(key)) told = key + 1;");
    const auto machine = started_and_settled(game, GENERATE(false, true));
    const std::string header = read_text(source_folder() / "game/hardware/key_names.h");
    const std::regex constant(R"(KEYBOARD_(\w+),)");
    int number = 0;
    for (std::sregex_iterator name(header.begin(), header.end(), constant), end; name != end; ++name) {
        const std::string script = "5 " + name->str(1);
        CAPTURE(script);
        CHECK(told_after(*machine, script) == ++number);
        const std::vector<sim::Keys> keys = sim::parse_input_script(script, "");
        CHECK(sim::parse_input_script(sim::format_input_script(keys), "") == keys);
    }
    CHECK(number == 88);
}

TEST_CASE("the keyboard and joystick 1 give the same keys, and joystick 2 its own") {
    const FlatGame game = game_that_tells(R"(
        told = 0;
        for (uint8_t key = 1; key; key <<= 1) {
            if (key_held(key)) told += key;
            if (joystick2_held(key)) told += 300 + key;
        })");
    const auto machine = started_and_settled(game, GENERATE(false, true));
    const std::vector<std::pair<std::string, int>> meanings{
        {"space", 1},      {"trigger1", 1},     {"m", 2},
        {"esc", 2},        {"trigger2", 2},     {"return", 4},
        {"m+Enter", 6},    {"joy1_left", 16},   {"joy1_up", 32},
        {"joy1_down", 64}, {"joy1_right", 128}, {"home+insert+delete+n+tab", 0},
        {"joy2_a", 301},   {"joy2_b", 302},     {"joy2_left", 316},
        {"joy2_up", 332},  {"joy2_down", 364},  {"joy2_right+m", 430}};
    for (const auto& [keys, mask] : meanings) {
        CAPTURE(keys);
        CHECK(told_after(*machine, "4 " + keys) == mask);
    }
}

TEST_CASE("a mask of all bits, or of all but one, covers only the cursor keys and space") {
    const FlatGame game =
        game_that_tells("told = key_held(KEY_M) + 2 * key_held(0xFF) + 4 * key_held((uint8_t)~KEY_SPACE);");
    const auto machine = started_and_settled(game, GENERATE(false, true));
    CHECK(told_after(*machine, "4 m+return") == 1);
    CHECK(told_after(*machine, "4 space") == 2);
    CHECK(told_after(*machine, "4 up") == 6);
}

TEST_CASE("a held key repeats after 20 ticks, and then after every 5") {
    const FlatGame game = game_that_tells("told += key_repeated(KEY_DOWN);");
    const auto machine = started_and_settled(game, GENERATE(false, true));
    int total = 0;
    for (const auto& [frames, presses] : {std::pair{1, 1}, {20, 1}, {21, 2}, {25, 2}, {26, 3}, {61, 10}})
        CHECK(told_after(*machine, std::to_string(frames) + " down\n30 -") == (total += presses));
}

TEST_CASE("a press of one frame counts once, whatever the game is drawing") {
    const auto [key, is_pressed] = GENERATE(table<std::string, std::string>({{"space", "key_pressed(KEY_SPACE)"},
                                                                             {"trigger2", "key_pressed(KEY_M)"},
                                                                             {"f1", "keyboard_pressed(KEYBOARD_F1)"}}));
    const FlatGame game = game_that_tells("told += " + is_pressed + R"(;
        static uint8_t tick;
        if (++tick % 4 == 0) palette_fade_out(1), screen_clear(), map_show(), palette_fade_in(1);
        if (tick % 8 == 2) for (volatile uint16_t n = 0; n != 3000; ++n) continue;)");
    const bool on_z80 = GENERATE(false, true);
    CAPTURE(key, on_z80);
    const auto machine = started_and_settled(game, on_z80);
    for (int presses = 1; presses <= 10; ++presses)
        REQUIRE(told_after(*machine, "1 " + key + "\n" + std::to_string(130 + presses) + " -") == presses);
    // The second press begins and ends while a tick sees the key held.
    for (int presses = 12; presses <= 16; presses += 2)
        REQUIRE(told_after(*machine, fmt::format("200 {0}\n1 -\n1 {0}\n250 -", key)) == presses);
}

TEST_CASE("a tick reads only the rows of the keyboard that the game asks about") {
    const auto [question, rows] = GENERATE(table<std::string, std::multiset<int>>(
        {{"key_held(0xFF) + key_repeated(KEY_UP)", {8}},
         {"key_pressed(KEY_M)", {4, 7, 8}},
         {"keyboard_held(KEYBOARD_Z) + keyboard_held(KEYBOARD_X) + joystick2_held(KEY_UP)", {5, 8}}}));
    const FlatGame game = game_that_tells("told = " + question + ";");
    const auto machine = started_and_settled(game, true);
    std::multiset<int> selected;
    dynamic_cast<sim::RomMachine&>(*machine).run_frame(0, [&](const sim::Step& step) {
        if (step.port && step.port->write && step.port->port == 0xAA) selected.insert(step.port->value & 0x0F);
    });
    CHECK(selected == rows);
}

TEST_CASE("verify gives openMSX any key and both joysticks, and keeps a press made during a fade") {
    const FlatGame game(R"(
        void game_frame(void) {
            if (key_pressed(KEY_M)) actor_move(PLAYER, 3, 0);
            if (key_pressed(KEY_RETURN)) palette_fade_out(2), palette_fade_in(2);
            if (keyboard_held(KEYBOARD_PAD_5)) actor_move(PLAYER, 0, 1);
            if (joystick2_held(KEY_RIGHT | KEY_M)) actor_move(PLAYER, 1, 1);
            if (keyboard_pressed(KEYBOARD_F1)) for (;;) palette_set(0, 0, 0, 0);
        })",
                        {.movement = "free"});
    const auto script = game.folder() / "keys.txt";
    const std::string start = "70 -\n3 trigger2\n3 joy1_down\n3 esc+pad_5\n3 joy2_right\n3 joy2_b+m\n2 return\n9 -\n";
    write_text(script, start + "30 -");
    CHECK_THAT(msx2kit_ok({"verify", game.folder().string(), "--input", script.string()}),
               Catch::Contains("agree on all"));
    write_text(script, start + "1 f1\n30 -");
    CHECK_THAT(msx2kit_fails({"verify", game.folder().string(), "--input", script.string()}),
               Catch::Contains("stops ticking"));
}

}  // namespace msx2kit::test
