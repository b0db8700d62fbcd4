#include "cli/preview.hpp"

#include <fmt/core.h>

#include <vector>

#include "cli/cartridge.hpp"
#include "cli/progress.hpp"
#include "host-sim/checksum.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/native/native_machine.hpp"
#include "host-sim/recorder.hpp"
#include "host-sim/rom/rom_machine.hpp"

namespace msx2kit::cli {
namespace {

constexpr int default_headless_frames = 600;

std::unique_ptr<sim::Machine> start(const PreviewOptions& options) {
    if (std::filesystem::is_regular_file(options.target) && options.target.extension() != ".toml")
        return sim::make_rom_machine(options.target, options.machine, options.mapper);
    const Project project = load_project(options.target);
    if (options.rom) return sim::make_rom_machine(build_cartridge(project).rom, options.machine, options.mapper);
    return sim::make_runtime_machine(project.tables.image(), options.machine);
}

}  // namespace

void preview(const PreviewOptions& options) {
    std::vector<sim::Keys> script(default_headless_frames);
    if (!options.input.empty()) script = sim::read_input_script(options.input);
    if (options.frames) script.resize(*options.frames);
    const auto machine = start(options);
    sim::Recorder recorder(options.film, options.gif);
    std::uint64_t checksum = 0;
    {
        Progress progress("frame", std::ssize(script));
        for (int frame = 0; frame < std::ssize(script); ++frame) {
            const double seconds = sim::next_frame_seconds(*machine);
            machine->run_frame(script[frame]);
            checksum = sim::add_to_checksum(checksum, machine->vdp().frame());
            recorder.add(machine->vdp().frame(), seconds);
            progress.update(frame);
        }
        recorder.finish();
    }
    fmt::print("{} frames, checksum {:016x}\n", script.size(), checksum);
}

}  // namespace msx2kit::cli
