// A record of one thing that the Z80 did, for the profiler and the hardware check.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "host-sim/rom/bus.hpp"

namespace msx2kit::sim {

struct MemoryAccess {
    Location location;
    std::uint8_t value = 0;
};

/// No instruction reads or writes more than two bytes of data.
class MemoryAccesses {
public:
    void add(MemoryAccess access) {
        if (count_ < accesses_.size()) accesses_[count_++] = access;
    }
    bool empty() const { return count_ == 0; }
    const MemoryAccess* begin() const { return accesses_.data(); }
    const MemoryAccess* end() const { return accesses_.data() + count_; }

private:
    std::array<MemoryAccess, 2> accesses_{};
    std::size_t count_ = 0;
};

struct PortAccess {
    std::uint8_t port = 0;
    std::uint8_t value = 0;
    bool write = false;
    TStates time = 0;
    // For a write to the V9938, as things stood just before it:
    std::optional<std::uint8_t> vdp_register;  // the one that it sets
    bool command_running = false;
};

struct Step {
    enum class Kind : std::uint8_t { instruction, interrupt, halted };
    /// `call` and `ret` only if taken; RST is a call.
    enum class StackUse : std::uint8_t { none, push, pop, call, ret, exchange, load };

    Kind kind = Kind::instruction;
    StackUse stack_use = StackUse::none;
    Location at;              // the instruction; for an interrupt, the one that it puts off
    std::uint8_t prefix = 0;  // the last one, or 0
    std::uint8_t opcode = 0;
    std::uint16_t sp = 0;  // afterwards
    Location next;
    TStates start = 0;
    TStates end = 0;
    MemoryAccesses reads;  // without the instruction's own bytes
    MemoryAccesses writes;
    std::optional<PortAccess> port;
};

}  // namespace msx2kit::sim
