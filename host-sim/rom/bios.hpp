// The ROMs of C-BIOS, which are installed apart from msx2kit.
#pragma once

#include <cstdint>
#include <vector>

namespace msx2kit::sim {

struct Bios {
    std::vector<std::uint8_t> main;   // 32 KB, then the 16 KB of the logo
    std::vector<std::uint8_t> sub;    // 16 KB
    std::vector<std::uint8_t> music;  // 16 KB of our own, or none

    int hz() const { return (main[0x2B] & 0x80) != 0 ? 50 : 60; }
    bool has_japanese_keyboard() const { return (main[0x2C] & 0x0F) == 0; }
};

/// Takes the first MSX2 that says it starts at `hz`, of the Japanese, the international and the European one. They are
/// in the folder that the environment variable MSX2KIT_CBIOS names, or else in a usual place. Throws Error.
Bios read_bios(int hz, bool fm);

}  // namespace msx2kit::sim
