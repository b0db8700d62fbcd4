#include "cli/commands/commands.hpp"

namespace msx2kit::cli {

void add_check_commands(CLI::App& /*app*/) {}

}  // namespace msx2kit::cli
