// Saves of the world, from one run to the next and from one build to the next.
#include <algorithm>
#include <catch2/catch.hpp>

#include "tests/support/flat_game.hpp"
#include "tests/support/frames.hpp"

namespace msx2kit::test {
namespace {

/// The first run changes both maps and saves in the middle of a step. Later ones continue, or whiten the screen if the
/// save is refused as another build's.
const std::string travelling_game = R"(
    static uint8_t gold;
    static bool continues;
    void game_after_title(void) {
        const uint8_t state = save_world_state(0, 1);
        continues = save_read_world(0, &gold, 1);
        if (continues || state == SAVE_EMPTY) return;
        if (state == SAVE_OTHER_BUILD && !gold) screen_fill(0, 0, 256, 192, 15);
        for (;;) game_wait(1);
    }
    void game_enter_map(uint8_t map) { 
        if (gold == 7 && map == MAP_CAVE && actor_sheet(follower_actor(0)) == SHEET_WALKER) actor_create(SHEET_BLOCK, 9, 9);
    }
    void game_start(void) {
        if (continues) return;
        tile_set(3, 9, 0), tile_set(5, 2, 1), tile_set(7, 2, 1), tile_set(8, 2, 0);
        map_load(MAP_CAVE, 5, 4);
        tile_set(14, 11, 3);
        follower_add(SHEET_WALKER);
        actor_walk(PLAYER, RIGHT);
        game_wait(3);
        gold = 7;
        save_write_world(0, &gold, 1);
    }
    void game_frame(void) { if (key_pressed(KEY_SPACE)) map_load(MAP_FIELD, 1, 1); })";

void run_frames(sim::Machine& machine, int frames, sim::Keys keys = 0) {
    while (frames-- > 0) machine.run_frame(keys);
}

std::unique_ptr<sim::Machine> start_with(const FlatGame& game, bool on_z80, const sim::SaveBytes& saves) {
    std::unique_ptr<sim::Machine> machine = game.start(on_z80);
    machine->set_saves(saves);
    run_frames(*machine, 170);
    return machine;
}

void replace_in(const std::filesystem::path& file, const std::string& old_text, const std::string& new_text) {
    std::string text = read_text(file);
    write_text(file, text.replace(text.find(old_text), old_text.size(), new_text));
}

FlatPicture cave_as_saved() {
    return FlatPicture::of_map(FlatGame::cave)
        .cell(14 * 16, 11 * 16, 0)
        .cell(6 * 16, 4 * 16, FlatGame::hero)
        .cell(9 * 16, 9 * 16, FlatGame::block);
}

}  // namespace

TEST_CASE("a saved world has its map, the player's place and the cells of every map, whichever mode wrote it") {
    const FlatGame game(travelling_game);
    const sim::SaveBytes saves = start_with(game, true, sim::blank_saves)->saves();
    CHECK((start_with(game, false, sim::blank_saves)->saves() == saves));
    for (const bool on_z80 : {false, true}) {
        const auto machine = start_with(game, on_z80, saves);
        CHECK_THAT(difference(machine->vdp().frame(), cave_as_saved().frame()), Catch::Equals(""));
        run_frames(*machine, 2, sim::key::space);
        run_frames(*machine, 70);
        FlatPicture field = FlatPicture::of_field().cell(3 * 16, 9 * 16, FlatGame::field);
        field.cell(5 * 16, 2 * 16, FlatGame::wall).cell(7 * 16, 2 * 16, FlatGame::wall);
        CHECK_THAT(difference(machine->vdp().frame(), field.frame()), Catch::Equals(""));
    }
}

TEST_CASE("a world from an earlier build loads rightly or is refused, and is kept") {
    struct Edit {
        std::string what, file, old_text, new_text;
        bool loads_by_default, loads_with_version;
    };
    const Edit edit =
        GENERATE(Edit{"a comment", "main.c", "static bool", "/* note */ static bool", true, true},
                 Edit{"a wall elsewhere", "field.map", "\n3\n00", "\n3\n01", false, true},
                 Edit{"a map before the others", "msx2kit.toml", "[[map]]",
                      "[[map]]\nname = 'new'\nfile = 'field.map'\ntiles = 'tiles.png'\n[[map]]", false, true},
                 Edit{"less room for cells", "msx2kit.toml", "[[map]]", "changed_cells = 3\n[[map]]", false, false});
    const bool has_version = GENERATE(false, true);
    INFO(edit.what << (has_version ? ", with a version" : ""));
    const FlatGame game(travelling_game, {.more = has_version ? "[save]\nversion = 2\n" : ""});
    const sim::SaveBytes saves = start_with(game, false, sim::blank_saves)->saves();
    replace_in(game.folder() / edit.file, edit.old_text, edit.new_text);
    const auto machine = start_with(game, false, saves);
    CHECK((machine->saves() == saves));
    const bool loads = difference(machine->vdp().frame(), cave_as_saved().frame()).empty();
    CHECK(loads == (has_version ? edit.loads_with_version : edit.loads_by_default));
    constexpr vdp::Colour white = 0x1FF;
    CHECK((std::ranges::count(machine->vdp().frame().pixels, white) == 256 * 192) == !loads);
}

}  // namespace msx2kit::test
