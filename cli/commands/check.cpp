#include <fmt/core.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/profile_report.hpp"
#include "cli/profile_trace.hpp"
#include "cli/progress.hpp"
#include "cli/verify.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/profile/profiled_machine.hpp"
#include "toolchain/cartridge.hpp"

namespace msx2kit::cli {
namespace {

constexpr int default_rom_frames = 600;

struct CheckOptions {
    std::filesystem::path target, input, symbols, trace, new_baseline;
    std::string language;
    std::vector<std::string> idle;
    Waivers waivers;
    PlayOptions play;
    std::optional<int> frames;
    int first_frame = 0;
    bool json = false;
    std::optional<sim::TStates> budget;
};

Verdict judge_and_record(std::span<const sim::Finding> findings, const CheckOptions& options) {
    if (options.new_baseline.empty()) return judge(findings, options.waivers);
    asmgen::write_output(options.new_baseline, baseline_of(findings), replace_baseline);
    return judge(findings, read_baseline(options.new_baseline));
}

void add_waiver_options(CLI::App& command, const std::shared_ptr<CheckOptions>& options) {
    const auto waive = [options](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) options->waivers.push_back(parse_waiver(text));
    };
    command
        .add_option_function<std::vector<std::string>>("--waive", waive,
                                                       "Let this rule pass, anywhere or in one function")
        ->allow_extra_args(false)
        ->option_text("RULE[:FUNCTION]");
    const auto read = [options](const std::filesystem::path& file) {
        for (Waiver& waiver : read_baseline(file)) options->waivers.push_back(std::move(waiver));
    };
    command
        .add_option_function<std::filesystem::path>("--baseline", read, "Let the findings that this file lists pass")
        ->option_text("FILE");
}

void profile(const CheckOptions& options) {
    refuse_language_of_rom(options.target, options.language);
    std::filesystem::path rom = options.target;
    std::vector<sim::Keys> script(default_rom_frames);
    if (!is_rom_file(rom)) {
        const toolchain::Project project = toolchain::load_or_explain(options.target, options.language);
        rom = toolchain::build_cartridge(project).rom;
        script = default_walk(project);
    }
    if (!options.input.empty()) script = sim::read_input_script(options.input);
    if (options.frames) script.resize(*options.frames);
    if (options.first_frame >= std::ssize(script))
        throw Error({}, fmt::format("--from is {}, and the run has {} frames", options.first_frame, script.size()),
                    "give a smaller number, or more --frames");

    if (!options.trace.empty()) asmgen::check_output(options.trace, replace_trace);
    if (!options.new_baseline.empty()) asmgen::check_output(options.new_baseline, replace_baseline);

    sim::RomFile file = sim::read_rom_file(rom, options.play.mapper);
    const sim::Symbols symbols =
        options.symbols.empty() ? sim::read_symbols_beside(rom) : sim::read_symbols(options.symbols);
    const auto machine =
        sim::make_profiled_machine(std::move(file), symbols, options.play.machine, options.first_frame);
    for (const std::string& name : options.idle) machine->name_idle(sim::parse_idle_code(name, symbols));
    if (!options.trace.empty()) machine->keep_trace();
    {
        Progress progress("frame", std::ssize(script));
        for (int frame = 0; frame < std::ssize(script); ++frame)
            machine->run_frame(script[frame]), progress.update(frame);
    }
    const sim::Profile result = machine->profile();
    if (!options.trace.empty())
        asmgen::write_output(options.trace, trace_as_json(machine->trace(), options.first_frame), replace_trace);
    machine->run_past_script();
    const Verdict verdict = judge_and_record(machine->findings(), options);
    const std::optional<sim::Stall> stall = machine->stall();
    fmt::print("{}", options.json ? profile_as_json(result, verdict, stall)
                                  : profile_as_text(result) + '\n' + verdict_as_text(verdict));
    std::fflush(stdout);
    if (stall) {
        refuse_stack_overflow(machine->findings(), rom);
        refuse_stall(*stall, fmt::format("in frame {}", stall->frame), rom);
    }
    refuse_findings(verdict.failures, rom);
    if (options.budget) refuse_over_budget(result, *options.budget, rom);
}

}  // namespace

void add_check_commands(CLI::App& app) {
    const auto options = std::make_shared<CheckOptions>();
    const auto add_input = [&](CLI::App& command) {
        command.add_option("--input", options->input, "Take the keys from an input script")->type_name("FILE");
        command
            .add_option_function<std::filesystem::path>(
                "--saves",
                [options](const std::filesystem::path& file) {
                    options->play.machine.saves = sim::read_save_file(file);
                },
                "Start with these saved games; the file stays as it is")
            ->check(CLI::ExistingFile)
            ->option_text("FILE");
    };

    CLI::App& verify_command = *app.add_subcommand("verify", "Show that the preview and the ROM in openMSX agree");
    add_project_argument(verify_command, options->target);
    add_language_option(verify_command, options->language);
    add_input(verify_command);
    add_waiver_options(verify_command, options);
    add_model_options(verify_command, options->play.machine);
    verify_command.footer("Example:\n  msx2kit verify mygame --input walk.txt");
    verify_command.callback([options] {
        const toolchain::Project project = toolchain::load_or_explain(options->target, options->language);
        fmt::print("{}", verify(project,
                                options->input.empty() ? default_walk(project) : sim::read_input_script(options->input),
                                options->play, options->waivers));
    });

    CLI::App& command = *app.add_subcommand("profile", "Count T-states, and check for what breaks on a real MSX2");
    add_project_argument(command, options->target, true);
    add_language_option(command, options->language);
    add_input(command);
    command.add_option("--frames", options->frames, "Stop after N frames")
        ->check(CLI::Range(1, sim::max_frames))
        ->option_text("N");
    command.add_option("--from", options->first_frame, "Leave the frames before N out of the figures")
        ->check(CLI::Range(0, sim::max_frames))
        ->option_text("N");
    command.add_option("--budget", options->budget, "Fail if a frame takes more T-states than this")
        ->check(CLI::PositiveNumber)
        ->option_text("T");
    command.add_flag("--json", options->json, "Print JSON");
    command.add_option("--trace", options->trace, "Write every call to a file that Perfetto and speedscope open")
        ->option_text("FILE");
    command.add_option("--symbols", options->symbols, "Take names from this file of sdcc, sjasm or pasmo")
        ->option_text("FILE");
    command.add_option("--idle", options->idle, "Count this function, label or range of addresses as waiting")
        ->allow_extra_args(false)
        ->option_text("NAME");
    add_waiver_options(command, options);
    command.add_option("--write-baseline", options->new_baseline, "List today's findings in a file, and let them pass")
        ->option_text("FILE");
    add_machine_options(command, options->play.machine);
    add_mapper_option(command, options->play.mapper);
    command.footer(
        "Examples:\n  msx2kit profile mygame --input walk.txt --from 150 --budget 50000\n  msx2kit profile other.rom "
        "--json");
    command.callback([options] { profile(*options); });
}

}  // namespace msx2kit::cli
