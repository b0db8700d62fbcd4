// What maps of many tiles, and many changed cells, cost the Z80.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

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

void loading() {
    fmt::print("| Tiles | `map_show` | `map_load` | From a moving map | Then frozen |\n|--:|--:|--:|--:|--:|\n");
    for (const int tiles : {16, 64, 128, 240}) {
        const ScratchFolder folder;
        MapCase({.columns = 64, .rows = 64, .tiles = tiles}).write(folder.path(), "[code]\nsources = ['main.c']\n");
        // A register of the PSG tells which call was the last.
        write_text(folder / "main.c", R"(#include "msx2kit.h"
            static void pan(void) {
                game_wait(1), camera_pan_to(camera_x() + 100, camera_y()), game_wait(40), psg_write(0, 0);
            }
            void game_start(void) {
                game_wait(5), psg_write(0, 1), map_load(0, 20, 20), pan();
                camera_pan_to(camera_x() & ~15, camera_y()), game_wait(40), screen_clear();
                game_wait(5), psg_write(0, 2), map_show(), pan();
                screen_clear();
                game_wait(5), psg_write(0, 3), map_load(0, 20, 20), pan();
            })");
        const auto machine = start_game(folder.path(), true);
        std::array<int, 4> until_shown{}, standing{}, since_call{};
        bool was_blank = false;
        for (int frame = 0; frame < 500; ++frame) {
            const vdp::Frame before = machine->vdp().frame();
            machine->run_frame(0);
            const auto& pixels = machine->vdp().frame().pixels;
            const int call = machine->sound().after.psg[0];
            const bool is_blank = std::ranges::count(pixels, pixels.front()) == std::ssize(pixels);
            if (was_blank && !is_blank) until_shown[call] = since_call[call] - 1;  // it came at a frame's end
            if (until_shown[call] && pixels == before.pixels) ++standing[call];
            ++since_call[call], was_blank = is_blank;
        }
        fmt::print("| {} | {} | {} | {} | {} |\n", tiles, until_shown[2], until_shown[3], until_shown[1],
                   *std::max_element(standing.begin() + 1, standing.end()));
    }
}

}  // namespace msx2kit::bench
