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

}  // namespace msx2kit::bench
