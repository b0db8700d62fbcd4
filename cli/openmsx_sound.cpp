#include "cli/openmsx_sound.hpp"

#include <fmt/core.h>

#include <sstream>

#include "asmgen/files.hpp"
#include "toolchain/scratch_folder.hpp"

namespace msx2kit::cli {
namespace {

// Slot 3-1 is where ROM mode has the chip. The core is the one that was made from the chip's die.
constexpr std::string_view fm_extension = R"xml(<?xml version="1.0"?>
<!DOCTYPE msxconfig SYSTEM 'msxconfig2.dtd'>
<msxconfig><devices><primary slot="{primary}"><secondary slot="{secondary}">
  <{device} id="FM">
    <mem base="0x4000" size="0x4000"/>
    <io base="0x7C" num="2" type="O"/>
    <rom><filename>fm.rom</filename></rom>
    <sramname>fm.pac</sramname>
    <ym2413-core>NukeYKT</ym2413-core>
    <sound><volume>9000</volume></sound>
  </{device}>
</secondary></primary></devices></msxconfig>
)xml";

constexpr std::string_view log_sound = R"tcl(
set first_frame [expr {[machine_info VDP_frame_count] + 1}]
proc note {chip number} {
    set frame [expr {[machine_info VDP_frame_count] - $::first_frame}]
    report "$frame [expr {round([machine_info time] * 3579545)}] $chip $number $::wp_last_value"
}
set psg_number 0
set fm_number 0
debug set_watchpoint write_io 0xA0 {} {set ::psg_number [expr {$::wp_last_value & 15}]}
debug set_watchpoint write_io 0xA1 {} {note 0 $::psg_number}
if {$has_fm} {
    debug set_watchpoint write_io 0x7C {} {set ::fm_number $::wp_last_value}
    debug set_watchpoint write_io 0x7D {} {note 1 $::fm_number}
}
proc report_registers {name chip count} {
    for {set n 0} {$n < $count} {incr n} { report "$::frames -1 $chip $n [debug read $name $n]" }
}
each_frame {
    if {$frame == 0 && $records} { record start -audioonly -mono ./sound.wav }
    if {!$by_tick} { hold $frame }
    if {$frame == $frames} {
        if {$records} { record stop }
        report_registers {PSG regs} 0 14
        if {$has_fm} { report_registers {FM regs} 1 64 }
        finish
    }
}
)tcl";

OpenMsxSound parse_sound_log(const std::vector<std::string>& lines, int frames) {
    OpenMsxSound sound;
    sound.frames.resize(frames);
    audio::Registers written;
    for (const std::string& line : lines) {
        int frame = 0, chip = 0, number = 0, value = 0;
        audio::Time time = 0;
        std::istringstream(line) >> frame >> time >> chip >> number >> value;
        const audio::Write write{time, static_cast<audio::Chip>(chip), static_cast<std::uint8_t>(number),
                                 static_cast<std::uint8_t>(value)};
        if (time < 0) sound.at_end.apply(write);
        if (frame >= 0 && frame < frames && written.apply(write)) sound.frames[frame].push_back(write);
    }
    return sound;
}

}  // namespace

std::vector<std::string> fm_arguments(sim::FmChip chip, const std::filesystem::path& folder) {
    if (chip == sim::FmChip::none) return {};
    const bool built_in = chip == sim::FmChip::built_in;
    asmgen::write_if_changed(folder / "fm.rom", sim::music_rom(chip));
    asmgen::write_if_changed(folder / "fm.xml", fmt::format(fm_extension, fmt::arg("primary", built_in ? "3" : "any"),
                                                            fmt::arg("secondary", built_in ? "1" : "any"),
                                                            fmt::arg("device", built_in ? "MSX-MUSIC" : "FMPAC")));
    return {built_in ? "-ext" : "-extb", extension_name(folder / "fm")};
}

OpenMsxSound listen_in_openmsx(OpenMsxRun run, const Listening& listening) {
    run.max_seconds = listening.frames / 50 + 2;
    const std::string script = fmt::format(
        "set frames {}\nset has_fm {}\nset records {}\nset by_tick {}\n{}{}", listening.frames,
        run.fm != sim::FmChip::none, !listening.wav.empty(), listening.keys_by_tick,
        listening.keys_by_tick ? hold_by_tick(run.rom, listening.keys) : define_keys(listening.keys), log_sound);
    const toolchain::ScratchFolder folder;
    const std::vector<std::string> lines = run_in_openmsx(run, script, folder.path());
    if (!listening.wav.empty()) std::filesystem::copy_file(folder / "sound.wav", listening.wav);
    return parse_sound_log(lines, listening.frames);
}

}  // namespace msx2kit::cli
