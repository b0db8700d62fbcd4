#include "cli/verify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/openmsx.hpp"
#include "cli/openmsx_version.hpp"
#include "cli/profile_report.hpp"
#include "cli/progress.hpp"
#include "cli/verify_saves.hpp"
#include "cli/verify_sound.hpp"
#include "host-sim/film.hpp"
#include "host-sim/png.hpp"
#include "host-sim/profile/profiled_machine.hpp"
#include "host-sim/tick_watch.hpp"
#include "toolchain/cartridge.hpp"
#include "toolchain/scratch_folder.hpp"

namespace msx2kit::cli {
namespace fs = std::filesystem;
namespace {

struct Shot {
    const char* source;
    const vdp::Frame& frame;
};

/// Leaves both pictures in `folder`.
void compare(const Shot& one, const Shot& other, const std::string& moment, const fs::path& folder) {
    if (one.frame == other.frame) return;
    const auto [here, there] = std::ranges::mismatch(one.frame.pixels, other.frame.pixels);
    const auto at = here - one.frame.pixels.begin();
    const fs::path first = folder / fmt::format("verify_{}.png", one.source),
                   second = folder / fmt::format("verify_{}.png", other.source);
    sim::write_png(first, one.frame);
    sim::write_png(second, other.frame);
    throw Error(
        {},
        fmt::format("{} and {} differ {}: the pixel at x = {}, y = {} is {:03o} in one and {:03o} in the other",
                    one.source, other.source, moment, at % vdp::Frame::width, at / vdp::Frame::width, *here, *there),
        fmt::format("see {} and {}", first.string(), second.string()));
}

/// A script counts frames, and loading takes the Z80 more of them, so what the runs share is the keys of each tick.
struct NativeRun {
    std::vector<sim::Keys> keys;  // of each tick
    std::vector<int> tick_frames;
    int frames = 0;
    bool has_stopped = false;

    /// Gives another machine these keys, and none after them. It counts them in `given`.
    std::function<sim::Keys()> replay(std::size_t& given) const {
        return [this, &given] { return given++ < keys.size() ? keys[given - 1] : sim::Keys{0}; };
    }
    int frame_after(std::size_t ticks) const {
        return ticks == 0 || keys.empty() ? 0 : tick_frames[std::min(ticks, keys.size()) - 1];
    }
};

Error in_native_mode(const Diagnostic& diagnostic, int frame) {
    return {diagnostic.place, fmt::format("in native mode, at the script's frame {}, {}", frame, diagnostic.fault),
            diagnostic.help};
}

NativeRun play_natively(sim::Machine& native, std::span<const sim::Keys> script) {
    NativeRun run;
    sim::TickWatch watch;
    sim::PressKeeper presses;
    int ticks_past_script = 0;
    native.set_drawing(false);
    native.set_tick_hooks({.keys = [&] {
        watch.note_tick();
        ticks_past_script += run.frames >= std::ssize(script) ? 1 : 0;
        run.tick_frames.push_back(run.frames);
        return run.keys.emplace_back(presses.take());
    }});
    try {
        for (; ticks_past_script < sim::TickWatch::ticks_after_script && !watch.has_stopped(); ++run.frames) {
            presses.see(run.frames < std::ssize(script) ? script[run.frames] : 0);
            native.run_frame(0);
            watch.end_frame(native.vdp());
        }
    } catch (const Error& error) {
        throw in_native_mode(error.diagnostic(), run.frames);
    }
    native.set_tick_hooks({});
    run.has_stopped = watch.has_stopped();
    return run;
}

/// The cartridge with the native run's keys, watched for all that can be seen without another picture to compare.
class CheckedRom {
public:
    CheckedRom(fs::path rom, const sim::MachineOptions& options, const NativeRun& native)
        : rom_(std::move(rom)),
          native_(native),
          machine_(sim::make_profiled_machine(sim::read_rom_file(rom_), sim::read_symbols_beside(rom_), options)) {
        machine_->set_tick_hooks({native.replay(ticks_), [this] { ++checkpoints_; }});
    }
    CheckedRom(const CheckedRom&) = delete;
    CheckedRom& operator=(const CheckedRom&) = delete;

    void run_frame() {
        const int checkpoints_before = checkpoints_;
        machine_->run_frame(0);
        passed_checkpoint_ = checkpoints_ != checkpoints_before;
        ++frames_;
        refuse_stack_overflow(machine_->findings(), rom_);
        if (const auto stall = machine_->stall()) refuse_stall(*stall, moment(stall->frame), rom_);
    }

    void refuse_tear(const fs::path& folder) const {
        if (machine_->torn_by().empty()) return;
        const fs::path shot = folder / "verify_rom.png";
        sim::write_png(shot, picture());
        throw Error({rom_},
                    fmt::format("the picture is torn {}: the palette is changed halfway down it, in {}",
                                moment(frames_ - 1), describe_calls(machine_->torn_by())),
                    fmt::format("see {}; use palette_set and the fades, which wait for the vertical blank; if the game "
                                "does, this is a fault in msx2kit",
                                shot.string()));
    }

    /// While a map moves and a tick is late, the last tick's picture must stay up.
    void refuse_change_between_ticks(const fs::path& folder) {
        if (!machine_->map_moved_throughout()) {
            standing_.reset();
        } else if (passed_checkpoint_) {
            standing_ = picture();
        } else if (standing_) {
            compare({"tick", *standing_}, {"rom", picture()},
                    moment(frames_ - 1) + ", where the last tick's picture should stay up", folder);
        }
    }

    const vdp::Frame& picture() const { return machine_->vdp().frame(); }
    const std::vector<sim::Finding>& findings() const { return machine_->findings(); }
    std::size_t ticks() const { return ticks_; }
    int checkpoints() const { return checkpoints_; }
    int frames() const { return frames_; }

private:
    std::string moment(int frame) const {
        return fmt::format("in the ROM's frame {} (the script's frame {})", frame, native_.frame_after(ticks_));
    }

    fs::path rom_;
    const NativeRun& native_;
    std::unique_ptr<sim::ProfiledMachine> machine_;
    std::size_t ticks_ = 0;
    int checkpoints_ = 0;
    int frames_ = 0;
    bool passed_checkpoint_ = false;  // in the last frame
    std::optional<vdp::Frame> standing_;
};

/// If the cartridge stops too, its message says more.
[[noreturn]] void refuse_native_stall(sim::Machine& native, const NativeRun& run, CheckedRom& rom) {
    while (rom.ticks() <= run.keys.size() + sim::TickWatch::ticks_after_script) rom.run_frame();
    const int frame = run.frame_after(run.keys.size());
    try {
        native.report_hang();
    } catch (const Error& error) {
        throw in_native_mode(error.diagnostic(), frame);
    }
    throw in_native_mode({{}, "the game stops ticking", "with no C of the game's own, this is a fault in msx2kit"},
                         frame);
}

void compare_native_with_rom(sim::Machine& native, const NativeRun& run, CheckedRom& rom, const fs::path& folder) {
    int checkpoints = 0;
    std::size_t ticks = 0;
    native.set_tick_hooks({run.replay(ticks), [&] { ++checkpoints; }});
    Progress progress("comparing with ROM mode, frame", run.frames);
    for (int frame = 0; frame < run.frames; ++frame) {
        native.run_frame(0);
        progress.update(frame);
        if (rom.checkpoints() == checkpoints) continue;
        while (rom.checkpoints() < checkpoints) {
            rom.run_frame();
            rom.refuse_tear(folder);
            rom.refuse_change_between_ticks(folder);
            if (rom.ticks() > ticks + sim::TickWatch::longest_silence)
                throw Error({}, fmt::format("the ROM shows nothing new from the script's frame {} on", frame),
                            "watch it with: msx2kit preview --rom");
        }
        compare({"native", native.vdp().frame()}, {"rom", rom.picture()},
                fmt::format("at the script's frame {}", frame), folder);
    }
    if (checkpoints == 0)
        throw Error({}, fmt::format("the game shows nothing in {} frames", run.frames), "make the script longer");
}

void compare_rom_with_openmsx(const fs::path& rom, const sim::MachineOptions& options, const NativeRun& run, int frames,
                              const fs::path& folder) {
    const toolchain::ScratchFolder film;
    Progress progress("comparing with openMSX, frame", frames);
    const std::size_t ticks_in_openmsx =
        film_ticks_in_openmsx(openmsx_like(rom, options), run.keys, frames, film.path());
    const auto machine = sim::make_rom_machine(rom, options);
    std::size_t ticks = 0;
    machine->set_tick_hooks({run.replay(ticks)});
    for (int frame = 0; frame < frames; ++frame) {
        machine->run_frame(0);
        compare({"rom", part_to_compare(machine->vdp().frame())},
                {"openmsx", part_to_compare(sim::read_png(film / sim::film_frame_name(frame)))},
                fmt::format("in the ROM's frame {}", frame), folder);
        progress.update(frame);
    }
    // A game that stops on a still picture shows no wrong pixel.
    if (ticks_in_openmsx != ticks) {
        throw Error({rom},
                    fmt::format("in {} frames the game ticks {} times in ROM mode, and {} times in openMSX", frames,
                                ticks, ticks_in_openmsx),
                    "watch it with: msx2kit run");
    }
}

}  // namespace

std::vector<sim::Keys> default_walk(const toolchain::Project& project) {
    using namespace sim::key;
    std::vector<sim::Keys> script;
    const auto hold = [&](int frames, sim::Keys keys) { script.insert(script.end(), frames, keys); };
    if (project.assets.title) hold(260, 0), hold(2, space), hold(30, 0), hold(2, space);
    hold(70, 0);
    if (project.assets.maps.empty()) return script;
    for (const sim::Keys keys : {right, down, left, up, right | up, left | down}) hold(36, keys), hold(4, 0);
    hold(20, 0);
    return script;
}

std::string verify(const toolchain::Project& project, std::span<const sim::Keys> script, PlayOptions options,
                   const Waivers& waivers) {
    options.machine.vdp.chip = chip_of_openmsx();
    const fs::path rom = toolchain::build_cartridge(project).rom, folder = toolchain::out_folder(project);
    options.machine.save_device = openmsx_like(rom, options.machine).save_device;
    const sim::Game native = native_game(project, options);
    const auto first_machine = native.start({});
    const NativeRun run = play_natively(*first_machine, script);
    CheckedRom checked(rom, options.machine, run);
    if (run.has_stopped) refuse_native_stall(*first_machine, run, checked);
    compare_native_with_rom(*native.start({}), run, checked, folder);
    compare_rom_with_openmsx(rom, options.machine, run, checked.frames(), folder);
    const std::string saves = verify_saves(native, rom, options.machine, run.keys, checked.frames());
    const Verdict verdict = judge(checked.findings(), waivers);
    refuse_findings(verdict.failures, rom);
    return fmt::format(
        "native and ROM mode agree at all {} ticks and fade steps\nROM mode and openMSX agree on all {} frames\n{}{}{}",
        checked.checkpoints(), checked.frames(), verify_sound(rom, options.machine, run.keys, checked.frames()), saves,
        verdict.remarks.empty() && verdict.waived.empty() ? "the hardware check is clean\n" : verdict_as_text(verdict));
}

}  // namespace msx2kit::cli
