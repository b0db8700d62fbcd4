// Games with C of their own.
#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>

#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

using namespace sim::key;

MapCase write_game(const ScratchFolder& folder, const MapRules& rules, const std::string& c_code,
                   const std::string& more = "") {
    MapCase model(rules);
    model.write(folder.path(),
                "[[character]]\nname = 'other'\nimage = 'hero.png'\n[code]\nsources = ['main.c']\n" + more);
    write_text(folder / "main.c", "#include \"assets.h\"\n#include \"msx2kit.h\"\n" + c_code);
    return model;
}

int count_colour(const vdp::Frame& frame, vdp::Colour colour) {
    return static_cast<int>(std::ranges::count(frame.pixels, colour));
}

}  // namespace

TEST_CASE("every call does what the header says, and the same in all three ways") {
    const ScratchFolder folder;
    write_game(folder, {.edge = "clamp"}, read_text(source_folder() / "tests/game/calls.c"),
               "data = {counting = 'counting.bin'}\n[[picture]]\nimage = 'hero.png'\n");
    std::string counting;
    for (int n = 0; n < 20'000; ++n) counting += static_cast<char>(n % 251);
    write_text(folder / "counting.bin", counting);
    write_text(folder / "wait.txt", "800 -\n");
    const auto machine = start_game(folder.path(), false);
    for (int frame = 0; frame < 800; ++frame) machine->run_frame(0);
    INFO("the preview shows the number of the line that failed, plus two");
    CHECK(count_colour(machine->vdp().frame(), 0777) == 256 * 192);
    CHECK_THAT(msx2kit_ok({"verify", folder.path().string(), "--input", (folder / "wait.txt").string()}),
               Catch::Contains("the hardware check is clean"));
}

TEST_CASE("a tile that is changed while the map scrolls is right in every later frame") {
    const int speed = GENERATE(1, 2);
    const std::string movement = GENERATE("free", "grid");
    const bool on_z80 = GENERATE(false, true);
    const ScratchFolder folder;
    // Tiles are numbered as they first appear, so the game copies one from the map's corner.
    MapCase model = write_game(folder, {.movement = movement, .speed = speed, .patches = speed}, R"(
        void game_frame(void) {
            static uint16_t tick;
            if (++tick % 7 == 0) tile_set(4 + tick / 7 % 13, 4 + tick / 7 % 5, tile_get(0, 0));
        })");
    std::vector<sim::Keys> keys = model.walk(40);
    int modelled = 0;
    play_ticks(*start_game(folder.path(), on_z80), keys, [&](const vdp::Frame& frame, int ticks) {
        while (modelled < ticks) {
            model.press(keys[modelled]);
            if (++modelled % 7 == 0) model.copy_corner_tile(4 + modelled / 7 % 13, 4 + modelled / 7 % 5);
        }
        // A cell may have to wait for a step that has time for it.
        if (ticks % 7 < 3) return;
        if (const std::string wrong = difference(frame, model.picture()); !wrong.empty())
            FAIL("at speed " << speed << " after " << ticks << " ticks " << wrong);
    });
}

TEST_CASE("actors past eight on a line take turns, and none shows over the border") {
    const ScratchFolder folder;
    write_game(folder, {.edge = "clamp"}, R"(
        void game_start(void) {
            for (uint8_t n = 0; n != 16; ++n) actor_create(SHEET_OTHER, n, 6);
            camera_pan_to(8, 0);
        })");
    write_indexed_png(folder / "tiles.png", 16, 160, std::vector<std::uint8_t>(16 * 160, 3));
    write_indexed_png(folder / "hero.png", 16, 16, std::vector<std::uint8_t>(16 * 16, 15));
    std::array<int, 16> times_shown{};
    play_ticks(*start_game(folder.path(), GENERATE(false, true)), std::vector<sim::Keys>(72),
               [&](const vdp::Frame& frame, int ticks) {
                   const auto line = std::span(frame.pixels).subspan((24 + 100) * 320, 320);
                   REQUIRE(std::ranges::count(line.first(40), 0) + std::ranges::count(line.last(40), 0) == 80);
                   for (int n = 0; ticks > 8 && n < 16; ++n)
                       times_shown[n] += line[40 + std::min(16 * n, 239)] == shown_colour(15);
               });
    CHECK(std::ranges::min(times_shown) >= 28);
    CHECK(std::ranges::max(times_shown) <= 40);
}

TEST_CASE("a dialogue turns its pages, a menu gives the choice, and the map comes back exact") {
    const std::string font =
        GENERATE("", "[font]\nfile = '/usr/share/fonts/truetype/misaki/misaki_gothic.ttf'\nsize = 8\n");
    std::string speech;
    for (int n = 0; n < 9; ++n)
        speech += font.empty() ? "A rather long speech, café and all. " : "むかしむかし、あるところに勇者がいました。";
    const ScratchFolder folder;
    MapCase model = write_game(folder, {}, R"(
        static const Text choices[] = {STRING_ONE, STRING_TWO};
        void game_frame(void) {
            if (key_pressed(KEY_SPACE) && dialogue_choose(STRING_SPEECH, choices, 2) == 1) actor_face(PLAYER, LEFT);
        })",
                               fmt::format("{}[strings]\nspeech = '{}'\none = 'One'\ntwo = 'Two'\n", font, speech));
    const auto machine = start_game(folder.path(), GENERATE(false, true));
    const auto hold = [&](sim::Keys keys, int frames) {
        for (int frame = 0; frame < frames + 90; ++frame) machine->run_frame(frame < frames ? keys : 0);
        return machine->vdp().frame();
    };
    hold(0, 60);
    const vdp::Frame map = hold(right | up, 5), first_page = hold(space, 1), second_page = hold(space, 1);
    CHECK_FALSE(first_page == map);
    CHECK_FALSE(second_page == first_page);
    // Down moves the cursor, once the menu is there.
    for (int pages = 0; pages < 4; ++pages) {
        const vdp::Frame before = hold(0, 0);
        if (!(hold(down, 1) == before)) break;
        hold(space, 1);
    }
    for (int tick = 0; tick < 5; ++tick) model.press(right | up);
    CHECK(difference(map, model.picture()).empty());
    model.press(right), model.press(left);
    CHECK(difference(hold(space, 1), model.picture()).empty());
}

TEST_CASE("a map loads as quickly after a walk as the first does") {
    const ScratchFolder folder;
    write_game(folder, {}, "void game_frame(void) { if (key_pressed(KEY_SPACE)) map_load(MAP_FIELD, 1, 1); }");
    std::vector<sim::Keys> keys(23, up);
    keys.insert(keys.end(), {space, 0, 0, 0});
    CHECK(play_ticks(*start_game(folder.path(), GENERATE(false, true)), keys, [](const vdp::Frame&, int) {}).pauses <
          60);
}

TEST_CASE("a character that the font lacks is a build error") {
    const ScratchFolder folder;
    write_game(folder, {}, "", "[strings]\nhello = 'こ'\n");
    CHECK_THAT(msx2kit_fails({"gen", folder.path().string()}), Catch::Contains("lacks") && Catch::Contains("U+3053"));
}

TEST_CASE("a compiler's error points at the user's own file and line") {
    const ScratchFolder folder;
    write_game(folder, {}, "void game_frame(void) {\n    missing = 1;\n}\n");
    const std::string place = (folder / "main.c").string() + ":4";
    CHECK_THAT(msx2kit_fails({"build", folder.path().string()}), Catch::StartsWith(place));
    CHECK_THAT(msx2kit_fails({"preview", folder.path().string(), "--headless"}), Catch::Contains('\n' + place));
}

TEST_CASE("a crash in the game's C is reported, and a sanitizer finds an overrun") {
    const ScratchFolder folder;
    write_game(folder, {}, "void game_frame(void) { *(volatile char*)8 = 1; }\n");
    CHECK_THAT(msx2kit_fails({"preview", folder.path().string(), "--headless"}), Catch::Contains("main.c:3"));
    write_game(folder, {}, "static uint8_t bytes[4], at;\nvoid game_frame(void) { if (at < 5) bytes[at++] = 1; }\n");
    CHECK_THAT(msx2kit_fails({"preview", folder.path().string(), "--headless", "--sanitize"}),
               Catch::Contains("main.c:4"));
}

TEST_CASE("a game has 6 KB of RAM and over 64 KB of code, and an overflow says by how much") {
    const ScratchFolder folder;
    std::string code = "static uint8_t ram[6144];\n", calls;
    for (int n = 0; n < 12; ++n) {
        code += fmt::format("void f{0}(void) {{ __asm__(\".rept 6000\\nnop\\n.endm\"); ++ram[6143]; }}\n", n);
        calls += fmt::format("f{}(); ", n);
    }
    write_game(folder, {}, code + "void game_start(void) { " + calls + "screen_fill(0, 0, ram[6143], 1, 15); }\n");
    const auto machine = start_game(folder.path(), true);
    for (int frame = 0; frame < 150; ++frame) machine->run_frame(0);
    CHECK(count_colour(machine->vdp().frame(), shown_colour(15)) == 12);

    write_game(folder, {}, "uint8_t ram[12000];\n");
    CHECK_THAT(msx2kit_fails({"build", folder.path().string()}), Catch::Contains("bytes too many of variables in RAM"));
}

TEST_CASE("a game's own assembly is linked, and does nothing in the native preview") {
    const ScratchFolder folder;
    write_game_with_assembly(folder.path());
    const bool on_z80 = GENERATE(false, true);
    const auto machine = start_game(folder.path(), on_z80);
    for (int frame = 0; frame < 150; ++frame) machine->run_frame(0);
    CHECK(count_colour(machine->vdp().frame(), shown_colour(15)) == (on_z80 ? 42 : 0));
}

}  // namespace msx2kit::test
