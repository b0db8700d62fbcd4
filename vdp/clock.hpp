// The chip's unit of time.
#pragma once

#include <cstdint>
#include <limits>

namespace msx2kit::vdp {

/// Cycles of the 21.477 MHz clock since power-on. Time passed to a chip never goes back.
using Cycles = std::int64_t;
constexpr Cycles cycles_per_t_state = 6;
constexpr Cycles cycles_per_line = 1368;
/// Later than any run, with room left to add to it.
constexpr Cycles never = std::numeric_limits<Cycles>::max() / 4;

}  // namespace msx2kit::vdp
