// Follows tainted bits through the Z80's registers and RAM, until they decide something.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "host-sim/profile/command_arguments.hpp"
#include "host-sim/profile/taint.hpp"
#include "host-sim/rom/z80.hpp"

namespace msx2kit::sim {

struct Decision {
    enum class Kind : std::uint8_t { jump, address, output, instruction };
    Kind kind{};
    Taint taint;
};

class ValueFlow {
public:
    /// Call at INIT, when only the stack and the BIOS's work area above it count as written.
    explicit ValueFlow(const Z80& z80);

    /// Call with each step, as soon as `z80` has made it.
    std::optional<Decision> observe(const Step& step, const Z80& z80);

private:
    class Instruction;
    struct Pair {
        Taint high, low;
    };
    struct Registers {
        Pair bc, de, hl, af;
    };

    Taint& taint_at(Location location);

    Registers main_, other_;
    Pair ix_, iy_;
    CommandArguments command_arguments_;
    std::array<std::vector<Taint>, Memory::ram_segments> ram_;  // empty until touched
    std::uint8_t a_ = 0;                                        // its value before the step
    TStates probing_until_ = 0;
};

}  // namespace msx2kit::sim
