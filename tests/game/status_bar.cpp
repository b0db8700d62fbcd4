// Every frame of a walk with a status bar, natively and on the Z80, against the plain pictures of the map and the bar.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "host-sim/profile/profiled_machine.hpp"
#include "tests/support/bar_case.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

/// A tick's calls, in C and on the model. `n` counts the ticks from 1.
struct BarChanges {
    std::string c_code;
    void (*model)(BarCase& bar, int n);
    std::size_t most_ticks_late;
};

/// One field a tick, and little of it.
const BarChanges small_changes{
    R"(switch (n & 7) {
        case 0: bar_set(BAR_SCORE, n >> 3); break;
        case 1: bar_set(BAR_BOSS, 999 - (n >> 3)); break;
        case 2: bar_set(BAR_HEARTS, n >> 3 & 1); break;
        case 3: bar_set(BAR_FACE, n >> 3); break;
        case 4: bar_print(BAR_PLACE, n & 8 ? "b!" : ""); break;
    })",
    [](BarCase& bar, int n) {
        if (n % 8 == 0) bar.set(BarCase::score, n / 8);
        if (n % 8 == 1) bar.set(BarCase::boss, 999 - n / 8);
        if (n % 8 == 2) bar.set(BarCase::hearts, n / 8 % 2);
        if (n % 8 == 3) bar.set(BarCase::face, n / 8);
        if (n % 8 == 4) bar.print(BarCase::place, n & 8 ? "b!" : "");
    },
    0};

/// All of the bar, and the score in every tick.
const BarChanges large_changes{
    R"(bar_set(BAR_SCORE, n * 37);
    const uint8_t turn = n >> 5;
    switch (n & 31) {
        case 0: bar_set(BAR_LIVES, turn * 9); break;
        case 1: bar_set(BAR_WEAPON, turn & 3); break;
        case 2: bar_set(BAR_BOSS, turn * 377 & 1023); break;
        case 3: bar_set(BAR_HEARTS, turn * 5 & 15); break;
        case 4: bar_set(BAR_FACE, turn * 31 & 127); break;
        case 5: bar_print(BAR_PLACE, "The QUICK\xE9, brown fox" + (turn & 15)); break;
    })",
    [](BarCase& bar, int n) {
        bar.set(BarCase::score, n * 37 & 0xFFFF);
        const int turn = n / 32;
        if (n % 32 == 0) bar.set(BarCase::lives, turn * 9);
        if (n % 32 == 1) bar.set(BarCase::weapon, turn & 3);
        if (n % 32 == 2) bar.set(BarCase::boss, turn * 377 & 1023);
        if (n % 32 == 3) bar.set(BarCase::hearts, turn * 5 & 15);
        if (n % 32 == 4) bar.set(BarCase::face, turn * 31 & 127);
        if (n % 32 == 5) bar.print(BarCase::place, std::string("The QUICK\xE9, brown fox").substr(turn & 15));
    },
    28};

struct BarWalk {
    MapRules rules;
    BarChanges changes = small_changes;
    bool on_z80 = true;
    sim::MachineOptions options;
    std::string more_c, more_in_tick;
    int ticks_each_way = 40;
};

/// On the Z80 the hardware check must be clean too.
Played walk_with_bar(const BarWalk& walk) {
    CAPTURE(walk.rules.movement, walk.rules.speed, walk.on_z80, walk.options.hz, walk.more_c, walk.more_in_tick);
    const ScratchFolder folder;
    MapCase map(walk.rules);
    std::vector<std::uint32_t> rgb = sixteen_colours();
    rgb.pop_back();
    BarCase bar(rgb, 1);
    std::array<vdp::Colour, 16> colours{};
    for (int index = 0; index < 16; ++index) colours[index] = shown_colour(index);
    map.write(folder.path(), "[code]\nsources = ['main.c']\n" + bar.write(folder.path()));
    write_text(folder / "main.c", fmt::format(R"(#include "assets.h"
        #include "msx2kit.h"
        static uint16_t n;
        void game_start(void) {{ bar_set(BAR_BOSS, 999); }}
        void game_frame(void) {{ ++n; {} {} }}
        {})",
                                              walk.changes.c_code, walk.more_in_tick, walk.more_c));
    bar.set(BarCase::boss, 999);

    std::unique_ptr<sim::Machine> machine = start_game(folder.path(), walk.on_z80, walk.options);
    const std::vector<sim::Keys> keys = map.walk(walk.ticks_each_way);
    std::deque<BarCase::Pixels> recent{BarCase(rgb, 1).pixels(), bar.pixels()};
    int modelled = 0;
    const Played played = play_ticks(*machine, keys, [&](const vdp::Frame& frame, int ticks) {
        for (; modelled < ticks; recent.push_back(bar.pixels()))
            map.press(keys[modelled++]), walk.changes.model(bar, modelled);
        // The gauge fills in the first ticks.
        while (ticks > 8 && recent.size() > 1 + walk.changes.most_ticks_late) recent.pop_front();
        vdp::Frame wanted = map.picture();
        std::rotate(wanted.pixels.begin(), wanted.pixels.begin() + BarCase::view_lift * vdp::Frame::width,
                    wanted.pixels.end());
        BarCase::paint(BarCase::nearest(recent, frame, colours.data()), wanted, colours.data());
        if (const std::string wrong = difference(frame, wanted); !wrong.empty())
            FAIL("after " << ticks << " ticks " << wrong);
    });
    if (walk.on_z80) {
        std::vector<sim::Keys> script(150);
        script.insert(script.end(), keys.begin(), keys.end());
        for (const sim::Finding& finding : sim::profile_rom(folder / "game.rom", script, walk.options).findings)
            FAIL(finding.fault);
    }
    return played;
}

std::string spending(int t_states) {
    return fmt::format(R"(__asm__("ld bc, #{}\n1$: dec bc\nld a, b\nor c\njr nz, 1$");)", t_states / 30);
}

}  // namespace

TEST_CASE("small changes to the status bar come with their tick's picture, and no frame is missed") {
    CHECK(walk_with_bar({.on_z80 = false}).pauses == 0);
    CHECK(walk_with_bar({}).pauses == 0);
    CHECK(walk_with_bar({.rules = {.edge = "clamp"}, .options = {.vdp = {.chip = vdp::Chip::real}}}).pauses == 0);
    CHECK(walk_with_bar({.rules = {.movement = "grid"}, .options = {.hz = 50}}).pauses == 0);
}

TEST_CASE("large changes to the status bar take turns, cell by cell, and no frame is missed") {
    const bool on_z80 = GENERATE(false, true);
    CHECK(walk_with_bar({.changes = large_changes, .on_z80 = on_z80}).pauses == 0);
}

TEST_CASE("the status bar holds at speed 2, in jumps, with slow commands and with a slow game") {
    for (const bool on_z80 : {false, true}) {
        walk_with_bar({.rules = {.movement = "grid", .speed = 2, .patches = 3}, .on_z80 = on_z80});
        walk_with_bar({.rules = {.movement = "jump"}, .on_z80 = on_z80, .ticks_each_way = 6});
    }
    walk_with_bar({.rules = {.speed = 2}, .ticks_each_way = 20});
    for (const int percent : {20, 200})
        walk_with_bar(
            {.options = {.vdp = {.slow_commands_percent = percent}}, .ticks_each_way = 1000 / (percent + 20)});
    walk_with_bar({.changes = large_changes,
                   .more_in_tick = "for (volatile uint16_t left = random_below(250) * 4; left; --left) continue;"});
}

TEST_CASE("the status bar holds beside a replayer that keeps interrupts off") {
    const auto beside = [](int t_states, int hz, int speed) {
        return walk_with_bar(
            {.rules = {.speed = speed, .patches = 2 * speed - 1},
             .options = {.hz = hz},
             .more_c = fmt::format("void game_sound(void) {{ hw_interrupts_off(); {} }}", spending(t_states)),
             .more_in_tick = "__critical { ++*(volatile uint16_t*)&n, --n; }",
             .ticks_each_way = 20});
    };
    // The short ones end as a wake-up falls due.
    beside(1'400, 60, 1);
    beside(1'400, 60, 2);
    beside(2'400, 60, 1);
    beside(12'000, 60, 1);
    beside(12'000, 50, 1);
    beside(6'870, 60, 1);
    beside(7'000, 60, 2);
}

}  // namespace msx2kit::test
