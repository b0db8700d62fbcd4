#include "host-sim/profile/command_arguments.hpp"

namespace msx2kit::sim {
namespace {

/// Bit n stands for R#32 + n.
unsigned registers_read_by(vdp::CommandKind kind) {
    constexpr unsigned sx = 0x003, sy = 0x00C, destination = 0x0F0, nx = 0x300, ny = 0xC00, colour = 0x1000;
    using enum vdp::CommandKind;
    switch (kind) {
        case point:
            return sx | sy;
        case pset:
            return destination | colour;
        case srch:
            return sx | sy | colour;
        case lmcm:
            return sx | sy | nx | ny;
        case ymmm:
            return sy | destination | ny;
        case lmmm:
        case hmmm:
            return sx | sy | destination | nx | ny;
        default:
            return kind < point ? 0 : destination | nx | ny | colour;
    }
}

}  // namespace

Taint CommandArguments::take(const PortAccess& access, Taint taint, const vdp::V9938& chip) {
    const bool is_pair = access.port == port::vdp_control;
    if (is_pair && chip.control_half_written()) {
        first_byte_ = {access.value, taint};
        return {};
    }
    if (is_pair && taint) return taint;
    const TaintedByte byte = is_pair ? first_byte_ : TaintedByte{access.value, taint};
    const int number = access.vdp_register.value_or(0);
    if (number >= first_command_register && number <= colour_register && !access.command_running) {
        arguments_[number - first_command_register] = byte.taint;
        return {};
    }
    Taint read = byte.taint;
    const unsigned registers = number == command_register ? registers_read_by(vdp::CommandKind{byte.value >> 4}) : 0;
    for (std::size_t index = 0; registers >> index != 0; ++index)
        if ((registers >> index & 1) != 0) read = read | arguments_[index];
    return read;
}

}  // namespace msx2kit::sim
