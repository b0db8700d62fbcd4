// ROM files, mappers and the rest of the machine, against openMSX where it has a say.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "cli/openmsx.hpp"
#include "host-sim/png.hpp"
#include "host-sim/rom/rom_machine.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"
#include "tests/support/z80_program.hpp"

namespace msx2kit::test {
namespace {

void require_same_log(const std::filesystem::path& rom, int size, std::optional<sim::Mapper> mapper = {}) {
    sim::RomMachine machine(sim::read_rom_file(rom, mapper), {});
    for (int frame = 0; frame < 30; ++frame) machine.run_frame(0);
    std::string log;
    for (int at = 0; at < size; ++at)
        log += fmt::format("{:02x}", machine.bus().memory.read(Z80Program::log_start + at));
    const std::string script =
        fmt::format("after time 1 {{ report [binary encode hex [debug read_block memory {} {}]]; finish }}",
                    Z80Program::log_start, size);
    CHECK(log == cli::run_in_openmsx({.rom = rom, .mapper = mapper}, script).at(0));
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
        if (const std::string wrong = difference(machine->vdp().frame(), film_frame(folder.path(), frame));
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
    CHECK_THAT(refusal(std::string((8 << 20) + 0x2000, 'x')), Catch::Contains("8 MB"));
}

}  // namespace msx2kit::test
