#include <fmt/core.h>

#include <memory>

#include "asmgen/outputs.hpp"
#include "asmgen/write/sizes.hpp"
#include "cli/commands/commands.hpp"
#include "cli/gen.hpp"
#include "cli/new_project.hpp"
#include "cli/openmsx.hpp"
#include "toolchain/cartridge.hpp"
#include "toolchain/process.hpp"
#include "toolchain/sdcc_library.hpp"

namespace msx2kit::cli {
namespace {

struct BuildOptions {
    std::filesystem::path project, rom, saves;
    std::string language, example;
    GenOptions gen;
    bool sizes = false;
    sim::MachineOptions machine;
};

toolchain::Cartridge build(const BuildOptions& options) {
    const toolchain::Project project = toolchain::load_or_explain(options.project, options.language);
    toolchain::Cartridge cartridge = toolchain::build_cartridge(project, options.rom);
    fmt::print(stderr, "{}", cartridge.warnings);
    fmt::print("{}{}\n{}", generate(project), cartridge.rom.string(), cartridge.usage);
    if (options.sizes) fmt::print("\n{}", asmgen::write_sizes(project.tables));
    return cartridge;
}

void add_new(CLI::App& app, const std::shared_ptr<BuildOptions>& options) {
    CLI::App& command = *app.add_subcommand("new", "Start a project that builds as it is");
    command.add_option("DIR", options->project, "Its folder; no file is ever overwritten")->required()->type_name("");
    command.add_option("--example", options->example, "Start from a copy of a whole game: quest or action")
        ->option_text("NAME");
    command.footer("Examples:\n  msx2kit new mygame\n  msx2kit new mygame --example quest");
    command.callback([options] {
        create_project(options->project, options->example);
        fmt::print("Made {}. In that folder, try: msx2kit preview\n", options->project.string());
    });
}

void add_gen(CLI::App& app, const std::shared_ptr<BuildOptions>& options) {
    CLI::App& command = *app.add_subcommand("gen", "Write a project's tables");
    add_project_argument(command, options->project);
    add_language_option(command, options->language);
    command.add_option("-o,--output", options->gen.folder, "By default the project's out/")->option_text("DIR");
    const std::map<std::string, asmgen::Syntax> syntaxes{{"sdas", asmgen::Syntax::sdas},
                                                         {"sjasm", asmgen::Syntax::sjasm},
                                                         {"c", asmgen::Syntax::c},
                                                         {"bin", asmgen::Syntax::bin}};
    command
        .add_option_function<std::string>(
            "--syntax", [options, syntaxes](const std::string& name) { options->gen.syntax = syntaxes.at(name); },
            "By default sdas")
        ->check(CLI::IsMember(syntaxes))
        ->option_text("sdas|sjasm|c|bin");
    command.add_option("--prefix", options->gen.prefix, "Put this before every label and file name")
        ->option_text("TEXT");
    command
        .add_option("--depfile", options->gen.dependency_file, "Write a rule for make with the files that were read")
        ->option_text("FILE");
    command.footer("Example:\n  msx2kit gen mygame --syntax sjasm --prefix art_ -o tables --depfile tables.d");
    command.callback([options] {
        fmt::print("{}", generate(toolchain::load_or_explain(options->project, options->language, options->gen.folder),
                                  options->gen));
    });
}

void add_pot(CLI::App& app, const std::shared_ptr<BuildOptions>& options) {
    const auto output = std::make_shared<std::filesystem::path>();
    CLI::App& command = *app.add_subcommand("pot", "Write a gettext template of all text, for translators");
    add_project_argument(command, options->project);
    command.add_option("-o,--output", *output, "By default out/NAME.pot")->option_text("FILE.pot");
    command.footer("Example:\n  msx2kit pot mygame -o mygame.pot");
    command.callback([options, output] {
        const toolchain::Project project = toolchain::load_or_explain(options->project, {});
        const std::string& pot = project.tables.text_template();
        if (pot.empty())
            throw Error({project.assets.project_file}, "the project has no text to translate",
                        "docs/text.md says where text goes");
        const auto file = output->empty() ? toolchain::usual_rom(project).replace_extension(".pot") : *output;
        fmt::print("{}{}\n", asmgen::write_output(file, pot), file.string());
    });
}

void add_library(CLI::App& app) {
    const auto folder = std::make_shared<std::filesystem::path>("out");
    CLI::App& command =
        *app.add_subcommand("library", "Write the fade, the scroller and the music player as an sdcc library");
    command.add_option("-o,--output", *folder, "For msx2kit.lib and the headers' folder msx2kit/; by default out/")
        ->option_text("DIR");
    command.footer("Example:\n  msx2kit library -o lib");
    command.callback([folder] {
        const toolchain::SdccLibrary library = toolchain::build_sdcc_library();
        const std::filesystem::path archive = *folder / "msx2kit.lib", headers = *folder / "msx2kit";
        asmgen::check_output(archive);
        std::string notes = asmgen::write_output_set(headers, library.headers, "library").notes;
        notes += asmgen::write_output(archive, library.archive);
        fmt::print("{}{}, with {} headers in {}\n", notes, archive.string(), library.headers.size(), headers.string());
    });
}

}  // namespace

void add_build_commands(CLI::App& app) {
    const auto options = std::make_shared<BuildOptions>();
    add_new(app, options);
    add_gen(app, options);
    add_pot(app, options);
    add_library(app);

    CLI::App& build_command = *app.add_subcommand("build", "Build the cartridge");
    add_project_argument(build_command, options->project);
    add_language_option(build_command, options->language);
    build_command.add_option("-o,--output", options->rom, "By default out/NAME.rom")->option_text("FILE.rom");
    build_command.add_flag("--sizes", options->sizes, "List the bytes that each asset takes");
    build_command.footer("Example:\n  msx2kit build mygame -o mygame.rom");
    build_command.callback([options] { build(*options); });

    CLI::App& run_command = *app.add_subcommand("run", "Build the cartridge and start it in openMSX");
    add_project_argument(run_command, options->project);
    add_language_option(run_command, options->language);
    add_model_options(run_command, options->machine);
    run_command.add_option("--saves", options->saves, "Keep saved games here; by default saves/NAME.rom.SRAM")
        ->type_name("FILE");
    run_command.footer("Example:\n  msx2kit run mygame --hz 50");
    run_command.callback([options] {
        toolchain::require_program("openmsx", "openmsx cbios");
        const toolchain::Cartridge cartridge = build(*options);
        OpenMsxRun run = openmsx_like(cartridge.rom, options->machine);
        run.save_file = options->saves.empty()
                            ? sim::usual_save_file(asmgen::project_file_of(options->project).parent_path(), run.rom)
                            : options->saves;
        if (run.save_device != sim::SaveDevice::none)
            fmt::print("Starting openMSX with {}, kept in {}\n",
                       run.save_device == sim::SaveDevice::pac ? "a PAC" : "SRAM", run.save_file.string());
        std::fflush(stdout);
        play_in_openmsx(run);
    });
}

}  // namespace msx2kit::cli
