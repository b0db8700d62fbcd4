// The modules of the runtime whose size follows the project: game/map/change_room.s and game/story/story_room.s.
#pragma once

#include "toolchain/cartridge/workshop.hpp"
#include "toolchain/project.hpp"

namespace msx2kit::toolchain {

/// Assembles them anew, and gives the runtime with those in their places. Throws Error.
std::vector<Module> with_room_for_changes(const Workshop& workshop, const Project& project,
                                          std::vector<Module> runtime);

}  // namespace msx2kit::toolchain
