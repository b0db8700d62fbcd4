// Saves in openMSX, whose SRAM and PAC owe nothing to ours.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <cstddef>

#include "cli/openmsx.hpp"
#include "tests/saves/puppet.hpp"
#include "tests/support/computers.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

/// With the map scrolling, reads slot 0 and writes the first byte there plus one. Reports that byte, both results, and
/// whether the game and its song go on.
std::string count_up_in_openmsx(const cli::OpenMsxRun& run) {
    const sim::Symbols symbols = sim::read_symbols_beside(puppet_rom());
    const int job = symbols.find("_job").value().address;
    const std::string script =
        fmt::format("set job {}\nset result {}\nset bytes {}\nset keys_routine {}\n", job, job + offsetof(Job, result),
                    job + offsetof(Job, bytes), symbols.find(sim::keys_symbol).value().address) +
        R"tcl(
        set ticks 0
        set notes 0
        keymatrixdown 8 0x80
        debug set_watchpoint write_io {0x7D} {} {incr ::notes}
        proc ask {call} { poke $::job $call; poke16 [expr {$::job + 2}] 1100 }
        debug set_bp $keys_routine {[pc_in_slot $::slot]} { guarded {
            switch [incr ticks] {
                110 { ask 2 }
                115 { set said "read [peek $result] [peek $bytes]"; poke $bytes [expr {[peek $bytes] + 1}]; ask 1 }
                120 { append said ", wrote [peek $result]"; set notes 0 }
                150 { report "$said, FM [expr {$notes > 0}]"; finish }
            }
        }})tcl";
    return cli::run_in_openmsx(run, script).at(0);
}

}  // namespace

TEST_CASE("a save survives a restart in openMSX, and its file serves the preview") {
    const SaveDevice device = GENERATE(SaveDevice::sram, SaveDevice::pac);
    const ScratchFolder folder;
    cli::OpenMsxRun run = cli::openmsx_like(puppet_rom(), {.save_device = device});
    run.save_file = folder / "saves";
    CHECK(count_up_in_openmsx(run) == "read 0 0, wrote 1, FM 1");
    run.saves = sim::read_save_file(run.save_file);
    const std::string written_by_openmsx = read_text(run.save_file);
    sim::write_save_file(run.save_file, *run.saves, device);
    CHECK((read_text(run.save_file) == written_by_openmsx));
    CHECK(count_up_in_openmsx(run) == "read 1 1, wrote 1, FM 1");
    CHECK(Puppet(false, device, sim::read_save_file(run.save_file)).read(0, 1100).value().at(0) == 2);
}

TEST_CASE("a PAC is found in any slot or subslot, and nothing else is taken for one") {
    const ScratchFolder folder;
    const std::vector<std::uint8_t> rom = sim::music_rom(sim::FmChip::fm_pac);
    write_text(folder / "fm.rom", std::string(rom.begin(), rom.end()));
    const std::string pac = "<PAC id='PAC'><mem base='0x4000' size='0x4000'/><sramname>pac</sramname></PAC>";
    const std::string fm_pac = fmt::format(
        "<FMPAC id='FM'><mem base='0x4000' size='0x4000'/><io base='0x7C' num='2' type='O'/><sramname>pac</sramname>"
        "<rom><filename>{}</filename></rom><sound><volume>0</volume></sound></FMPAC>",
        (folder / "fm.rom").string());
    const std::string ram = ram_pages(0, 4), usual = expanded({sub_rom, "", ram, ""});
    for (const auto& [computer, outcome] : std::vector<std::pair<Computer, std::string>>{
             {{"an FM-PAC", {msx2_bios, cartridge_here, fm_pac, usual}}, "1, FM 1"},
             {{"beside the cartridge", {msx2_bios, expanded({fm_pac, "", "", cartridge_here}), "", usual}}, "1, FM 1"},
             {{"beside the RAM", {msx2_bios, cartridge_here, "", expanded({sub_rom, "", ram, pac})}}, "1, FM 0"},
             {{"in a subslot", {msx2_bios, cartridge_here, expanded({"", ram_pages(1, 1), pac, ""}), usual}},
              "1, FM 0"},
             {{.name = "before the cartridge", .slots = {msx2_bios, pac, cartridge_here, usual}, .cartridge_slot = 2},
              "1, FM 0"},
             {{"only RAM", {msx2_bios, cartridge_here, ram, expanded({sub_rom, ram_pages(1, 1), "", ""})}}, "0, FM 0"},
         }) {
        INFO(computer.name);
        CHECK(count_up_in_openmsx({.rom = puppet_rom(),
                                   .fm = sim::FmChip::none,
                                   .machine = computer.machine_file(),
                                   .slot = computer.cartridge_slot}) == "read 0 0, wrote " + outcome);
    }
    CHECK(count_up_in_openmsx(
              {.rom = puppet_rom(),
               .fm = sim::FmChip::none,
               .machine = Computer{"", {msx2_bios, expanded({"", "", cartridge_here, ""}), "", usual}}.machine_file(),
               .save_device = SaveDevice::sram}) == "read 0 0, wrote 1, FM 0");
}

}  // namespace msx2kit::test
