// Every frame of a walk, natively and on the Z80, against the plain picture of the map.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <regex>

#include "host-sim/profile/profiled_machine.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

Played walk_exactly(const MapRules& rules, bool on_z80, const sim::MachineOptions& options = {},
                    const std::string& c_code = "", std::vector<sim::Keys> keys = {}) {
    CAPTURE(rules.columns, rules.rows, rules.edge, rules.movement, rules.speed, on_z80, options.hz);
    const ScratchFolder folder;
    MapCase model(rules);
    write_text(folder / "main.c", c_code);
    model.write(folder.path(), c_code.empty() ? "" : "[code]\nsources = ['main.c']");
    if (keys.empty()) keys = model.walk(rules.movement == "jump" || options.vdp.slow_commands_percent > 15 ? 20 : 60);
    int modelled = 0;
    const Played played =
        play_ticks(*start_game(folder.path(), on_z80, options), keys, [&](const vdp::Frame& frame, int ticks) {
            while (modelled < ticks) model.press(keys[modelled++]);
            if (const std::string wrong = difference(frame, model.picture()); !wrong.empty())
                FAIL("after " << ticks << " ticks " << wrong);
        });
    CHECK(modelled == std::ssize(keys));
    return played;
}

constexpr sim::MachineOptions on_real_chip{.vdp = {.chip = vdp::Chip::real}};

}  // namespace

TEST_CASE("smooth scrolling shows every tick, exactly and with no pause") {
    const auto [columns, rows, tiles] = GENERATE(table<int, int, int>({{3, 3, 10}, {37, 21, 10}, {256, 256, 224}}));
    const std::string edge = GENERATE("clamp", "default", "wrap");
    for (const bool on_z80 : {false, true}) {
        const Played played = walk_exactly({columns, rows, edge, "free", 1, tiles}, on_z80);
        CHECK(played.pauses == 0);
        CHECK(played.first_picture < 150);
    }
}

TEST_CASE("the view can turn back after any pixel of a diagonal, and lines that waited are then drawn") {
    using namespace sim::key;
    const auto [speed, patches] = GENERATE(table<int, int>({{1, 1}, {2, 3}}));
    const bool on_z80 = GENERATE(false, true);
    std::vector<sim::Keys> keys;
    const auto hold = [&](int ticks, int held) { keys.insert(keys.end(), ticks, held); };
    for (int pixels = 1; pixels <= 18; ++pixels) {
        for (const int along : {up, down}) {
            for (const auto& [there, back] : {std::pair{left, right}, {right, left}}) {
                hold(pixels, there | along);
                hold(pixels % 3 == 0 ? 5 : 0, along);
                hold(pixels + 16, back | along);
                hold(16, there);
            }
        }
    }
    const Played played = walk_exactly({.speed = speed, .patches = patches, .has_walls = false}, on_z80, {}, "", keys);
    CHECK((speed == 2 || played.pauses == 0));
}

TEST_CASE("grid steps complete and follow one another with no pause") {
    const int hz = GENERATE(50, 60);
    const bool on_z80 = GENERATE(false, true);
    CHECK(walk_exactly({.movement = "grid"}, on_z80, {.hz = hz}).pauses == 0);
}

TEST_CASE("the scroller holds at 50 Hz, with the real chip's timing, and with all 256 tiles") {
    CHECK(walk_exactly({}, true, {.hz = 50}).pauses == 0);
    CHECK(walk_exactly({}, true, on_real_chip).pauses == 0);
    CHECK(walk_exactly({.tiles = 256}, true, on_real_chip).pauses == 0);
    CHECK(walk_exactly({.tiles = 256}, false).pauses == 0);
}

TEST_CASE("a map of over 256 tiles scrolls exactly and with no pause") {
    CHECK(walk_exactly({128, 128, "wrap", "free", 1, 1000}, true).pauses == 0);
    CHECK(walk_exactly({45, 37, "wrap", "free", 1, 400}, false).pauses == 0);
    CHECK(walk_exactly({45, 37, "wrap", "free", 1, 400}, true, on_real_chip).pauses == 0);
    CHECK(walk_exactly({64, 64, "default", "grid", 1, 700}, true, {.hz = 50}).pauses == 0);
}

TEST_CASE("tiles past the 1,024 that a bank has room for are drawn as exactly") {
    const bool on_z80 = GENERATE(false, true);
    CHECK(walk_exactly({128, 128, "wrap", "free", 1, 2048}, on_z80).pauses == 0);
}

TEST_CASE("a map of over 256 tiles shows no wrong pixel at speed 2 or in jumps") {
    walk_exactly({48, 40, "wrap", "free", 2, 400}, true);
    walk_exactly({48, 40, "wrap", "grid", 2, 400}, false);
    walk_exactly({48, 40, "clamp", "jump", 1, 400}, true);
}

TEST_CASE("a jump shows the old picture until the new one is whole") {
    const std::string edge = GENERATE("clamp", "default", "wrap");
    const bool on_z80 = GENERATE(false, true);
    walk_exactly({19, 14, edge, "jump"}, on_z80);
}

TEST_CASE("speed 2 does not pause where build says that it holds") {
    const MapRules rules{.movement = "grid", .speed = 2, .patches = 40};
    const ScratchFolder folder;
    MapCase(rules).write(folder.path());
    CHECK_THAT(msx2kit_ok({"build", folder.path().string()}), Catch::Contains("speed 2 holds everywhere"));
    CHECK(walk_exactly(rules, true).pauses == 0);
    CHECK(walk_exactly(rules, true, {.hz = 50}).pauses == 0);
}

TEST_CASE("speed 2 holds on ordinary terrain") {
    const int hz = GENERATE(50, 60);
    const bool on_z80 = GENERATE(false, true);
    CHECK(walk_exactly({.movement = "grid", .speed = 2, .patches = 6}, on_z80, {.hz = hz}).pauses == 0);
}

TEST_CASE("speed 2 shows no wrong pixel, however busy the map") {
    const std::string movement = GENERATE("grid", "free");
    walk_exactly({.movement = movement, .speed = 2}, false);
    walk_exactly({.movement = movement, .speed = 2}, true);
    walk_exactly({.movement = movement, .speed = 2, .patches = 2}, true, {.hz = 50});
    walk_exactly({.edge = "clamp", .movement = movement, .speed = 2, .patches = 3}, true, on_real_chip);
}

TEST_CASE("with slower commands the scroller shows no wrong pixel") {
    const int percent = GENERATE(15, 25, 50, 200);
    const int speed = GENERATE(1, 2);
    CAPTURE(percent);
    walk_exactly({.speed = speed}, true, {.vdp = {.slow_commands_percent = percent}});
}

TEST_CASE("the time that the scroller leaves can be spent by the game") {
    const auto burning = [](int t_states) {
        return fmt::format(
            "void game_frame(void) __naked {{ __asm__(\"ld bc, #{}\\n1$: dec bc\\nld a, b\\nor c\\njr nz, 1$\\nret\"); "
            "}}\n",
            t_states / 30);
    };
    CHECK(walk_exactly({}, true, {}, burning(25'000)).pauses == 0);
    // These may pause, and the last must, being longer than a frame.
    walk_exactly({}, true, {}, burning(50'000));
    CHECK(walk_exactly({}, true, {}, burning(61'000)).pauses > 0);
}

TEST_CASE("build says how often a walk at speed 2 pauses, and marks the places") {
    const auto [movement, patches] = GENERATE(table<std::string, int>({{"grid", 1}, {"grid", 3}, {"free", 4}}));
    const MapRules rules{.movement = movement, .speed = 2, .patches = patches, .has_walls = false};
    const ScratchFolder folder;
    MapCase(rules).write(folder.path());
    const std::string report = msx2kit_ok({"gen", folder.path().string()});
    std::smatch figure;
    INFO(report);
    REQUIRE(std::regex_search(report, figure, std::regex(R"(1 frame in (\d+) at 60 Hz)")));
    CHECK(std::filesystem::exists(folder / "out/field_pauses.png"));

    std::vector<sim::Keys> keys(240, sim::key::right);
    keys.insert(keys.end(), 240, sim::key::left);
    const double pauses = walk_exactly(rules, true, {}, "", keys).pauses;
    CHECK(pauses == Approx(480 / (std::stod(figure[1]) - 1)).epsilon(0.3).margin(2));
}

}  // namespace msx2kit::test
