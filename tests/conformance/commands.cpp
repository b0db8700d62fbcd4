// The command engine and the ports, against openMSX. The log holds each command's duration, counted in polls.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "tests/conformance/side_by_side.hpp"
#include "vdp/inspection.hpp"

namespace msx2kit::test {
namespace {

using Kind = vdp::CommandKind;

void add_transfer_routines(Z80Program& program) {
    program.add_apart("send_bytes: ld de, 0 / sending: inc de / ld a, 2 / call status / rra / ret nc / and 0x40");
    program.add_apart("jr z, sending / ld a, r / out (0x99), a / ld a, 0x80 + 44 / out (0x99), a / jr sending");
    program.add_apart("take_bytes: ld de, 0 / taking: inc d / ld a, 2 / call status / rlca / jr nc, not_ready");
    program.add_apart("ld a, 7 / call status / add a, e / rlca / ld e, a / jr taking");
    program.add_apart("not_ready: and 2 / jr nz, taking / ret");
}

void add_random_command(Z80Program& program, Dice& dice, Kind kind, int width) {
    const auto x = [&] { return dice.one_in(12) ? dice.below(512) : dice.below(width); };
    const auto y = [&] { return dice.one_in(8) ? dice.one_of({2, 1021}) : dice.below(1024); };
    const bool transfers = kind == Kind::lmcm || kind == Kind::lmmc || kind == Kind::hmmc;
    const int nx = dice.one_in(16) ? dice.below(4) : dice.between(1, transfers ? 24 : 120);
    const int ny = kind == Kind::line ? dice.below(nx + 1) : dice.between(1, transfers ? 4 : 16);
    const int sx = x(), sy = y(), dx = x(), dy = y(), colour = dice.byte(), argument = dice.below(16);
    program.command(sx, sy, dx, dy, nx, ny, colour, argument, static_cast<int>(kind) << 4 | dice.below(16));
    program.add(!transfers ? "call wait_for_command" : kind == Kind::lmcm ? "call take_bytes" : "call send_bytes");
    program.log("e").log("d").log_status(2).log_status(7);
    if (kind == Kind::srch) program.log_status(8).log_status(9);
}

}  // namespace

TEST_CASE("each command leaves the VRAM and the status that it does in openMSX, and takes as long") {
    const Kind kind = GENERATE(Kind::point, Kind::pset, Kind::srch, Kind::line, Kind::lmmv, Kind::lmmm, Kind::lmcm,
                               Kind::lmmc, Kind::hmmv, Kind::hmmm, Kind::ymmm, Kind::hmmc);
    CAPTURE(name(kind));
    Dice dice(seed_for(name(kind)));
    Z80Program program;
    add_transfer_routines(program);
    scramble_vram(program, dice);
    for (const auto& [mode, width] :
         {std::pair{"GRAPHIC 4", 256}, {"GRAPHIC 5", 512}, {"GRAPHIC 6", 512}, {"GRAPHIC 7", 256}}) {
        program.set(0, screen_mode(mode).r0);
        for (int count = 0; count < 32; ++count) {
            program.set(1, dice.one_of({0, 0x40, 0x40})).set(8, dice.one_of({0x08, 0x0A}));
            add_random_command(program, dice, kind, width);
        }
    }
    require_agreement(program, false);
}

TEST_CASE("commands and the Z80 share VRAM as they do in openMSX") {
    Dice dice(seed_for("sharing"));
    Z80Program program;
    scramble_vram(program, dice);
    for (int count = 0; count < 100; ++count) {
        program.set(1, dice.one_of({0, 0x40, 0x40})).set(8, dice.one_of({0x08, 0x0A}));
        program.command(0, dice.byte(), 0, 256 + dice.byte(), 128, 16, 0, 0,
                        dice.one_of({0x80, 0x90, 0xC0, 0xD0, 0xE0}));
        program.aim_vram(0x18000).add(fmt::format("ld hl, 0x4000 / ld bc, {} / otir", dice.byte() << 8 | 0x98));
        program.wait_for_command().log("e").log("d");
    }
    require_agreement(program, false);
}

TEST_CASE("the ports read, write and count as they do in openMSX") {
    Dice dice(seed_for("ports"));
    Z80Program program;
    scramble_vram(program, dice);
    for (int count = 0; count < 600; ++count) {
        const ScreenMode& mode = screen_modes[dice.below(10)];
        switch (dice.below(6)) {
            case 0:
                program.set(0, mode.r0).set(1, mode.r1 | dice.one_of({0, 0x40}));
                break;
            case 1:
                program.aim_vram(dice.below(8) << 14 | dice.one_of({0x3FFE, dice.below(0x4000)}), dice.one_in(2));
                break;
            case 2:
                program.add("in a, (0x98)").log();
                break;
            case 3:
                program.add(fmt::format("ld a, {} / out (0x98), a / out (0x98), a / out (0x98), a", dice.byte()));
                break;
            case 4:
                program.log_status(dice.below(16));
                break;
            default:
                program.delay(dice.below(9000));
        }
    }
    require_agreement(program, false);
}

TEST_CASE("the comparison notices a difference") {
    // The clock chip's seconds are the host's in openMSX, and its year is not the simulator's fixed one.
    Z80Program program;
    program.add("ld a, 13 / out (0xB4), a / ld a, 8 / out (0xB5), a / ld a, 12 / out (0xB4), a / in a, (0xB5)").log();
    CHECK_FALSE(run_side_by_side(program, false).log.empty());
}

}  // namespace msx2kit::test
