// Every screen mode and both sprite modes, against openMSX.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "tests/conformance/side_by_side.hpp"

namespace msx2kit::test {
namespace {

constexpr int display_on = 0x40;

/// Most programs set the bits that would otherwise mask the table's index.
int table_register(Dice& dice, int usual_ones) {
    return dice.byte() | (dice.one_in(4) ? 0 : usual_ones);
}

void set_random_register(Z80Program& program, Dice& dice, const ScreenMode& mode, int number, int hz = 60) {
    switch (number) {
        case 1:
            program.set(1, mode.r1 | (dice.one_in(8) ? 0 : display_on) | dice.below(4));
            break;
        case 2:
            program.set(2, table_register(dice, mode.r0 >= 6 ? 0x1F : 0x03) & 0x7F);
            break;
        case 3:
            program.set(3, table_register(dice, 0x7F));
            break;
        case 4:
            program.set(4, table_register(dice, 0x03));
            break;
        case 5:
            program.set(5, table_register(dice, 0x07));
            break;
        case 8:
            program.set(8, 0x08 | dice.one_of({0, 0x20}) | dice.one_of({0, 0, 0, 0x02}));
            break;
        case 9:
            program.set(9, dice.one_of({0, 0x80}) | (hz == 50 ? 2 : 0));
            break;
        case 16:
            program.set_palette(dice.below(16), dice.below(0x10000));
            break;
        default:
            program.set(number, dice.byte());
    }
}

void set_random_screen(Z80Program& program, Dice& dice, const ScreenMode& mode, int hz = 60) {
    program.wait_for_blank().set(0, mode.r0);
    for (const int number : {1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 16, 18, 23})
        set_random_register(program, dice, mode, number, hz);
    program.delay(5000);
    set_random_register(program, dice, mode, 9, hz);
}

void log_sprite_status(Z80Program& program) {
    for (const int number : {0, 3, 4, 6, 5}) program.log_status(number);
}

/// Crowds sprites onto a few lines, so that they collide and some are dropped.
void crowd_sprites(Z80Program& program, Dice& dice, bool mode_2) {
    const int top = dice.between(-20, 200), spread = dice.one_of({8, 40, 120});
    std::vector<std::uint8_t> table = dice.bytes(128);
    for (std::size_t at = 0; at < table.size(); at += 4) table[at] = top + dice.below(spread);
    const int address = dice.below(16) * 0x400 + 0x200;
    program.write_vram(address, table).set(5, address >> 7 | (mode_2 ? 7 : 0)).set(11, 0);
}

}  // namespace

TEST_CASE("each screen mode shows what openMSX shows") {
    const ScreenMode mode = GENERATE(from_range(screen_modes));
    CAPTURE(mode.name);
    Dice dice(seed_for(mode.name));
    const int hz = dice.one_of({50, 60});
    Z80Program program;
    scramble_vram(program, dice);
    for (int scene = 0; scene < 24; ++scene) {
        set_random_screen(program, dice, mode, hz);
        // As the display is turned on, openMSX may report a collision on the top line of the frame just past.
        program.add("xor a / call status / ld a, 5 / call status");
        log_sprite_status(program.wait_for_blank());
    }
    require_agreement(program, true, hz);
}

TEST_CASE("crowded sprites are dropped and collide as in openMSX") {
    const ScreenMode mode = screen_mode(GENERATE("GRAPHIC 2", "GRAPHIC 4", "GRAPHIC 5", "GRAPHIC 7"));
    CAPTURE(mode.name);
    Dice dice(seed_for(mode.name) + 1);
    Z80Program program;
    scramble_vram(program, dice);
    program.set(0, mode.r0);
    for (int scene = 0; scene < 32; ++scene) {
        program.wait_for_blank().set(1, display_on | dice.below(4));
        crowd_sprites(program, dice, mode.r0 > 2);
        program.set(6, dice.byte()).set(8, dice.one_of({0x08, 0x28})).set(23, dice.one_of({0, dice.byte()}));
        log_sprite_status(program.wait_for_blank());
    }
    require_agreement(program, true);
}

TEST_CASE("changes in mid-frame show where they do in openMSX") {
    const ScreenMode mode = screen_mode(GENERATE("TEXT 1", "GRAPHIC 1", "GRAPHIC 3", "GRAPHIC 4", "GRAPHIC 6"));
    CAPTURE(mode.name);
    Dice dice(seed_for(mode.name) + 2);
    Z80Program program;
    scramble_vram(program, dice);
    set_random_screen(program, dice, mode);
    for (int change = 0; change < 240; ++change) {
        program.delay(dice.below(20'000));
        set_random_register(program, dice, mode, dice.one_of({1, 2, 3, 4, 5, 6, 7, 8, 16, 18, 23}));
        program.log_status(dice.below(3));
    }
    require_agreement(program, true);
}

TEST_CASE("a screen split between GRAPHIC modes is the one that openMSX shows") {
    Dice dice(seed_for("split"));
    Z80Program program;
    scramble_vram(program, dice);
    set_random_screen(program, dice, screen_mode("GRAPHIC 4"));
    // After GRAPHIC 7, openMSX goes on using all eight bits of R#7 for transparent pixels.
    program.set(1, display_on).set(7, dice.below(16)).set(8, 0x0A).set(18, 0);
    for (int change = 0; change < 120; ++change) {
        program.delay(dice.below(40'000)).set(0, screen_modes[dice.between(3, 9)].r0);
    }
    require_agreement(program, true);
}

TEST_CASE("VRAM written during the picture shows when it does in openMSX") {
    const ScreenMode mode = screen_mode(GENERATE("GRAPHIC 2", "GRAPHIC 4"));
    CAPTURE(mode.name);
    Dice dice(seed_for(mode.name) + 3);
    Z80Program program;
    scramble_vram(program, dice);
    program.set(0, mode.r0).set(1, display_on | 2).set(2, mode.r0 == 2 ? 0x06 : 0x1F).set(3, 0xFF).set(4, 3);
    program.set(5, 0x37).set(6, 7);
    for (int change = 0; change < 150; ++change) {
        program.delay(dice.below(8000)).write_vram(dice.below(0x4000), dice.bytes(40));
        if (mode.r0 == 2 || !dice.one_in(4)) continue;
        program.wait_for_command().command(dice.byte(), dice.byte(), dice.byte(), dice.below(192), 64, 40, dice.byte(),
                                           0, dice.one_of({0xC0, 0xD0, 0x93}));
    }
    require_agreement(program.wait_for_command(), true);
}

TEST_CASE("blinking and page alternation keep openMSX's rhythm") {
    Dice dice(seed_for("blink"));
    Z80Program program;
    scramble_vram(program, dice);
    for (const auto& [name, r9, r13] :
         {std::tuple{"TEXT 2", 0, 0x11}, {"GRAPHIC 4", 0, 0x12}, {"GRAPHIC 7", 0x04, 0}}) {
        set_random_screen(program, dice, screen_mode(name));
        program.set(1, screen_mode(name).r1 | display_on).set(2, 0x3F).set(9, r9).set(13, r13);
        for (int frame = 0; frame < 35; ++frame) program.wait_for_blank().log_status(2);
    }
    require_agreement(program, true);
}

TEST_CASE("interrupts come at the T-state at which they do in openMSX") {
    const int hz = GENERATE(50, 60);
    Dice dice(seed_for("interrupts") + hz);
    Z80Program program;
    scramble_vram(program, dice);
    program.add("ld hl, 0xE100 / ld de, 0xE101 / ld bc, 256 / ld (hl), 0xE2 / ldir");
    program.add("ld a, 0xC3 / ld (0xE2E2), a / ld hl, handler / ld (0xE2E3), hl / ld a, 0xE1 / ld i, a / im 2");
    program.add_apart("handler: ld a, r / ld (ix), a / ld (ix + 1), e / out (0x99), a / ld a, 0x87 / out (0x99), a");
    program.add_apart("xor a / call status / ld (ix + 2), a / ld a, 1 / call status / ld (ix + 3), a");
    program.add_apart("ld bc, 4 / add ix, bc / scf / ret");
    for (int scene = 0; scene < 60; ++scene) {
        program.set(0, 0x16).set(1, 0x60).set(19, dice.byte()).set(23, dice.one_of({0, dice.byte()}));
        program.set(9, dice.one_of({0, 0x80}) | (hz == 50 ? 2 : 0)).set(18, dice.one_of({0, dice.byte()}));
        for (int wait = 0; wait < 2; ++wait)
            program.add(dice.one_in(2) ? "ei / halt" : "or a / ei / inc e / jr nc, $ - 1");
    }
    require_agreement(program, true, hz);
}

}  // namespace msx2kit::test
