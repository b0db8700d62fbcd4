#include "host-sim/profile/taint.hpp"

namespace msx2kit::sim {
namespace {

int least_of(TaintedByte byte) {
    return byte.value & ~byte.taint.bits;
}

int most_of(TaintedByte byte) {
    return byte.value | byte.taint.bits;
}

/// A test for RAM compares a byte with a copy or the complement of itself, which comes out the same whatever it held.
bool share_source(TaintedByte a, TaintedByte b) {
    return a.taint && b.taint && a.taint.source() == b.taint.source();
}

/// A bit that is surely 1 settles that the result is not zero.
TaintedResult logical(Taint result, unsigned value) {
    return {result, flags_of(result) & ((value & ~result.bits) != 0 ? ~flag::zero : flag::all)};
}

/// The bits in which the least and the most that a sum can be differ are those that a carry may change.
TaintedResult sum_between(Taint operands, int least, int most) {
    const Taint result = operands.with(operands.bits | (least ^ most));
    return {result, flags_of(result) | operands.with(((least ^ most) & 0x100) != 0 ? flag::carry : 0)};
}

TaintedResult difference(TaintedByte a, TaintedByte b, Taint carry, int most_borrowed) {
    if (share_source(a, b) && a.taint.bits == b.taint.bits) return {carry.spread_to(0xFF), carry.spread_to(flag::all)};
    const Taint operands = a.taint | b.taint | carry;
    TaintedResult found = sum_between(operands, least_of(a) - most_of(b) - most_borrowed, most_of(a) - least_of(b));
    if (most_borrowed == 0 && ((a.value ^ b.value) & ~operands.bits) != 0) found.flags = found.flags & ~flag::zero;
    return found;
}

}  // namespace

Taint flags_of(Taint result) {
    return result.spread_to(flag::zero | flag::parity) | (result & flag::sign);
}

Taint carried_up(Taint byte) {
    return byte.with(byte.bits | -byte.bits);
}

TaintedResult taint_of(Arithmetic operation, TaintedByte a, TaintedByte b, Taint carry) {
    using enum Arithmetic;
    const int most_carried = operation == adc || operation == sbc ? 1 : 0;
    carry = carry & most_carried;
    const Taint both = a.taint | b.taint;
    if (!both && !carry) return {};
    switch (operation) {
        case add:
        case adc:
            return sum_between(both | carry, least_of(a) + least_of(b), most_of(a) + most_of(b) + most_carried);
        case bit_and:
            return logical(both & (most_of(a) & most_of(b)), a.value & b.value);
        case bit_xor:
            return logical(share_source(a, b) ? both.with(a.taint.bits ^ b.taint.bits) : both, a.value ^ b.value);
        case bit_or:
            return logical(both & ~(least_of(a) | least_of(b)), a.value | b.value);
        case cp:
            return {a.taint, difference(a, b, carry, 0).flags};
        default:
            return difference(a, b, carry, most_carried);
    }
}

TaintedResult taint_of(Shift operation, Taint byte, Taint carry) {
    using enum Shift;
    const bool left = operation == rlc || operation == rl || operation == sla || operation == sll;
    const Taint leaving = byte & (left ? 0x80 : 0x01);
    Taint entering;
    if (operation == rlc || operation == rrc) entering = leaving;
    if (operation == rl || operation == rr) entering = carry & flag::carry;
    if (operation == sra) entering = byte & 0x80;
    const Taint result = byte.with(left ? byte.bits << 1 : byte.bits >> 1) | entering.spread_to(left ? 0x01 : 0x80);
    return {result, flags_of(result) | leaving.spread_to(flag::carry)};
}

}  // namespace msx2kit::sim
