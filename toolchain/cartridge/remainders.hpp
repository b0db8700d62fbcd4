// Works round a fault of sdcc 4.4. In a loop, `byte = far ? 3 : row % 8` loses its other branch: the compiler turns the
// remainder into an AND, and removes the cast that both branches need. It does not if a sum comes between.
#pragma once

#include <string>
#include <string_view>

namespace msx2kit::toolchain {

/// Preprocessed C with the same meaning and line numbers, and "+0" after each remainder that may end a branch of a ?:.
std::string pad_remainders(std::string_view code);

}  // namespace msx2kit::toolchain
