// The subcommands, in groups that share options. A command reports failure by throwing.
#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <optional>

#include "host-sim/machine.hpp"
#include "host-sim/rom/mapper.hpp"

namespace msx2kit::cli {

void add_build_commands(CLI::App& app);   // new, gen, pot, library, build, run
void add_preview_command(CLI::App& app);  // preview
void add_story_command(CLI::App& app);    // story
void add_check_commands(CLI::App& app);   // verify, profile

void add_project_argument(CLI::App& command, std::filesystem::path& project, bool or_rom = false);
void add_language_option(CLI::App& command, std::string& language);
/// --hz, --no-fm and --save-memory.
void add_model_options(CLI::App& command, sim::MachineOptions& options);
/// Those, --real-chip and --slow-commands.
void add_machine_options(CLI::App& command, sim::MachineOptions& options);
void add_mapper_option(CLI::App& command, std::optional<sim::Mapper>& mapper);

}  // namespace msx2kit::cli
