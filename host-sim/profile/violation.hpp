// A broken rule as a check reports it, before it is given a frame and a function.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host-sim/profile/profile.hpp"
#include "host-sim/rom/memory.hpp"

namespace msx2kit::sim {

struct Violation {
    Rule rule{};
    std::string fault;
    std::string_view cure;
    /// Without it, the cartridge's latest instruction is to blame: for what the BIOS does, that is the call to it.
    std::optional<Location> culprit;
    bool shows_unwritten_vram = false;
};

using Violations = std::vector<Violation>;

}  // namespace msx2kit::sim
