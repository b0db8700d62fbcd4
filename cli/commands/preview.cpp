#include "cli/commands/commands.hpp"

namespace msx2kit::cli {

void add_preview_command(CLI::App& /*app*/) {}

}  // namespace msx2kit::cli
