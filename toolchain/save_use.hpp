// Whether a game saves, and what its maker should know of that.
#pragma once

#include <string>

#include "toolchain/project.hpp"

namespace msx2kit::toolchain {

/// Fills in what `project.assets.saves` takes from the game's code. It needs no compiler.
void read_save_use(Project& project);

/// Lines for `build`; none for a game that does not save.
std::string describe_save_use(const asmgen::Assets& assets, const std::filesystem::path& rom, std::size_t rom_size);

}  // namespace msx2kit::toolchain
