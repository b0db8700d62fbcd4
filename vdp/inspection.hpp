// What the chip tells debuggers and checkers about itself.
#pragma once

#include <cstdint>
#include <string_view>

#include "vdp/clock.hpp"

namespace msx2kit::vdp {

/// The high nibble of R#46.
enum class CommandKind { stop, point = 4, pset, srch, line, lmmv, lmmm, lmcm, lmmc, hmmv, hmmm, ymmm, hmmc };

/// As in the data book, such as "HMMM".
std::string_view name(CommandKind kind);

struct CommandRecord {
    CommandKind kind;
    int operation;
    /// R#32 to R#43 and R#45 as they stood at the start.
    int sx, sy, dx, dy, nx, ny, argument;
    Cycles start;
    /// `never` while it runs.
    Cycles end;
};

/// One entry of the sprite attribute table.
struct Sprite {
    /// On the screen: the early clock bit and R#23 are applied.
    int x, y;
    /// In pixels, magnification included.
    int size;
    int pattern;
    /// In sprite mode 2, that of the top row.
    int colour;
};

/// Bit n stands for sprite n.
struct LineSprites {
    std::uint32_t shown = 0;
    /// Past the limit of four or eight.
    std::uint32_t dropped = 0;
};

/// A use of VRAM that a real machine may punish.
struct Fault {
    enum class Kind {
        /// Port 0x98 was used sooner after the last access than a real chip allows in every phase.
        too_fast_access,
        read_unwritten,
        copied_unwritten,
        displayed_unwritten,
    };
    Kind kind;
    Cycles time;
    /// As the program addresses it in the current mode.
    std::uint32_t address;
    /// For `too_fast_access`: the time since the last access, and the least that is safe.
    Cycles gap = 0, safe_gap = 0;
};

}  // namespace msx2kit::vdp
