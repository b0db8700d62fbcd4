// The V9938's registers in words, for the panels.
#pragma once

#include <string>
#include <vector>

#include "vdp/v9938.hpp"

namespace msx2kit::sim {

struct RegisterRow {
    std::string name;   // such as "R#9" or "R#32-33"
    std::string bytes;  // in hexadecimal
    std::string meaning;
};

/// The control registers, then those of the command engine, then the status registers.
std::vector<RegisterRow> describe_registers(const vdp::V9938& chip);

}  // namespace msx2kit::sim
