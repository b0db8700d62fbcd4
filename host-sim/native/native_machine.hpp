// Native mode: the runtime in game/, built into this program, playing on the simulated V9938.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "host-sim/machine.hpp"

namespace msx2kit::sim {

/// `tables` are the banks from TABLES_FIRST_BANK on. The runtime keeps its state in C statics, so making a second
/// machine while one lives throws std::logic_error. `run_frame` throws Error if the runtime reports a fault.
std::unique_ptr<Machine> make_runtime_machine(std::vector<std::uint8_t> tables, const MachineOptions& options);

}  // namespace msx2kit::sim
