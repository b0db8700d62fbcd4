// The hooks that come before a map is shown.
#include <algorithm>
#include <catch2/catch.hpp>

#include "tests/support/flat_game.hpp"
#include "tests/support/frames.hpp"

namespace msx2kit::test {
namespace {

/// The pictures that a game shows in turn, without those of one colour.
std::vector<vdp::Frame> pictures_shown(sim::Machine& machine, int frames, int space_every = 0) {
    std::vector<vdp::Frame> pictures;
    for (int frame = 1; frame <= frames; ++frame) {
        machine.run_frame(space_every != 0 && frame >= space_every && frame % space_every < 3 ? sim::key::space : 0);
        const vdp::Frame& now = machine.vdp().frame();
        const bool is_blank = std::ranges::adjacent_find(now.pixels, std::not_equal_to{}) == now.pixels.end();
        if (!is_blank && frame > 20 && (pictures.empty() || pictures.back() != now)) pictures.push_back(now);
    }
    return pictures;
}

const vdp::Frame hero_in_cave = FlatPicture::of_map(FlatGame::cave).cell(80, 64, FlatGame::hero).frame();

}  // namespace

TEST_CASE("a menu after the title comes before any map, and the map that it loads is the first to show") {
    const bool has_title = GENERATE(false, true);
    const FlatGame game(
        R"(
        static const Text choices[] = {STRING_ONE, STRING_ONE};
        void game_after_title(void) {
            if (map_current() == NO_MAP && dialogue_choose(NO_TEXT, choices, 2) == 0) map_load(MAP_CAVE, 5, 4);
        })",
        {.more = std::string(has_title ? "[title]\nimage = 'walker.png'\n" : "") + "[strings]\none = 'New game'\n"});
    for (const bool on_z80 : {false, true}) {
        CAPTURE(has_title, on_z80);
        const std::vector<vdp::Frame> pictures = pictures_shown(*game.start(on_z80), 260, 50);
        REQUIRE(pictures.size() >= 2);
        CHECK(std::ranges::count(pictures, FlatPicture::of_field().frame()) == 0);
        CHECK_THAT(difference(pictures.back(), hero_in_cave), Catch::Equals(""));
    }
}

TEST_CASE("what game_enter_map changes is in the map's first frame") {
    const FlatGame game(R"(
        void game_enter_map(uint8_t map) {
            if (map != MAP_FIELD) return;
            tile_set(6, 2, tile_get(3, 9));
            actor_create(SHEET_BLOCK, 8, 3);
        }
        void game_after_title(void) { game_wait(25); })");
    const vdp::Frame changed =
        FlatPicture::of_field().cell(96, 32, FlatGame::wall).cell(128, 48, FlatGame::block).frame();
    for (const bool on_z80 : {false, true}) {
        const std::vector<vdp::Frame> pictures = pictures_shown(*game.start(on_z80), 120);
        REQUIRE(pictures.size() == 1);
        CHECK_THAT(difference(pictures[0], changed), Catch::Equals(""));
    }
}

TEST_CASE("game_enter_map may use the plain screen, open a window or load another map") {
    const FlatGame game(R"(
        static uint8_t visits;
        void game_enter_map(uint8_t map) {
            if (map == MAP_CAVE) {
                screen_fill(0, 0, 50, 50, 3);
                palette_set(2, 7, 0, 7);
                game_wait(3);
            } else {
                if (++visits == 1) dialogue_say(STRING_ONE);
                map_load(MAP_CAVE, 5, 4);
            }
        }
        void game_start(void) { map_load(MAP_FIELD, 1, 1); })",
                        {.more = "[strings]\none = 'Hello'\n"});
    for (const bool on_z80 : {false, true})
        CHECK_THAT(difference(pictures_shown(*game.start(on_z80), 260, 50).back(), hero_in_cave), Catch::Equals(""));
}

}  // namespace msx2kit::test
