// A cartridge on machines other than the usual one, in openMSX with C-BIOS.
// None has an expanded slot 0, where C-BIOS 0.28 does not boot.
#include <fmt/core.h>

#include <array>
#include <catch2/catch.hpp>

#include "cli/openmsx.hpp"
#include "host-sim/png.hpp"
#include "tests/support/computers.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"
#include "tests/support/songs.hpp"

namespace msx2kit::test {
namespace {

struct Seen {
    vdp::Frame picture;
    std::string text;  // what the name table holds, if the display is on
};

/// Looks 150 frames after INIT. `at_init` is Tcl.
Seen start_on(const Computer& computer, const ScratchFolder& project, const std::string& at_init = "") {
    const std::vector<std::string> lines = cli::run_in_openmsx({.rom = project / "game.rom",
                                                                .fm = sim::FmChip::none,
                                                                .machine = computer.machine_file(),
                                                                .slot = computer.cartridge_slot},
                                                               at_init + R"(
        each_frame {
            if {$frame < 150} return
            shoot seen.png
            set names [debug read_block VRAM [expr {[debug read "VDP regs" 2] % 16 * 1024}] 768]
            report [expr {[debug read "VDP regs" 1] & 64 ? [string trim [regsub -all {[^!-~]+} $names " "]] : ""}]
            finish
        })",
                                                               project.path(), true);
    return {sim::read_png(project / "seen.png"), lines.empty() ? "" : lines.front()};
}

/// The picture is right only if low RAM, which holds the game's constants, is there.
MapCase build_for_any_machine(const ScratchFolder& folder) {
    MapCase model({});
    model.write(folder.path(), "[code]\nsources = ['main.c']\n");
    write_text(folder / "main.c",
               "#include \"msx2kit.h\"\nconst char word[] = \"ok\";\nstatic const char* volatile at = word;\n"
               "void game_start(void) { if (at[0] != 'o' || at[1] != 'k') screen_clear(); }\n");
    msx2kit_ok({"build", folder.path().string(), "-o", (folder / "game.rom").string()});
    return model;
}

}  // namespace

TEST_CASE("a machine that cannot run a game is told what it needs") {
    const ScratchFolder folder;
    build_for_any_machine(folder);
    const auto msx1 = [](const char* name, const std::string& ram) {
        return Computer{name, {msx1_bios, cartridge_here, "", ram}, "TMS99X8A", 16};
    };
    const std::string upper_ram = expanded({sub_rom, "", ram_pages(2, 2), ""});
    for (const Computer& computer : {
             msx1("MSX1 with 64 KB", ram_pages(0, 4)),
             msx1("MSX1 with 32 KB", ram_pages(2, 2)),
             msx1("MSX1 with 16 KB", ram_pages(3, 1)),
             Computer{.name = "64 KB of VRAM", .vram = 64},
             Computer{.name = "16 KB of VRAM", .vram = 16},
             Computer{"no RAM in page 0", {msx2_bios, cartridge_here, "", upper_ram}},
             Computer{"no RAM in page 0, and the cartridge in a subslot",
                      {msx2_bios, expanded({"", "", cartridge_here, ""}), "", upper_ram}},
         }) {
        INFO(computer.name);
        CHECK(start_on(computer, folder).text == "This game needs an MSX2 with 64 KB of RAM and 128 KB of VRAM.");
    }
}

TEST_CASE("a game starts wherever the cartridge and the RAM are") {
    const ScratchFolder folder;
    const MapCase model = build_for_any_machine(folder);
    for (const Computer& computer : {
             Computer{.name = "RAM in a plain slot, cartridge in 2",
            .slots = {msx2_bios, sub_rom, cartridge_here, ram_pages(0, 4)},
            .cartridge_slot = 2},
             Computer{"RAM split between subslots",
                      {msx2_bios, cartridge_here, "", expanded({sub_rom, ram_pages(0, 2), "", ram_pages(2, 2)})}},
             Computer{"upper RAM in the BIOS's slot",
                      {msx2_bios + ram_pages(2, 2), cartridge_here, ram_pages(0, 2), sub_rom}},
             Computer{"RAM split between primary slots",
                      {msx2_bios, cartridge_here, ram_pages(0, 2), expanded({sub_rom, "", "", ram_pages(2, 2)})}},
             Computer{"low RAM and the cartridge in one expanded slot",
                      {msx2_bios, expanded({"", ram_pages(0, 1), "", cartridge_here}), "",
                       expanded({sub_rom, ram_pages(2, 2), "", ""})}},
             Computer{.name = "192 KB of VRAM", .vram = 192},
         }) {
        INFO(computer.name);
        CHECK_THAT(difference(start_on(computer, folder).picture, model.picture()), Catch::Equals(""));
    }
}

TEST_CASE("MSX-MUSIC is found in any slot or subslot, and an FM-PAC is switched on only if none is built in") {
    const ScratchFolder folder;
    Dice dice(chosen_seed());
    const Soundtrack soundtrack{{{"song", tuneful_song(dice, {.frames = 60, .fm = true})}}};
    MapCase({}).write(folder.path(), soundtrack.write(folder.path()) + "[code]\nsources = ['main.c']\n");
    write_text(folder / "main.c", "#include \"msx2kit.h\"\nvoid game_start(void) { music_play(0); }\n");
    msx2kit_ok({"build", folder.path().string(), "-o", (folder / "game.rom").string()});
    const auto chip = [&](const std::string& device, sim::FmChip kind) {
        const std::vector<std::uint8_t> rom = sim::music_rom(kind);
        write_text(folder / device, std::string(rom.begin(), rom.end()));
        return fmt::format(
            "<{0} id='{0}'><mem base='0x4000' size='0x4000'/><io base='0x7C' num='2' type='O'/><sramname>pac</sramname>"
            "<rom><filename>{1}</filename></rom><sound><volume>0</volume></sound></{0}>",
            device, (folder / device).string());
    };
    const std::string own = chip("MSX-MUSIC", sim::FmChip::built_in), pac = chip("FMPAC", sim::FmChip::fm_pac);
    const std::string ram = ram_pages(0, 4), usual = expanded({sub_rom, "", ram, ""});
    for (const auto& [slots, playing] : std::vector<std::pair<std::array<std::string, 4>, std::string>>{
             {{msx2_bios, cartridge_here, "", expanded({sub_rom, "", ram, own})}, "MSX-MUSIC"},
             {{msx2_bios, cartridge_here, own, usual}, "MSX-MUSIC"},
             {{msx2_bios, cartridge_here, pac, expanded({sub_rom, own, ram, ""})}, "MSX-MUSIC"},
             {{msx2_bios, cartridge_here, expanded({"", "", pac, ""}), usual}, "FMPAC"},
             {{msx2_bios, expanded({pac, "", "", cartridge_here}), "", usual}, "FMPAC"},
         }) {
        const std::vector<std::string> heard = cli::run_in_openmsx({.rom = folder / "game.rom",
                                                                    .fm = sim::FmChip::none,
                                                                    .machine = Computer{"", slots}.machine_file(),
                                                                    .slot = 1},
                                                                   R"(each_frame {
                if {$frame < 150} return
                foreach chip {MSX-MUSIC FMPAC} {
                    if {"$chip regs" in [debug list] && [debug read "$chip regs" 0x31] != 0} { report $chip }
                }
                finish
            })");
        CHECK(heard == std::vector{playing});
    }
}

TEST_CASE("what a menu left in the V9958's own registers is cleared") {
    const ScratchFolder folder;
    const MapCase model = build_for_any_machine(folder);
    const Seen seen = start_on({.name = "V9958", .vdp = "V9958"}, folder,
                               "foreach number {25 26 27} { debug write {VDP regs} $number 3 }");
    CHECK_THAT(difference(seen.picture, model.picture()), Catch::Equals(""));
}

TEST_CASE("a cartridge names its mapper at offset 16") {
    const ScratchFolder folder;
    build_for_any_machine(folder);
    CHECK(read_text(folder / "game.rom").substr(16, 8) == "ROM_ASC8");
}

}  // namespace msx2kit::test
