#include <cstdio>
#include <exception>

#include "asmgen/diagnostic.hpp"
#include "cli/commands/commands.hpp"

namespace {

int run(int argc, char** argv) {
    CLI::App app("Turns art and a project file into an MSX2 cartridge.", "msx2kit");
    app.set_version_flag("--version", "msx2kit " MSX2KIT_VERSION);
    app.require_subcommand(1);
    msx2kit::cli::add_build_commands(app);
    msx2kit::cli::add_preview_command(app);
    msx2kit::cli::add_check_commands(app);
    CLI11_PARSE(app, argc, argv);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const msx2kit::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "msx2kit: error: %s\n", error.what());
    }
    return 1;
}
