#include "cli/preview.hpp"

#include <memory>
#include <string>
#include <vector>

#include "cli/commands/commands.hpp"
#include "host-sim/input_script.hpp"

namespace msx2kit::cli {
namespace {

constexpr const char* preview_examples = R"(Examples:
  msx2kit preview                     plays the project here, and reloads it on every save
  msx2kit preview --rom --hz 50       builds its cartridge and plays that on a simulated Z80
  msx2kit preview game.rom            plays any MSX2 cartridge
  msx2kit preview --headless --input walk.txt --gif walk.gif --wav walk.wav

In the window, F1 lists the keys.)";

}  // namespace

void add_preview_command(CLI::App& app) {
    const auto options = std::make_shared<PreviewOptions>();
    CLI::App& command = *app.add_subcommand("preview", "Play a project or a cartridge on the simulated MSX2");
    add_project_argument(command, options->target, true);
    add_language_option(command, options->language);
    CLI::Option* rom = command.add_flag("--rom", options->rom, "Build the project's cartridge and run it on the Z80");
    command
        .add_flag("--native", options->native, "Run natively even if the project has assembly, which is then left out")
        ->excludes(rom);
    add_machine_options(command, options->play.machine);
    add_mapper_option(command, options->play.mapper);
    CLI::Option* headless =
        command.add_flag("--headless", options->headless, "Run at full speed with no window, and print a checksum");
    command.add_option("--input", options->input, "Take the keys from an input script")->type_name("FILE");
    command
        .add_option("--saves", options->saves,
                    "Keep saved games here; by default saves/NAME.rom.SRAM, or headless nowhere")
        ->type_name("FILE");
    command.add_option("--frames", options->frames, "Stop after N frames; headless, the script's length or 600")
        ->check(CLI::Range(1, sim::max_frames))
        ->option_text("N");
    command.add_option("--film", options->film, "Write a PNG for each frame")->type_name("DIR");
    command.add_option("--gif", options->gif, "Write an animated GIF")->type_name("FILE");
    command.add_option("--wav", options->wav, "Record the sound")->type_name("FILE")->needs(headless);
    CLI::Option* sanitize = command.add_flag("--sanitize", options->play.sanitize,
                                             "Build the game's own C with address and undefined-behaviour sanitizers");
    command.add_flag("--in-process", options->play.in_process, "Run the game's own C inside msx2kit, for gdb")
        ->excludes(sanitize);
    command.footer(preview_examples);
    command.callback([options] { preview(*options); });
}

}  // namespace msx2kit::cli
