// `msx2kit verify`: holds the native preview, ROM mode and openMSX against each other.
#pragma once

#include <span>

#include "cli/games.hpp"
#include "cli/waivers.hpp"

namespace msx2kit::cli {

/// Presses space for the title, then walks each way.
std::vector<sim::Keys> default_walk(const toolchain::Project& project);

/// Returns what to tell the user. Throws Error for the first pixel that differs, for a game that stops or tears a
/// frame, and for hardware faults.
std::string verify(const toolchain::Project& project, std::span<const sim::Keys> script, PlayOptions options,
                   const Waivers& waivers = {});

}  // namespace msx2kit::cli
