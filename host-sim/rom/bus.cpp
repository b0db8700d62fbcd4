#include "host-sim/rom/bus.hpp"

namespace msx2kit::sim {
namespace {

constexpr std::uint8_t idle_bus = 0xFF;
constexpr unsigned psg_joystick = 14, psg_joystick_select = 15;

}  // namespace

std::uint8_t Bus::in(std::uint8_t number, TStates now) {
    switch (number) {
        case port::vram:
        case port::vdp_control:
            return vdp.read(number, to_cycles(now));
        case port::psg_read:
            return read_psg();
        case port::slots:
            return memory.slots();
        case port::keyboard:
            return read_keyboard();
        case port::ppi_c:
            return ppi_c_;
        case port::ppi_control:
            return ppi_mode_;
        case port::clock_data:
            return clock_.read(now / t_states_per_second);
        default:
            if (number < port::first_segment) return idle_bus;
            return memory.segment(number - port::first_segment) | ~(Memory::ram_segments - 1);
    }
}

void Bus::out(std::uint8_t number, std::uint8_t value, TStates now) {
    switch (number) {
        case port::vram:
        case port::vdp_control:
        case port::palette:
        case port::vdp_indirect:
            return vdp.write(number, value, to_cycles(now));
        case port::psg_select:
            psg_selected_ = value % psg_.size();
            return sound.out(number, value, to_cycles(now));
        case port::psg_write:
            psg_[psg_selected_] = value;
            return sound.out(number, value, to_cycles(now));
        case port::fm_select:
        case port::fm_write:
            return sound.out(number, value, to_cycles(now));
        case port::slots:
            return memory.set_slots(value);
        case port::ppi_c:
            ppi_c_ = value;
            break;
        case port::ppi_control:
            return write_ppi_control(value);
        case port::clock_select:
            return clock_.select(value);
        case port::clock_data:
            return clock_.write(value, now / t_states_per_second);
        default:
            if (number >= port::first_segment) memory.set_segment(number - port::first_segment, value);
    }
}

std::uint8_t Bus::read_keyboard() const {
    const int row = ppi_c_ & 0x0F;
    return row < keyboard_rows ? ~row_of(held, row) : idle_bus;
}

std::uint8_t Bus::read_psg() const {
    if (psg_selected_ != psg_joystick) return psg_[psg_selected_];
    constexpr std::uint8_t silent_cassette = 0x80, joystick_lines = 0x3F;
    return silent_cassette | (~row_of(held, joystick_row(psg_[psg_joystick_select] >> 6 & 1)) & joystick_lines);
}

void Bus::write_ppi_control(std::uint8_t value) {
    if ((value & 0x80) != 0) {
        ppi_mode_ = value;
        return;
    }
    const std::uint8_t bit = 1 << (value >> 1 & 7);
    ppi_c_ = (value & 1) != 0 ? ppi_c_ | bit : ppi_c_ & ~bit;
}

}  // namespace msx2kit::sim
