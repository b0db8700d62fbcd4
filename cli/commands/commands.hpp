// The subcommands, in groups that share options. A command reports failure by throwing.
#pragma once

#include <CLI/CLI.hpp>

namespace msx2kit::cli {

void add_build_commands(CLI::App& app);   // new, gen, build, run
void add_preview_command(CLI::App& app);  // preview
void add_check_commands(CLI::App& app);   // verify, profile

}  // namespace msx2kit::cli
