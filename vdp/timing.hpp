// When the CPU and the command engine may reach VRAM, and how long commands take.
#pragma once

#include <array>
#include <cstdint>

#include "vdp/clock.hpp"
#include "vdp/settings.hpp"

namespace msx2kit::vdp {

/// Whose timing to follow where they are known to differ. Plain `openmsx` is version 18.
enum class Chip { openmsx, openmsx_19, openmsx_21, real };

struct Options {
    Chip chip = Chip::openmsx;
    /// Makes every command this much slower, to try a program's margins. From 0 to 1000.
    int slow_commands_percent = 0;
};

/// The cycles of a line that the display leaves free.
struct Slots {
    /// The first slot at or after each cycle of this line and the next.
    std::array<std::uint16_t, 2 * cycles_per_line> next;
    /// Accesses to port 0x98 that are this far apart are never lost on a real chip.
    Cycles safe_gap;

    Cycles first_from(Cycles time) const {
        const Cycles cycle = time % cycles_per_line;
        return time - cycle + next[cycle];
    }
};

/// The least number of cycles from a command's previous access to each of its accesses; 0 for one it does not make.
struct Gaps {
    int source, destination, write;
    /// Added at a new row, or at a step along the short side of a line.
    int row;
};

struct Timing {
    Gaps hmmv, ymmm, hmmm, lmmv, lmmm, line, srch;
    /// Whether tile and text modes get the slots of a blank line while nothing is displayed.
    bool blanking_frees_tile_modes;
    /// Whether each access of the CPU holds the command engine back for longer than the slot that it takes.
    bool cpu_stalls_commands;
    /// Whether LINE ends on leaving the top of VRAM.
    bool line_stops_at_top;

    const Slots& slots(const Settings& settings, bool in_picture) const;
};

const Timing& timing_of(Chip chip);

/// The CPU is served at the first slot this long after it asks.
constexpr Cycles cpu_access_delay = 16;

}  // namespace msx2kit::vdp
