// One number for a run of frames, to tell quickly whether two runs showed the same.
#pragma once

#include <cstdint>

#include "vdp/frame.hpp"

namespace msx2kit::sim {

/// The checksum of the frames so far, which starts as 0, and then `frame`.
std::uint64_t add_to_checksum(std::uint64_t so_far, const vdp::Frame& frame);

}  // namespace msx2kit::sim
