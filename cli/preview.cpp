#include "cli/preview.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "asmgen/janitor.hpp"
#include "asmgen/write/names.hpp"
#include "cli/progress.hpp"
#include "host-sim/checksum.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/recorder.hpp"
#include "host-sim/sound/wav.hpp"
#include "host-sim/window/window.hpp"

namespace msx2kit::cli {
namespace {

constexpr int default_headless_frames = 600;

/// Builds the game, at the start and after every save.
class GameBuilder {
public:
    explicit GameBuilder(const PreviewOptions& options) : options_(options), booter_(options.play.machine) {}

    sim::Game build() {
        sim::Game game = build_game();
        if (!options_.saves.empty()) game.save_file = options_.saves;
        return game;
    }

private:
    sim::Game build_game() {
        if (is_rom_file(options_.target)) return cartridge_game(options_.target, options_.play);
        const toolchain::Project project = toolchain::load_or_explain(options_.target, options_.language);
        fmt::print(stderr, "{}", toolchain::write_report(project, toolchain::out_folder(project)));
        return choose_rom_mode(project) ? cartridge_game(project, options_.play, &booter_)
                                        : native_game(project, options_.play);
    }

    bool choose_rom_mode(const toolchain::Project& project) {
        const auto& sources = project.assets.code.sources;
        const auto assembly =
            std::ranges::find_if(sources, [](const auto& source) { return source.file.extension() != ".c"; });
        if (options_.rom || assembly == sources.end()) return options_.rom;
        const bool native = options_.native || options_.play.sanitize || options_.play.in_process;
        if (!std::exchange(has_told_mode_, true)) {
            fmt::print(stderr, "note: {} is assembly, {}\n", assembly->file.filename().string(),
                       native ? "whose functions do nothing and return 0 in native mode"
                              : "so this is ROM mode; --native leaves the assembly out");
        }
        return !native;
    }

    const PreviewOptions& options_;
    sim::Booter booter_;
    bool has_told_mode_ = false;
};

void play_headless(const PreviewOptions& options, std::vector<sim::Keys> script) {
    script.resize(options.frames.value_or(script.empty() ? default_headless_frames : static_cast<int>(script.size())));
    std::optional<sim::WavWriter> wav;
    if (!options.wav.empty()) wav.emplace(options.wav, script.size());
    const auto machine = GameBuilder(options).build().start({});
    if (!options.saves.empty()) machine->set_saves(sim::read_save_file(options.saves));
    sim::Recorder recorder(options.film, options.gif);
    std::uint64_t checksum = 0;
    {
        Progress progress("frame", std::ssize(script));
        for (int frame = 0; frame < std::ssize(script); ++frame) {
            const double seconds = sim::next_frame_seconds(*machine);
            machine->run_frame(script[frame]);
            checksum = sim::add_to_checksum(checksum, machine->vdp().frame());
            recorder.add(machine->vdp().frame(), seconds);
            if (wav) wav->add(machine->sound());
            progress.update(frame);
        }
        recorder.finish();
        if (wav) wav->finish();
    }
    if (!options.saves.empty()) sim::write_save_file(options.saves, machine->saves());
    fmt::print("{} frames, checksum {:016x}\n", script.size(), checksum);
}

void play_in_window(const PreviewOptions& options, std::vector<sim::Keys> script) {
    GameBuilder builder(options);
    sim::Workbench bench([&] { return builder.build(); }, std::move(script));
    const auto& assets = bench.game().assets;
    const auto folder = assets ? assets->project_file.parent_path() / "out" : options.target.parent_path();
    sim::Recorder recorder(options.film, options.gif);
    sim::WindowOptions window{.captures = {folder, asmgen::identifier(bench.game().name)},
                              .frames = options.frames,
                              .played = [&](const vdp::Frame& frame, double seconds) { recorder.add(frame, seconds); },
                              .tell = [](const std::string& line) { fmt::print(stderr, "{}\n", line); }};
    asmgen::release_quit_signals();
    sim::run_window(bench, window);
    recorder.finish();
}

}  // namespace

void preview(PreviewOptions options) {
    if (options.native && is_rom_file(options.target))
        throw Error({options.target}, "a ROM file runs only in ROM mode", "leave out --native, or name the project");
    refuse_language_of_rom(options.target, options.language);
    options.play.profiled = !options.headless;
    options.play.warn = [](const std::string& line) { fmt::print(stderr, "{}\n", line); };
    std::vector<sim::Keys> script;
    if (!options.input.empty()) script = sim::read_input_script(options.input);
    (options.headless ? play_headless : play_in_window)(options, std::move(script));
}

}  // namespace msx2kit::cli
