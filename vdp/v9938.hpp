// The Yamaha V9938: ports and time in, scan lines and an interrupt line out.
#pragma once

#include <cstdint>
#include <span>

#include "vdp/frame.hpp"

namespace msx2kit::vdp {

/// Cycles of the 21.477 MHz clock since power-on. Time passed to a chip never goes back.
using Cycles = std::int64_t;
constexpr Cycles cycles_per_t_state = 6;
constexpr Cycles cycles_per_line = 1368;

/// Whose timing to follow where the two are known to differ.
enum class Chip { openmsx, real };

struct Options {
    Chip chip = Chip::openmsx;
    /// Makes every command this much slower, to try a program's margins.
    int slow_commands_percent = 0;
};

/// A plain value: a copy is a snapshot.
class V9938 {
public:
    explicit V9938(Options options = {});

    /// Only the low two bits of `port` count, so 0x98 to 0x9B can be passed as they are.
    std::uint8_t read(unsigned port, Cycles now);
    void write(unsigned port, std::uint8_t value, Cycles now);
    void run_until(Cycles now);

    /// When /INT goes low, or went low, if no port is touched first. Far in the future if it never will.
    Cycles interrupt_time() const;
    /// The next vertical sync, at which `frame` becomes whole.
    Cycles frame_end() const;
    /// The last whole frame.
    const Frame& frame() const;
    /// With drawing off everything but `frame` stays exact, and time passes faster.
    void set_drawing(bool on);

    std::span<const std::uint8_t> vram() const;
    std::uint8_t peek_register(int number) const;
    Colour peek_palette(int entry) const;
};

}  // namespace msx2kit::vdp
