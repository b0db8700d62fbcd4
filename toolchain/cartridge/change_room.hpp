// The one module of the runtime whose size follows the project: game/map/change_room.s.
#pragma once

#include "asmgen/assets.hpp"
#include "toolchain/cartridge/workshop.hpp"

namespace msx2kit::toolchain {

/// Assembles it anew, and gives the runtime with that in its place. Throws Error.
std::vector<Module> with_room_for_changes(const Workshop& workshop, const asmgen::Assets& assets,
                                          std::vector<Module> runtime);

}  // namespace msx2kit::toolchain
