// The part of `msx2kit verify` that compares what a game has saved.
#pragma once

#include <span>

#include "cli/games.hpp"

namespace msx2kit::cli {

/// Plays `keys`, one a tick, for so many frames of the cartridge. Returns a line for the user, or none for a game that
/// does not save. Throws Error for the first byte that differs.
std::string verify_saves(const sim::Game& native, const std::filesystem::path& rom, const sim::MachineOptions& options,
                         std::span<const sim::Keys> keys, int frames);

}  // namespace msx2kit::cli
