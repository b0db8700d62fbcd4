#include "cli/openmsx.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "asmgen/files.hpp"
#include "cli/openmsx_machine.hpp"
#include "cli/openmsx_saves.hpp"
#include "cli/openmsx_sound.hpp"
#include "cli/openmsx_version.hpp"
#include "host-sim/rom/rom_machine.hpp"
#include "toolchain/process.hpp"
#include "toolchain/scratch_folder.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::cli {
namespace {

// Only numbers are written into Tcl. Paths reach it through the environment and the working folder.
constexpr std::string_view harness = R"tcl(
set save_settings_on_exit off
set gamma 1.0
set throttle off
set sound_driver null
set report_file [open $::env(HOME)/report.txt w]
set finished 0

proc end_with {verdict} {
    if {$::finished} return
    set ::finished 1
    close $::report_file
    set file [open $::env(HOME)/verdict.txt w]
    puts -nonewline $file $verdict
    close $file
    exit
}
proc guarded {body} {
    if {!$::finished && [catch {uplevel #0 $body} message] == 1} { end_with "the script failed: $message" }
}
proc report {text} { if {!$::finished} { puts $::report_file $text } }
proc finish {} { end_with finished }
# From version 21 on the size follows the mode, unless one is given.
set shot_size [expr {$version >= 21 ? {-size 320} : {}}]
proc shoot {file} { screenshot -raw {*}$::shot_size [file join $::env(MSX2KIT_FOLDER) $file] }
proc each_frame {body} {
    set ::frame -1
    after frame [list next_frame $body]
}
proc next_frame {body} {
    incr ::frame
    guarded $body
    after frame [list next_frame $body]
}
proc on_init {} {
    debug remove_bp $::init_bp
    after cancel $::boot_limit
    after time $::seconds { end_with "the script did not finish" }
    # Above normal speed openMSX draws only some frames, unless it is recording.
    if {$::pictures} { guarded { record start -videoonly $::env(HOME)/unused.avi } }
    guarded { source $::env(HOME)/script.tcl }
}
# From version 20 on there is only OpenGL, which SDL's offscreen driver gets from Mesa with no display.
set scale_factor 2
if {"SDL" in [lindex [openmsx_info setting renderer] 2]} { set renderer SDL } else { set renderer SDLGL-PP }
set init_bp [debug set_bp $init {[pc_in_slot $::slot]} on_init]
set boot_limit [after time 10 { end_with "the cartridge did not start" }]
)tcl";

constexpr std::string_view no_renderer_yet = R"xml(<!DOCTYPE settings SYSTEM 'settings.dtd'>
<settings><settings><setting id="renderer">none</setting></settings></settings>
)xml";

constexpr std::string_view hold_keys = R"tcl(
set held {}
proc hold {number} {
    set rows [lindex $::keys $number]
    if {$rows eq $::held} return
    set ::held $rows
    for {set row 0} {$row < $::keyboard_rows} {incr row} {
        keymatrixup $row [expr {255 - [held_in $row]}]
        keymatrixdown $row [held_in $row]
    }
}
proc held_in {row} { expr {[dict exists $::held $row] ? [dict get $::held $row] : 0} }
# A script cannot move openMSX's joysticks, so their pins are cleared in what the instruction has just read.
proc on_psg_read {} {
    set ::pins [held_in [expr {$::keyboard_rows + ([debug read "PSG regs" 15] >> 6 & 1)}]]
    if {$::pins && $::psg_register == 14} { debug set_condition -once 1 {reg A [expr {[reg A] & ~$::pins}]} }
}
if {$uses_joysticks} {
    set psg_register 0
    debug set_watchpoint write_io 0xA0 {} {set ::psg_register [expr {$::wp_last_value & 15}]}
    debug set_watchpoint read_io 0xA2 {} on_psg_read
}
proc shoot_last_frame {} { if {$::frame > 0} { shoot [format %05d.png [expr {$::frame - 1}]] } }
)tcl";

constexpr std::string_view film_frames = R"tcl(
each_frame {
    shoot_last_frame
    if {$frame == [llength $keys]} finish
    hold $frame
}
)tcl";

constexpr std::string_view hold_at_ticks = R"tcl(
set ticks -1
debug set_bp $keys_routine {} { hold [incr ::ticks] }
)tcl";

constexpr std::string_view film_ticks = R"tcl(
each_frame {
    shoot_last_frame
    if {$frame == $frames} { report [expr {$ticks + 1}]; finish }
}
)tcl";

OpenMsxRun with_time_for(OpenMsxRun run, std::size_t frames) {
    run.max_seconds = static_cast<int>(frames / 50) + 2;
    return run;
}

/// The start of the command. The files of the machine and its FM chip go into `folder`.
std::vector<std::string> machine_arguments(const OpenMsxRun& run, const std::filesystem::path& folder) {
    const std::string machine = run.machine.empty() ? extension_name(write_openmsx_machine(run.hz, folder)) : "own";
    std::vector<std::string> arguments{"openmsx", "-machine", machine};
    for (std::string& argument : fm_arguments(run.fm, folder)) arguments.push_back(std::move(argument));
    return arguments;
}

}  // namespace

OpenMsxRun openmsx_like(const std::filesystem::path& rom, const sim::MachineOptions& options) {
    return {.rom = rom,
            .hz = options.hz,
            .fm = options.fm ? sim::FmChip::built_in : sim::FmChip::none,
            .save_device = options.save_device.value_or(sim::usual_save_device(sim::read_rom_file(rom).bytes)),
            .saves = options.saves};
}

// openMSX takes only a name within its own folders of extensions, so this one climbs out to the root.
std::string extension_name(const std::filesystem::path& file) {
    constexpr int deepest_folder = 24;
    std::filesystem::path name;
    for (int depth = 0; depth < deepest_folder; ++depth) name /= "..";
    return (name / std::filesystem::absolute(file).relative_path()).generic_string();
}

std::string define_keys(std::span<const sim::Keys> keys) {
    std::string list;
    bool uses_joysticks = false;
    for (const sim::Keys held : keys) {
        list += '{';
        for (int row = 0; row < sim::key_row_count; ++row) {
            if (sim::row_of(held, row) == 0) continue;
            list += fmt::format("{} {} ", row, sim::row_of(held, row));
            uses_joysticks |= row >= sim::keyboard_rows;
        }
        list += "} ";
    }
    return fmt::format("set keys {{{}}}\nset keyboard_rows {}\nset uses_joysticks {}\n{}", list, sim::keyboard_rows,
                       uses_joysticks, hold_keys);
}

std::string hold_by_tick(const std::filesystem::path& rom, std::span<const sim::Keys> keys) {
    const auto routine = sim::read_symbols_beside(rom).find(sim::keys_symbol);
    if (!routine) {
        throw Error({rom}, fmt::format("the cartridge's symbols lack {}", sim::keys_symbol),
                    "build it with msx2kit, and keep the .noi file beside it");
    }
    return fmt::format("set keys_routine {}\n{}{}", routine->address, define_keys(keys), hold_at_ticks);
}

std::vector<std::string> run_in_openmsx(const OpenMsxRun& run, const std::string& script,
                                        const std::filesystem::path& folder, bool pictures) {
    const sim::RomFile rom = sim::read_rom_file(run.rom, run.mapper);
    const toolchain::ScratchFolder home;
    asmgen::write_if_changed(home / "cartridge.rom", rom.bytes);
    asmgen::write_if_changed(home / "script.tcl", script);
    asmgen::write_if_changed(
        home / "harness.tcl",
        fmt::format("set init {}\nset slot {}\nset pictures {}\nset seconds {}\nset version {}\n{}", rom.init, run.slot,
                    pictures, run.max_seconds, openmsx_version(), harness));
    asmgen::write_if_changed(home / "openMSX/share/settings.xml", no_renderer_yet);
    if (!run.machine.empty()) asmgen::write_if_changed(home / "openMSX/share/machines/own.xml", run.machine);
    const auto work = folder.empty() ? home.path() : std::filesystem::absolute(folder);
    toolchain::Command command{.arguments = machine_arguments(run, home.path()),
                               .folder = work,
                               .environment = {{"HOME", home.path().string()},
                                               {"OPENMSX_HOME", (home / "openMSX").string()},
                                               {"OPENMSX_USER_DATA", (home / "openMSX/share").string()},
                                               {"MSX2KIT_FOLDER", work.string()},
                                               {"SDL_VIDEODRIVER", "offscreen"},
                                               {"SDL_RENDER_DRIVER", "software"},
                                               {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
                                               {"SDL_AUDIODRIVER", "dummy"}}};
    command.arguments.insert(command.arguments.end(), {"-script", (home / "harness.tcl").string()});
    std::ranges::copy(cartridge_arguments(run, home / "cartridge.rom"), std::back_inserter(command.arguments));
    const auto persistent = home / "openMSX" / persistent_file(run.save_device, "cartridge.rom");
    if (run.saves) sim::write_save_file(persistent, *run.saves, run.save_device);

    const toolchain::Finished finished = toolchain::run(command);
    if (!std::filesystem::exists(home / "verdict.txt")) {
        throw Error({run.rom}, fmt::format("openMSX stopped with status {}:\n{}", finished.status, finished.output),
                    openmsx_version() >= 20 ? "it may lack EGL, through which it draws with no display; on Debian: "
                                              "sudo apt-get install libegl1 libgl1-mesa-dri"
                                            : "check that it starts with -machine C-BIOS_MSX2");
    }
    if (const std::string verdict = asmgen::read_file(home / "verdict.txt"); verdict != "finished") {
        throw Error({run.rom}, fmt::format("in openMSX {}\n{}", verdict, finished.output),
                    "start the cartridge in openMSX by hand to see what it does");
    }
    if (!run.save_file.empty()) asmgen::write_if_changed(run.save_file, asmgen::read_file(persistent));
    const std::string report = asmgen::read_file(home / "report.txt");
    const std::vector<std::string_view> lines = toolchain::lines_of(report);
    return {lines.begin(), lines.end()};
}

void play_in_openmsx(const OpenMsxRun& run) {
    const toolchain::ScratchFolder extension;
    toolchain::Command command{machine_arguments(run, extension.path())};
    std::ranges::copy(run.save_device == sim::SaveDevice::none ? cartridge_arguments(run, run.rom)
                                                               : arguments_for_save_file(run, extension.path()),
                      std::back_inserter(command.arguments));
    const toolchain::Finished finished = toolchain::run(command);
    if (finished.status == 0) return;
    throw Error({run.rom}, fmt::format("openMSX stopped with status {}:\n{}", finished.status, finished.output),
                "it needs a display, and on Debian the package cbios");
}

void film_in_openmsx(const OpenMsxRun& run, std::span<const sim::Keys> keys, const std::filesystem::path& folder) {
    run_in_openmsx(with_time_for(run, keys.size()), define_keys(keys).append(film_frames), folder, true);
}

std::size_t film_ticks_in_openmsx(const OpenMsxRun& run, std::span<const sim::Keys> keys, int frames,
                                  const std::filesystem::path& folder) {
    const std::string script = fmt::format("set frames {}\n{}{}", frames, hold_by_tick(run.rom, keys), film_ticks);
    return std::stoul(run_in_openmsx(with_time_for(run, frames), script, folder, true).back());
}

}  // namespace msx2kit::cli
