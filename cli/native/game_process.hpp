// Runs a game's own C in a process of its own, so that a crash there leaves msx2kit standing.
// That process has the real machine, and sends its port accesses to a V9938 here, which draws the frames.
#pragma once

#include <functional>

#include "cli/native/library.hpp"

namespace msx2kit::cli {

using StartNative = std::function<std::unique_ptr<sim::Machine>(const sim::MachineOptions&)>;

/// The machines throw Error if the game crashes or hangs.
StartNative start_in_game_process(const Library& library, asmgen::Bytes tables);

/// The hidden subcommand that is the other end.
constexpr const char* serve_command = "serve-game";
void serve_game(const std::filesystem::path& library);

}  // namespace msx2kit::cli
