#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>

#include "asmgen/diagnostic.hpp"
#include "asmgen/janitor.hpp"
#include "cli/commands/commands.hpp"
#include "host-sim/native/game_process.hpp"

namespace {

constexpr const char* examples = R"(Examples:
  msx2kit new mygame         starts a project
  msx2kit preview mygame     plays it, and reloads it on every save
  msx2kit build mygame       writes its cartridge to mygame/out/

Each subcommand has a --help of its own.)";

int run(int argc, char** argv) {
    using namespace msx2kit::cli;
    if (argc == 3 && std::string_view(argv[1]) == msx2kit::sim::serve_command)
        return msx2kit::sim::serve_game(argv[2]), 0;
    const msx2kit::asmgen::Janitor janitor;
    CLI::App app("Turns art and a project file into an MSX2 cartridge.", "msx2kit");
    app.set_version_flag("--version", "msx2kit " MSX2KIT_VERSION);
    app.require_subcommand(1);
    add_build_commands(app);
    add_preview_command(app);
    add_story_command(app);
    add_check_commands(app);
    app.footer(examples);
    CLI11_PARSE(app, argc, argv);
    return 0;
}

void print_error(std::string message) {
    const std::size_t label = message.find("error:");
    if (label != std::string::npos && isatty(STDERR_FILENO) && !std::getenv("NO_COLOR"))
        message.replace(label, 6, "\x1B[1;31merror:\x1B[0m");
    std::fprintf(stderr, "%s\n", message.c_str());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const msx2kit::Error& error) {
        print_error(error.what());
    } catch (const std::exception& error) {
        print_error(std::string("msx2kit: error: ") + error.what());
    }
    return 1;
}
