// The Z80 with the MSX's timing. z80.cpp is the only file that uses libz80ex, which is under the GPL.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "host-sim/rom/bus.hpp"
#include "host-sim/rom/step.hpp"

namespace msx2kit::sim {

/// It owns its bus, so a copy is a snapshot of the whole computer.
class Z80 {
public:
    struct Registers {
        std::uint16_t af = 0, bc = 0, de = 0, hl = 0, ix = 0, iy = 0, sp = 0;
        std::array<std::uint16_t, 4> others{};
        bool operator==(const Registers&) const = default;
    };

    explicit Z80(const Bus& bus);
    Z80(const Z80& other);
    Z80& operator=(const Z80&) = delete;
    ~Z80();

    /// Runs to the end of the instruction in which `time` falls.
    void run_until(TStates time);
    /// One instruction, or the acceptance of an interrupt, or a wait in HALT that ends by `time`.
    /// Steps do just what `run_until` does, more slowly.
    const Step& step(TStates time);

    TStates now() const;
    std::uint16_t pc() const;
    std::uint16_t sp() const;
    std::uint8_t a() const;
    Registers registers() const;
    int interrupt_mode() const;
    Bus& bus();
    const Bus& bus() const;

private:
    class Core;
    std::unique_ptr<Core> core_;
};

}  // namespace msx2kit::sim
