// ROM files, mappers and the rest of the machine, against openMSX where it has a say.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "cli/openmsx.hpp"
#include "cli/openmsx_version.hpp"
#include "host-sim/film.hpp"
#include "host-sim/png.hpp"
#include "host-sim/rom/rom_machine.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"
#include "tests/support/z80_program.hpp"

namespace msx2kit::test {
namespace {

std::string log_in_rom_mode(const std::filesystem::path& rom, int size, std::optional<sim::Mapper> mapper = {}) {
    sim::RomMachine machine(sim::read_rom_file(rom, mapper), {});
    for (int frame = 0; frame < 30; ++frame) machine.run_frame(0);
    std::string log;
    for (int at = 0; at < size; ++at)
        log += fmt::format("{:02x}", machine.bus().memory.read(Z80Program::log_start + at));
    return log;
}

void require_same_log(const std::filesystem::path& rom, int size, std::optional<sim::Mapper> mapper = {}) {
    const std::string script =
        fmt::format("after time 1 {{ report [binary encode hex [debug read_block memory {} {}]]; finish }}",
                    Z80Program::log_start, size);
    CHECK(log_in_rom_mode(rom, size, mapper) == cli::run_in_openmsx({.rom = rom, .mapper = mapper}, script).at(0));
}

/// The last two bytes of each 8 KB are its number.
std::vector<std::uint8_t> numbered_banks(std::string_view signature, std::size_t count, std::size_t header = 0) {
    std::vector<std::uint8_t> bytes(count * sim::window_size);
    for (std::size_t bank = 0; bank < count; ++bank) {
        bytes[(bank + 1) * sim::window_size - 2] = bank & 0xFF;
        bytes[(bank + 1) * sim::window_size - 1] = bank >> 8;
    }
    std::ranges::copy(std::string_view("AB\x20\x40"), &bytes[header]);
    std::ranges::copy(signature, &bytes[header + 16]);
    return bytes;
}

/// The numbers of the banks in the eight windows after these writes, or -1 where there is none.
std::vector<int> banks_after(std::string_view signature, const std::vector<std::pair<int, int>>& writes) {
    sim::Cartridge cartridge(std::make_shared<sim::RomFile>(sim::make_rom_file(numbered_banks(signature, 1024), "")));
    for (const auto& [address, value] : writes) cartridge.write(address, value);
    std::vector<int> banks;
    for (unsigned window = 0; window < 8; ++window) {
        const std::uint8_t* bytes = cartridge.window(window);
        banks.push_back(bytes == nullptr ? -1 : bytes[0x1FFE] | bytes[0x1FFF] << 8);
    }
    return banks;
}

}  // namespace

TEST_CASE("mappers are guessed and switch banks as in openMSX") {
    const auto [mapper, registers] =
        GENERATE(table<sim::Mapper, std::vector<int>>({{sim::Mapper::ascii8, {0x6800, 0x7000, 0x7800, 0x7800}},
                                                       {sim::Mapper::ascii16, {0x7000, 0x77FF, 0x77FF}},
                                                       {sim::Mapper::konami, {0x6000, 0x8000, 0xA000}},
                                                       {sim::Mapper::konami_scc, {0x7000, 0x9000, 0xB000}}}));
    CAPTURE(name_of(mapper));
    Z80Program program;
    program.add("in a, (0xA8) / and 0xCF / or 0x10 / out (0xA8), a");
    for (const int bank : {3, 6, 21}) {
        for (const int address : registers) {
            program.add(fmt::format("ld a, {} / ld ({}), a", bank, address));
            for (const int window : {0x7FFF, 0x9FFF, 0xBFFF}) program.add(fmt::format("ld a, ({})", window)).log();
        }
    }
    const ScratchFolder folder;
    std::string bytes = read_text(program.assemble(folder / "mapped.rom"));
    for (char bank = 2; bank < 16; ++bank) bytes += std::string(0x2000, bank);
    write_text(folder / "mapped.rom", bytes);
    CHECK(sim::read_rom_file(folder / "mapped.rom").mapper == mapper);
    require_same_log(folder / "mapped.rom", 9 * static_cast<int>(registers.size()));
}

TEST_CASE("the SRAM of ASCII8 and ASCII16 cartridges is switched in, written and repeated as in openMSX") {
    using enum sim::Mapper;
    const auto mapper = GENERATE(ascii8_sram2, ascii8_sram8, ascii16_sram2, ascii16_sram8);
    CAPTURE(name_of(mapper));
    Z80Program program;
    program.add("in a, (0xA8) / and 0xCF / or 0x10 / out (0xA8), a");
    int value = 0x40;
    for (const int bank : {16, 3, 17, 16}) {
        program.add(fmt::format("ld a, {} / ld (0x7000), a", bank));
        for (const int address : {0x8001, 0x8802, 0xA003})
            program.add(fmt::format("ld a, {} / ld ({}), a", ++value, address));
        for (const int address : {0x8001, 0x8002, 0x8003, 0x8801, 0x9802, 0xA001, 0xA003})
            program.add(fmt::format("ld a, ({})", address)).log();
    }
    const ScratchFolder folder;
    std::string bytes = read_text(program.assemble(folder / "sram.rom"));
    for (char bank = 2; bank < 16; ++bank) bytes += std::string(0x2000, bank);
    write_text(folder / "sram.rom", bytes);
    CHECK(log_in_rom_mode(folder / "sram.rom", 1, mapper) == "41");
    require_same_log(folder / "sram.rom", 28, mapper);
}

TEST_CASE("NEO-8, NEO-16 and ASCII16-X reach banks past 255, through registers that repeat") {
    using Banks = std::vector<int>;
    CHECK(banks_after("ROM_NEO8", {}) == Banks{0, 0, 0, 0, 0, 0, -1, -1});
    CHECK(banks_after("ROM_NEO8",
                      {{0x5000, 1}, {0x1FFE, 2}, {0x6801, 3}, {0xA800, 4}, {0xF800, 5}, {0x7801, 0x71}, {0x4800, 9}}) ==
          Banks{1, 2, 0, 0x304, 0, 0x105, -1, -1});
    CHECK(banks_after("ROM_NE16", {{0x5000, 1}, {0x7000, 2}, {0xB001, 1}, {0x6800, 9}}) ==
          Banks{2, 3, 0, 1, 0x204, 0x205, -1, -1});
    CHECK(banks_after("ASCII16X", {}) == Banks{0, 1, 0, 1, 0, 1, 0, 1});
    CHECK(banks_after("ASCII16X", {{0x7100, 2}, {0xE0FF, 3}, {0x5000, 9}}) ==
          Banks{0x204, 0x205, 6, 7, 0x204, 0x205, 6, 7});
}

TEST_CASE("a type signature beats the guess, and --mapper beats the signature") {
    using enum sim::Mapper;
    for (const auto& [signature, mapper] : {std::pair{"ROM_ASC8", ascii8},
                                            {"ROM_AS16", ascii16},
                                            {"ROM_KON4", konami},
                                            {"ROM_KON5", konami_scc},
                                            {"ROM_PL64", plain},
                                            {"A TITLE.", generic8}})
        CHECK(sim::make_rom_file(numbered_banks(signature, 8), "").mapper == mapper);
    CHECK(sim::make_rom_file(numbered_banks("ROM_ASC8", 4), "").mapper == ascii8);
    CHECK(sim::make_rom_file(numbered_banks("ROM_16P2", 2), "").plain_base == 0x8000);
    CHECK(sim::make_rom_file(numbered_banks("ROM_32P1", 4, 0x4000), "").plain_base == 0x4000);
    CHECK(sim::make_rom_file(numbered_banks("ROM_YAM8", 16), "", konami).mapper == konami);
}

TEST_CASE("a mapper that ROM mode lacks is refused by name") {
    CHECK_THROWS_WITH(sim::make_rom_file(numbered_banks("ROM_YAM8", 16), ""), Catch::Contains("Yamanooto"));
    CHECK_THROWS_WITH(sim::make_rom_file(numbered_banks("ROM_NEXT", 16), ""), Catch::Contains("ROM_NEXT"));
    CHECK_THAT(msx2kit_fails({"profile", "x.rom", "--mapper", "R-Type"}),
               Catch::Contains("lacks the mapper 'R-Type'") && Catch::Contains("NEO-16"));
}

TEST_CASE("the BIOS is chosen by the rate that it states, whatever its file is called") {
    const ScratchFolder folder;
    const auto put = [&](const std::string& name, const std::vector<std::uint8_t>& rom, int from, int to) {
        write_text(folder / ("cbios_" + name + ".rom"), std::string(rom.begin() + from, rom.begin() + to));
    };
    const sim::Bios ntsc = sim::read_bios(60, false), pal = sim::read_bios(50, false);
    put("sub", ntsc.sub, 0, 0x4000);
    put("logo_msx2", ntsc.main, 0x8000, 0xC000);
    put("main_msx2", ntsc.main, 0, 0x8000);
    const std::string rom = Z80Program().assemble(folder / "empty.rom").string();
    const auto profile_at = [&](const std::string& hz) {
        return toolchain::run({{msx2kit_program().string(), "profile", rom, "--frames", "3", "--hz", hz},
                               {},
                               {{"MSX2KIT_CBIOS", folder.path().string()}}})
            .output;
    };
    CHECK_THAT(profile_at("60"), Catch::Contains("59736"));
    CHECK_THAT(profile_at("50"), Catch::Contains("no C-BIOS for an MSX2 at 50 Hz"));
    put("main_msx2_eu", pal.main, 0, 0x8000);
    CHECK_THAT(profile_at("50"), Catch::Contains("71364"));
}

TEST_CASE("slots, mapped RAM, the PSG and the clock's memory read back as in openMSX") {
    Z80Program program;
    for (const int port : {0xA8, 0xA9, 0xAA, 0xFC, 0xFD, 0xFE, 0xFF, 0x42})
        program.add(fmt::format("in a, ({})", port)).log();
    program.add("ld a, (0xFFFF)").log();
    program
        .add(
            "ld a, 9 / out (0xFE), a / ld (0x8000), a / ld a, 10 / out (0xFE), a / ld (0x8000), a / ld a, 41 / out "
            "(0xFE), a / ld a, (0x8000)")
        .log();
    for (int number = 0; number < 15; ++number)
        program.add(fmt::format("ld a, {} / out (0xA0), a / ld a, 0xBF / out (0xA1), a / in a, (0xA2)", number)).log();
    program
        .add(
            "ld a, 13 / out (0xB4), a / ld a, 11 / out (0xB5), a / ld a, 4 / out (0xB4), a / ld a, 0x56 / out (0xB5), "
            "a / in a, (0xB5)")
        .log();
    const ScratchFolder folder;
    require_same_log(program.assemble(folder / "devices.rom"), 26);
}

TEST_CASE("a cartridge that draws through the BIOS shows the same frames as in openMSX") {
    Z80Program program;
    for (const int screen : {0, 1, 2, 5, 1, 8}) {
        program.add(fmt::format("ld a, {} / call 0x005F / ei", screen));
        for (const char letter : std::string("MSX2"))
            program.add(fmt::format("ld a, {} / call 0x00A2 / ei / halt", int{letter}));
        program.add(
            "ld hl, 0x2000 / ld bc, 900 / ld a, 0x6D / call 0x0056 / ei / xor a / call 0x00D5 / ld (0xF3EB), a / call "
            "0x0062 / ei");
    }
    const ScratchFolder folder;
    const int hz = GENERATE(50, 60);
    const auto rom = program.assemble(folder / "bios.rom");
    std::vector<sim::Keys> keys(120, sim::key::right);
    cli::film_in_openmsx({rom, hz}, keys, folder.path());
    const auto machine = sim::make_rom_machine(rom, {.hz = hz});
    for (int frame = 0; frame < std::ssize(keys); ++frame) {
        machine->run_frame(keys[frame]);
        if (const std::string wrong = difference(cli::part_to_compare(machine->vdp().frame()),
                                                 cli::part_to_compare(film_frame(folder.path(), frame)));
            !wrong.empty())
            FAIL_CHECK("in frame " << frame << " " << wrong);
    }
    CHECK_FALSE(film_frame(folder.path(), 0) == film_frame(folder.path(), 119));
}

TEST_CASE("a film of a 512-pixel mode blends its pairs as openMSX does, and may be filmed over") {
    Z80Program program;
    program.set(0, 8).set(1, 0x40).set(8, 0x2A).set(2, 0x1F).set_palette(0, 0).set_palette(1, 0x112).set_palette(2,
                                                                                                                 0x437);
    program.set(7, 0).command(0, 0, 0, 0, 512, 100, 0x16, 0, 0xC0).wait_for_command();
    program.command(0, 0, 0, 100, 512, 112, 0x24, 0, 0xC0);
    const ScratchFolder folder, theirs;
    const auto rom = program.assemble(folder / "wide.rom");
    cli::film_in_openmsx({rom}, std::vector<sim::Keys>(20), theirs.path());
    for (int times = 0; times < 2; ++times)
        msx2kit_ok({"preview", rom.string(), "--headless", "--frames", "20", "--film", (folder / "film").string()});
    const std::vector<sim::Rgb> pixels = sim::read_png_exactly(folder / "film/00019.png");
    CHECK(std::ranges::count(pixels, sim::Rgb{18, 18, 36}) > 20'000);
    CHECK(std::ranges::equal(pixels, sim::read_png_exactly(theirs / "00019.png")));
}

TEST_CASE("joystick 1 moves the player as the keys do") {
    const ScratchFolder folder;
    MapCase model({});
    model.write(folder.path());
    const auto machine = start_game(folder.path(), true);
    for (int frame = 0; frame < 120; ++frame)
        machine->run_frame(frame / 10 == 10 ? sim::joystick::keys(0, sim::joystick::left | sim::joystick::down) : 0);
    for (int tick = 0; tick < 10; ++tick) model.press(sim::key::left | sim::key::down);
    CHECK(difference(machine->vdp().frame(), model.picture()).empty());
}

TEST_CASE("a file that is no cartridge, is cut off or is too large is refused") {
    const ScratchFolder folder;
    const auto refusal = [&](const std::string& bytes) {
        write_text(folder / "x.rom", bytes);
        return msx2kit_fails({"preview", (folder / "x.rom").string(), "--headless"});
    };
    CHECK_THAT(refusal(std::string(0x8000, 'x')), Catch::Contains("AB"));
    CHECK_THAT(refusal(std::string("AB\x10\x40") + std::string(5000, '\0')), Catch::Contains("cut off"));
    std::filesystem::resize_file(folder / "x.rom", (64 << 20) + 0x2000);
    CHECK_THAT(msx2kit_fails({"preview", (folder / "x.rom").string(), "--headless"}), Catch::Contains("64 MB"));
}

}  // namespace msx2kit::test
