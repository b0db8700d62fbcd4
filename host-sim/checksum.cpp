#include "host-sim/checksum.hpp"

#include <xxhash.h>

#include <span>

namespace msx2kit::sim {

std::uint64_t add_to_checksum(std::uint64_t so_far, const vdp::Frame& frame) {
    const auto bytes = std::as_bytes(std::span(frame.pixels));
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), so_far);
}

}  // namespace msx2kit::sim
