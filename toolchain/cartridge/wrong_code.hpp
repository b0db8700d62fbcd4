// Finds and mends wrong code in what sdcc writes. With --i-code-in-asm, a listing names each step.
#pragma once

#include <string>
#include <string_view>

namespace msx2kit::toolchain {

// Without IY, sdcc turns a variable into a bool through HL, whatever HL held; and 4.5 compares with one in that way.
bool bool_may_spoil_hl(std::string_view listing);
bool compare_spoils_hl(std::string_view listing);

/// Whether the peephole optimiser has built on a fault, so that `mended` needs a listing made without it.
bool is_past_mending(std::string_view listing);

/// Without the steps, and without two faults of sdcc 4.5, which both lose what A holds:
///
///     if (a != global) f(a);    compares with SUB
///     0x80 >> n                 clears the high byte with XOR A
std::string mended(std::string_view listing);

}  // namespace msx2kit::toolchain
