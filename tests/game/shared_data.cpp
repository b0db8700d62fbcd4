// Equal data is stored once, and shows as if it were not.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <numeric>
#include <regex>

#include "asmgen/read/png.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/large_project.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

/// Puts a map of 250 tiles before a MapCase's. Its last ten are that one's first, backwards.
void add_first_map(const ScratchFolder& folder) {
    constexpr int tiles = 250, common = 10, area = 256;
    const asmgen::Image theirs = asmgen::parse_png(read_text(folder / "tiles.png"), "tiles.png");
    std::vector<std::uint8_t> sheet = Dice(7).bytes(tiles * area, 16);
    for (int at = 0; at < common * area; ++at)
        sheet[(tiles - 1 - at / area) * area + at % area] = theirs.pixels[at].entry;
    write_indexed_png(folder / "first.png", 16, 16 * tiles, sheet);
    std::vector<int> cells(tiles);
    std::iota(cells.begin(), cells.end(), 0);
    write_text(folder / "first.map", fmt::format("2 {0}\n0\n{1}\n{1}\n", tiles, fmt::join(cells, " ")));
    write_text(folder / "msx2kit.toml",
               "[[map]]\nfile = 'first.map'\ntiles = 'first.png'\n" + read_text(folder / "msx2kit.toml"));
}

int number_in(const std::string& report, const std::string& pattern) {
    std::smatch match;
    INFO(report);
    REQUIRE(std::regex_search(report, match, std::regex(pattern)));
    return std::stoi(match[1]);
}

}  // namespace

TEST_CASE("a map whose tiles lie among another's scrolls and changes exactly") {
    const auto [side, edge] =
        GENERATE(table<int, std::string>({{20, "clamp"}, {20, "default"}, {20, "wrap"}, {120, "default"}}));
    const bool on_z80 = GENERATE(false, true);
    CAPTURE(side, edge, on_z80);
    const ScratchFolder folder;
    MapCase model({.columns = side, .rows = side, .edge = edge, .tiles = 40, .has_walls = false});
    model.write(folder.path(), "[code]\nsources = ['main.c']\n");
    add_first_map(folder);
    write_text(folder / "main.c", R"(#include "assets.h"
        #include "msx2kit.h"
        void game_start(void) { map_load(MAP_FIELD, 1, 1); }
        void game_frame(void) { if (key_pressed(KEY_SPACE)) tile_set(5, 5, tile_get(0, 0)); })");
    constexpr int ticks_to_arrive = 4;
    std::vector<sim::Keys> keys(ticks_to_arrive, 0);
    keys.insert(keys.end(), 250, sim::key::right | sim::key::down);
    keys.push_back(sim::key::space);
    keys.insert(keys.end(), 250, sim::key::left | sim::key::up);
    int modelled = 0;
    play_ticks(*start_game(folder.path(), on_z80), keys, [&](const vdp::Frame& frame, int ticks) {
        if (ticks < ticks_to_arrive) return;
        // Loading a map shows a picture for which no keys were read, so the model follows as far as it must.
        for (; !(frame == model.picture()); ++modelled) {
            if (modelled == ticks) FAIL("after " << ticks << " ticks " << difference(frame, model.picture()));
            model.press(keys[modelled]);
            if (keys[modelled] == sim::key::space) model.copy_corner_tile(5, 5);
        }
    });
    CHECK(modelled > 490);
    if (!on_z80) return;
    const std::string report = msx2kit_ok({"build", folder.path().string(), "--sizes"});
    CHECK(number_in(report, R"((\d+)  shared by map first and map field)") >= 270 * 128);
    // One is the empty cell that tile_set can make.
    CHECK_THAT(report, Catch::Contains("Tiles: 251 of 2048, on the map first") && Catch::Contains("tiles 32128"));
}

TEST_CASE("100 maps, 100 characters and 2,000 lines of dialogue fit in 1 MB") {
    const ScratchFolder folder;
    const LargeProject project(folder.path(), GENERATE(false, true));
    const auto machine = start_game(folder.path(), true);
    CHECK(std::filesystem::file_size(folder / "game.rom") <= 1024 * 1024);

    for (int frame = 0; frame < 300; ++frame) machine->run_frame(0);
    const std::vector<std::uint8_t> wanted = project.pixels_of(99);
    constexpr int left = 20 * 16 + 8 - 120, top = 15 * 16 + 8 - 96;
    int wrong = 0;
    for (int y = 0; y < 192; ++y) {
        for (int x = 0; x < 240; ++x) {
            const bool is_player = x >= 112 && x < 128 && y >= 88 && y < 104;
            wrong += !is_player && machine->vdp().frame().pixels[(24 + y) * vdp::Frame::width + 40 + x] !=
                                       shown_colour(wanted[(top + y) * 16 * LargeProject::columns + left + x]);
        }
    }
    CHECK(wrong == 0);

    const std::string report = msx2kit_ok({"build", folder.path().string(), "--sizes"});
    const std::regex line(R"(\n *(\d+)  (?!in all))");
    int sum = 0;
    for (auto match = std::sregex_iterator(report.begin(), report.end(), line); match != std::sregex_iterator();
         ++match)
        sum += std::stoi((*match)[1]);
    CHECK(sum == number_in(report, R"((\d+) of tables)"));
    CHECK(number_in(report, R"((\d+)  strings)") < 2000 * 70 * 1.2);
    CHECK(number_in(report, R"((\d+)  character folk0\n)") == 8 * (3 + 2 * 64 + 3 + 4 * 64 + 8));
    CHECK_THAT(report, Catch::Contains("shared by map town0, map town1 and 98 more"));
}

}  // namespace msx2kit::test
