#include <iostream>
#include <memory>
#include <random>
#include <sstream>

#include <unistd.h>

#include "cli/commands/commands.hpp"
#include "cli/story_terminal.hpp"

namespace msx2kit::cli {

void add_story_command(CLI::App& app) {
    struct Options {
        std::filesystem::path target = ".";
        asmgen::story::RehearsalOptions rehearsal;
        std::vector<int> choices;
        std::uint16_t seed = static_cast<std::uint16_t>(std::random_device()());
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand("story", "Play a story in the terminal");
    command.add_option("FILE.yarn|PROJECT", options->target, "By default the project in this folder")->type_name("");
    command.add_option("--node", options->rehearsal.nodes, "Play these in turn; by default [story] start, or Start")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->option_text("TITLE,...");
    command.add_option("--choose", options->choices, "Pick these options, counted from 1, and then ask")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->option_text("N,...");
    command.add_option("--set", options->rehearsal.settings, "A variable's first value, or what a function gives")
        ->allow_extra_args(false)
        ->option_text("NAME=VALUE");
    command.add_option("--seed", options->seed, "Throw the same dice each time")->option_text("0..65535");
    command.footer("Example:\n  msx2kit story town.yarn --node Smith --choose 1,2 --set '$gold=50'");
    command.callback([options] {
        const asmgen::story::Rehearsal rehearsal = asmgen::story::rehearse(options->target, options->rehearsal);
        for (const std::string& warning : rehearsal.warnings) std::cerr << warning << '\n';
        std::ostringstream unseen;
        std::ostream& prompts = isatty(STDIN_FILENO) != 0 ? std::cerr : unseen;
        play_story(rehearsal, {std::cout, prompts, std::cin, options->choices, options->seed});
    });
}

}  // namespace msx2kit::cli
