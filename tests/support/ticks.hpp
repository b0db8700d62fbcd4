// Plays a msx2kit game tick by tick.
#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "host-sim/machine.hpp"

namespace msx2kit::test {

struct Played {
    int pauses = 0;  // frames that showed no new tick, from the first picture on
    int first_picture = 0;
};

/// Gives the game `keys`, one a tick. `look` sees every frame from the first picture on, with the number of ticks
/// that it should show.
Played play_ticks(sim::Machine& machine, std::span<const sim::Keys> keys,
                  const std::function<void(const vdp::Frame&, int ticks)>& look);

/// The project's native machine, or its cartridge on the Z80.
std::unique_ptr<sim::Machine> start_game(const std::filesystem::path& project, bool on_z80,
                                         const sim::MachineOptions& options = {});

}  // namespace msx2kit::test
