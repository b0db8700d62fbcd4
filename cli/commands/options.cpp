#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "asmgen/diagnostic.hpp"
#include "cli/commands/commands.hpp"

namespace msx2kit::cli {

void add_project_argument(CLI::App& command, std::filesystem::path& project, bool or_rom) {
    project = ".";
    command
        .add_option("PROJECT", project,
                    or_rom ? "A project's folder or file, or a ROM file; by default this folder"
                           : "A project's folder or file; by default this folder")
        ->type_name("");
}

void add_language_option(CLI::App& command, std::string& language) {
    command.add_option("--language", language, "Use the translation of this [[language]]")->option_text("NAME");
}

void add_model_options(CLI::App& command, sim::MachineOptions& options) {
    command.add_option("--hz", options.hz, "Frames a second; 60 by default")
        ->check(CLI::IsMember({50, 60}))
        ->option_text("50|60");
    command.add_flag_callback(
        "--no-fm", [&options] { options.fm = false; }, "Take MSX-MUSIC out of the machine");
    const std::map<std::string, sim::SaveDevice> devices{
        {"sram", sim::SaveDevice::sram}, {"pac", sim::SaveDevice::pac}, {"none", sim::SaveDevice::none}};
    command
        .add_option_function<std::string>(
            "--save-memory", [&options, devices](const std::string& name) { options.save_device = devices.at(name); },
            "Where the machine can save; by default what the game needs")
        ->check(CLI::IsMember(devices))
        ->option_text("sram|pac|none");
}

void add_machine_options(CLI::App& command, sim::MachineOptions& options) {
    add_model_options(command, options);
    command.add_flag_callback(
        "--real-chip", [&options] { options.vdp.chip = vdp::Chip::real; },
        "Follow the V9938's timing where openMSX differs from it");
    command
        .add_option("--slow-commands", options.vdp.slow_commands_percent,
                    "Make VDP commands this much slower, to try a game's margins")
        ->check(CLI::Range(0, 1000))
        ->option_text("PERCENT");
}

void add_mapper_option(CLI::App& command, std::optional<sim::Mapper>& mapper) {
    std::vector<std::string_view> names;
    names.reserve(sim::mapper_types.size());
    for (const sim::MapperType& type : sim::mapper_types) names.push_back(type.name);
    const std::string list = fmt::format("{}", fmt::join(names, ", "));
    const auto choose = [&mapper, list](const std::string& chosen) {
        const auto* const type = std::ranges::find(sim::mapper_types, CLI::ignore_case(chosen),
                                                   [](auto each) { return CLI::ignore_case(std::string(each.name)); });
        if (type == sim::mapper_types.end())
            throw Error({}, fmt::format("ROM mode lacks the mapper '{}'", chosen), "it has " + list);
        mapper = type->mapper;
    };
    command
        .add_option_function<std::string>("--mapper", choose,
                                          "The mapper of a ROM file, if not as its signature or a guess says: " + list)
        ->type_name("NAME");
}

}  // namespace msx2kit::cli
