// Makes something that can be played out of a project or a ROM file.
#pragma once

#include "host-sim/rom/booter.hpp"
#include "host-sim/workbench/game.hpp"
#include "toolchain/project.hpp"

namespace msx2kit::cli {

struct PlayOptions {
    sim::MachineOptions machine;
    std::optional<sim::Mapper> mapper;
    bool profiled = false;    // a cartridge's machines are ProfiledMachines
    bool sanitize = false;    // a game's own C is built with sanitizers
    bool in_process = false;  // and is loaded into msx2kit itself, for a debugger
    /// If set, it is given a line for each call in a game's own C that does nothing. Only native mode can tell.
    std::function<void(const std::string&)> warn;
};

bool is_rom_file(const std::filesystem::path& target);

/// These throw Error.
void refuse_language_of_rom(const std::filesystem::path& target, const std::string& language);
sim::Game native_game(const toolchain::Project& project, const PlayOptions& options);
sim::Game cartridge_game(const std::filesystem::path& rom, const PlayOptions& options);
/// Builds the project's cartridge first. One `booter` can serve all of its builds.
sim::Game cartridge_game(const toolchain::Project& project, const PlayOptions& options, sim::Booter* booter = nullptr);

}  // namespace msx2kit::cli
