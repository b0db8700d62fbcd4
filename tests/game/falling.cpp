// Several lines a tick, natively and on the Z80, against the plain picture of the map.
#include "tests/support/falling.hpp"

#include <catch2/catch.hpp>

#include "tests/support/dice.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

Played fall_exactly(const MapRules& rules, bool on_z80, const std::vector<sim::Keys>& keys,
                    const sim::MachineOptions& options = {}) {
    using namespace sim::key;
    CAPTURE(rules.speed, rules.tiles, on_z80, options.hz);
    const ScratchFolder folder;
    MapCase model(rules);
    write_text(folder / "main.c", falling_game(rules.speed));
    model.write(folder.path(), "[code]\nsources = ['main.c']");
    model.hide_player();
    int modelled = 0, turn = 0;
    return play_ticks(*start_game(folder.path(), on_z80, options), keys, [&](const vdp::Frame& frame, int ticks) {
        for (; modelled < ticks; ++modelled) {
            const sim::Keys held = keys[modelled];
            const int lines = held & space ? 1 + ++turn % 4 : 4;
            model.move(rules.speed * (!!(held & right) - !!(held & left)), lines * (!!(held & down) - !!(held & up)));
        }
        if (const std::string wrong = difference(frame, model.picture()); !wrong.empty())
            FAIL("after " << ticks << " ticks " << wrong);
    });
}

/// Long runs each way, and then turns at random.
std::vector<sim::Keys> tumble(int turns) {
    using namespace sim::key;
    Dice dice(chosen_seed());
    std::vector<sim::Keys> keys;
    for (const int held : {+down, down | right, down | left, +up, up | left, up | right})
        keys.insert(keys.end(), 70, held);
    for (int turn = 0; turn < turns; ++turn) {
        const int held = dice.one_of({0, +left, +left, +right, +right}) | dice.one_of({0, +up, +up, +down, +down});
        keys.insert(keys.end(), dice.one_of({1, 1, 1, 2, 3, 5, 17}), held | (dice.one_in(3) ? space : 0));
    }
    return keys;
}

}  // namespace

TEST_CASE("the view goes up to four lines a tick, exactly, whatever it does sideways") {
    const bool on_z80 = GENERATE(false, true);
    fall_exactly({}, on_z80, tumble(300));
    fall_exactly({.speed = 2, .patches = 3}, on_z80, tumble(100));
}

TEST_CASE("four lines a tick are exact at 50 Hz, with the real chip's timing, and with all 256 tiles") {
    CHECK(fall_exactly({}, true, tumble(60), {.hz = 50}).pauses == 0);
    fall_exactly({.tiles = 256}, true, tumble(60), {.vdp = {.chip = vdp::Chip::real}});
}

}  // namespace msx2kit::test
