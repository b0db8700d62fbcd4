// Runs one program in ROM mode and in openMSX.
#pragma once

#include <string>
#include <vector>

#include "tests/support/dice.hpp"
#include "tests/support/z80_program.hpp"

namespace msx2kit::test {

struct ScreenMode {
    const char* name;
    int r0, r1;
};
extern const std::vector<ScreenMode> screen_modes;
const ScreenMode& screen_mode(std::string_view name);

/// Gives all of VRAM and the palette random contents, with the display off.
void scramble_vram(Z80Program& program, Dice& dice);

/// Each holds a line for every difference.
struct Differences {
    std::vector<std::string> frames, vram, log;
};

/// Compares VRAM and the log at the program's end and, if `pictures`, every frame on the way.
Differences run_side_by_side(const Z80Program& program, bool pictures, int hz = 60);
void require_agreement(const Z80Program& program, bool pictures, int hz = 60);

/// The fixed seed, or MSX2KIT_SEED for trying others.
unsigned seed_for(std::string_view name);

}  // namespace msx2kit::test
