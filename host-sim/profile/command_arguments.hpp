// Programs send the command engine all of its registers at once. Those that the command does not read decide nothing.
#pragma once

#include <array>
#include <cstdint>

#include "host-sim/profile/taint.hpp"
#include "host-sim/rom/step.hpp"

namespace msx2kit::sim {

constexpr int first_command_register = 32, colour_register = 44, command_register = 46;

class CommandArguments {
public:
    /// For each write to port 0x99 or 0x9B, once `chip` has had it. Returns the taint that takes effect with it.
    Taint take(const PortAccess& access, Taint taint, const vdp::V9938& chip);

private:
    std::array<Taint, 13> arguments_;  // R#32 to R#44
    TaintedByte first_byte_;           // of a pair to port 0x99
};

}  // namespace msx2kit::sim
