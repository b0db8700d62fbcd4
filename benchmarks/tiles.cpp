// What maps of many tiles, and many changed cells, cost the Z80.
#include <fmt/format.h>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::bench {
using namespace test;
namespace {

/// 400 frames each way, and then 500 random turns.
std::string long_walk(bool has_diagonals) {
    std::vector<std::string> headings{"right", "down", "left", "up"};
    if (has_diagonals) headings.insert(headings.end(), {"right+down", "left+down", "right+up", "left+up"});
    std::string script = "150 -\n";
    for (const std::string& heading : headings) script += "400 " + heading + '\n';
    Dice dice(1);
    for (int turn = 0; turn < 500; ++turn)
        script += fmt::format("{} {}\n", dice.one_of({1, 2, 5, 9, 17, 33}),
                              headings[dice.below(static_cast<int>(headings.size()))]);
    return script;
}

}  // namespace

void many_tiles() {
    fmt::print(
        "| Tiles | Walk | Z80, mean | Z80, worst | Left to the game | Frames missed |\n|--:|---|--:|--:|--:|--:|\n");
    for (const auto& [tiles, movement, speed] :
         {std::tuple{1000, "grid", 1}, {1000, "free", 1}, {2048, "free", 1}, {1000, "grid", 2}}) {
        const ScratchFolder folder;
        MapCase({128, 128, "wrap", movement, speed, tiles, 1, false}).write(folder.path());
        const nlohmann::json figures = profile(folder.path(), long_walk(movement == std::string("free")), 150);
        fmt::print("| {} | `{}`, speed {} | {} | {} | {} | {} of {} |\n", tiles, movement, speed,
                   int{figures["busy"]["mean"]}, int{figures["busy"]["worst"]}, int{figures["idle"]["worst"]},
                   figures["missed_frames"].size(), int{figures["frames"]});
    }
}

void changed_cells() {
    fmt::print("| Changed cells | `map_load`, frames | Z80, worst | Frames missed |\n|--:|--:|--:|--:|\n");
    for (const int rows : {0, 4, 25}) {
        const ScratchFolder folder;
        MapCase({.tiles = 200, .has_walls = false}).write(folder.path(), "[code]\nsources = ['main.c']\n");
        std::string project = read_text(folder / "msx2kit.toml");
        project.replace(project.find("solid"), std::string("solid").size(), "spare_tiles");
        write_text(folder / "msx2kit.toml", "changed_cells = 1000\n" + project);
        write_text(folder / "main.c", fmt::format(R"(#include "msx2kit.h"
            void game_start(void) {{ for (uint16_t cell = 0; cell != {}; ++cell) tile_set(cell % 40, cell / 40, 199); }}
            void game_frame(void) {{ if (key_pressed(KEY_SPACE)) map_load(0, 20, 12); }})",
                                                  40 * rows));
        const nlohmann::json load = profile(folder.path(), "600 -\n2 space\n150 -", 600),
                             walk = profile(folder.path(), "600 -\n500 left+down\n500 right+down", 600);
        fmt::print("| {} | {} | {} | {} |\n", 40 * rows, load["missed_frames"].size(), int{walk["busy"]["worst"]},
                   walk["missed_frames"].size());
    }
}

}  // namespace msx2kit::bench
