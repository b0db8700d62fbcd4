// What actors and shots cost, all in: the mean frame of a game with eight, less that of one without.
#include <fmt/core.h>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::bench {
using namespace test;
namespace {

constexpr int crowd = 8, settled = 200, measured = 1024;

nlohmann::json play(const std::string& c_code, const ArenaRules& rules = {}) {
    const ScratchFolder folder;
    write_arena(folder.path(), c_code, rules);
    return profile(folder.path(), fmt::format("{} -", settled + measured), settled);
}

/// Each is on a line of its own but for the floors, which have two.
std::string foes(const std::string& set_up, const std::string& each_tick = "") {
    return fmt::format(
        "void game_start(void) {{ for (uint8_t n = 0; n != {0}; ++n) {{ Actor foe = actor_create(SHEET_FOE, 5 * n % "
        "16, "
        "2 + n + n / 2); {1}; }} }}\nvoid game_frame(void) {{ {2}; }}",
        crowd, set_up, each_tick.empty() ? "" : fmt::format("for (Actor foe = {}; foe; --foe) {}", crowd, each_tick));
}

/// Each crosses the view in 56 ticks.
std::string volleys(const char* sheet, int down) {
    return fmt::format(
        "void game_frame(void) {{ static uint8_t wait = 1, n; if (--wait) return; wait = 7; n = (n + 1) % 8;\n"
        "shot_fire({}, camera_x(), camera_y() + 16 * n, 64, {}, 56); }}",
        sheet, down);
}

}  // namespace

void actors() {
    const int empty = play("void game_frame(void) {}")["busy"]["mean"];
    fmt::print("| Each of eight | T-states a tick |\n|---|--:|\n");
    const auto row = [&](const char* what, const std::string& c_code, const ArenaRules& rules = {}) {
        fmt::print("| {} | {} |\n", what, (int{play(c_code, rules)["busy"]["mean"]} - empty) / crowd);
    };
    row("Standing", foes(""));
    row("With a velocity of a pixel across", foes("actor_set_velocity(foe, 16, 0)"));
    row("The same, and half a pixel down", foes("actor_set_velocity(foe, 16, 8)"));
    row("The same across, on a floor, with gravity",
        foes(
            "actor_place(foe, 80 * n, 16 + n % 4 * 48); actor_set_velocity(foe, 16, 0); actor_set_gravity(foe, 4, 64)"),
        {.has_floors = true});
    row("Solid, and moved a pixel across by `actor_move`", foes("", "actor_move(foe, 1, 0)"));
    row("The same, and a pixel down", foes("", "actor_move(foe, 1, 1)"));
    row("A shot at 4 pixels across, its firing included", volleys("SHEET_SHOT", 0));
    row("The same, and one down", volleys("SHEET_SHOT", 16));
    row("The same across, turning two frames", volleys("SHEET_SPARK", 0));
}

void battle() {
    fmt::print("| The view scrolls | Z80, mean | Z80, worst | Frames missed of 2,000 |\n|---|--:|--:|--:|\n");
    const ScratchFolder folder;
    write_battle(folder.path());
    for (const char* keys : {"left", "right", "left+up", "left+down", "right+up", "right+down"}) {
        const nlohmann::json figures = profile(folder.path(), fmt::format("{} -\n2000 {}", settled, keys), settled);
        fmt::print("| {} | {} | {} | {} |\n", keys, int{figures["busy"]["mean"]}, int{figures["busy"]["worst"]},
                   figures["missed_frames"].size());
    }
}

}  // namespace msx2kit::bench
