// Which bits of a byte come from a source that is being followed, and how the Z80's arithmetic passes them on.
#pragma once

#include <cstdint>

#include "host-sim/rom/memory.hpp"

namespace msx2kit::sim {

/// The source is a byte of RAM that was never written, or the V9938's report on its progress.
struct Taint {
    static constexpr std::uint8_t vdp_status = 0xFF;

    std::uint8_t bits = 0;
    std::uint8_t segment = vdp_status;  // of the RAM
    std::uint16_t address = 0;

    explicit operator bool() const { return bits != 0; }
    bool from_ram() const { return segment != vdp_status; }
    Location source() const { return {address, Device::ram, segment}; }
    Taint with(unsigned other_bits) const { return {static_cast<std::uint8_t>(other_bits), segment, address}; }
    /// All of `other_bits` if any of these is tainted.
    Taint spread_to(unsigned other_bits) const { return with(bits != 0 ? other_bits : 0); }

    /// Of two sources one is kept, and RAM comes first.
    friend Taint operator|(Taint one, Taint other) {
        return (!other || (one && one.from_ram()) ? one : other).with(one.bits | other.bits);
    }
    friend Taint operator&(Taint taint, unsigned mask) { return taint.with(taint.bits & mask); }
};

namespace flag {
constexpr std::uint8_t carry = 0x01, parity = 0x04, zero = 0x40, sign = 0x80, all = carry | parity | zero | sign;
}  // namespace flag

struct TaintedByte {
    std::uint8_t value = 0;
    Taint taint;
};

struct TaintedResult {
    Taint result, flags;
};

/// In the order of their opcodes.
enum class Arithmetic : std::uint8_t { add, adc, sub, sbc, bit_and, bit_xor, bit_or, cp };
enum class Shift : std::uint8_t { rlc, rrc, rl, rr, sla, sra, sll, srl };

TaintedResult taint_of(Arithmetic operation, TaintedByte a, TaintedByte b, Taint carry);
TaintedResult taint_of(Shift operation, Taint byte, Taint carry);
/// The flags that only describe a result: sign, zero and parity.
Taint flags_of(Taint result);
/// What carries can reach: the lowest tainted bit and all above it.
Taint carried_up(Taint byte);

}  // namespace msx2kit::sim
