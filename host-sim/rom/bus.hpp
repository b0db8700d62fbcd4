// All that the Z80 is wired to: memory, the V9938, the PPI, the sound chips' ports and the clock chip.
#pragma once

#include <array>
#include <cstdint>

#include "host-sim/keys.hpp"
#include "host-sim/machine.hpp"
#include "host-sim/rom/clock_chip.hpp"
#include "host-sim/rom/memory.hpp"
#include "vdp/v9938.hpp"

namespace msx2kit::sim {

/// Cycles of the Z80's clock since power-on, the MSX's wait in every M1 cycle included.
using TStates = std::int64_t;
constexpr TStates t_states_per_second = 3'579'545;

constexpr vdp::Cycles to_cycles(TStates time) {
    return time * vdp::cycles_per_t_state;
}

/// Rounds up, to the first T-state at which the moment has come.
constexpr TStates to_t_states(vdp::Cycles time) {
    return time / vdp::cycles_per_t_state + (time % vdp::cycles_per_t_state > 0 ? 1 : 0);
}

namespace port {
constexpr std::uint8_t vram = 0x98, vdp_control = 0x99, palette = 0x9A, vdp_indirect = 0x9B;
constexpr std::uint8_t slots = 0xA8, keyboard = 0xA9, ppi_c = 0xAA, ppi_control = 0xAB;
constexpr std::uint8_t clock_select = 0xB4, clock_data = 0xB5;
constexpr std::uint8_t first_segment = 0xFC;
}  // namespace port

class Bus {
public:
    Bus(const Memory& slots, const MachineOptions& options) : memory(slots), vdp(options.vdp), sound(options.fm) {}

    std::uint8_t in(std::uint8_t number, TStates now);
    void out(std::uint8_t number, std::uint8_t value, TStates now);
    std::uint8_t psg_selected() const { return psg_selected_; }

    Memory memory;
    vdp::V9938 vdp;
    SoundPorts sound;
    Keys held = 0;

private:
    std::uint8_t read_keyboard() const;
    std::uint8_t read_psg() const;
    void write_ppi_control(std::uint8_t value);

    ClockChip clock_;
    std::array<std::uint8_t, 16> psg_{};
    std::uint8_t psg_selected_ = 0;
    std::uint8_t ppi_c_ = 0;  // the keyboard row is in the low nibble
    std::uint8_t ppi_mode_ = 0;
};

}  // namespace msx2kit::sim
