// What the sound chips are told, and how a cartridge finds the FM chip.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "cli/verify_sound.hpp"
#include "host-sim/rom/rom_machine.hpp"
#include "tests/conformance/side_by_side.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

std::vector<sim::FrameSound> sound_in_rom_mode(const std::filesystem::path& rom, const sim::MachineOptions& options,
                                               std::span<const sim::Keys> keys) {
    const auto machine = sim::make_rom_machine(rom, options);
    std::vector<sim::FrameSound> frames;
    for (const sim::Keys held : keys) machine->run_frame(held), frames.push_back(machine->sound());
    return frames;
}

/// Writes to both chips at random moments, among them what the keyboard holds.
Z80Program scattered_writes(Dice& dice) {
    Z80Program program;
    program.add("in a, (0xAA) / and 0xF0 / or 8 / out (0xAA), a / for_ever:");
    for (int write = 0; write < 40; ++write) {
        const int port = dice.below(2) == 0 ? 0xA0 : 0x7C, number = dice.below(port == 0xA0 ? 7 : 0x48);
        program.add(fmt::format("ld a, {} / out ({}), a", number, port));
        program.add(fmt::format("ld a, {} / out ({}), a", dice.below(256), port + 1)).delay(90 + dice.below(900));
    }
    program.wait_for_blank().add("ld a, 11 / out (0xA0), a / in a, (0xA9) / out (0xA1), a").delay(3000);
    return program.add("jp for_ever");
}

}  // namespace

TEST_CASE("the sound chips get the same writes in the same frames as in openMSX") {
    const sim::MachineOptions options = GENERATE(sim::MachineOptions{}, sim::MachineOptions{.hz = 50, .fm = false});
    Dice dice(seed_for("sound writes"));
    const ScratchFolder folder;
    const auto rom = scattered_writes(dice).assemble(folder / "writes.rom");
    const std::vector<std::uint8_t> cursor_rows = dice.bytes(120);
    const std::vector<sim::Keys> keys(cursor_rows.begin(), cursor_rows.end());
    std::vector<sim::FrameSound> ours = sound_in_rom_mode(rom, options, keys);
    const cli::OpenMsxSound theirs = cli::listen_in_openmsx(cli::openmsx_like(rom, options), {120, keys});
    CHECK(cli::compare_sound(ours, theirs) > 1000);
    CHECK((ours.back().after.fm != audio::Registers{}.fm) == options.fm);

    const auto fault = [&](const auto& spoil) {
        std::vector<sim::FrameSound> spoilt = ours;
        spoil(spoilt[50].writes, spoilt[51].writes);
        CHECK_THROWS_WITH(cli::compare_sound(spoilt, theirs), Catch::Contains("sound differs in the ROM's frame 50"));
    };
    fault([](auto& frame, auto&) { frame[5].value ^= 1; });
    fault([](auto& frame, auto&) { frame.resize(frame.size() - 2); });
    fault([](auto& frame, auto& next) { next.insert(next.begin(), frame.begin(), frame.end()), frame.clear(); });
    fault([](auto& frame, auto& next) { frame.insert(frame.end(), next.begin(), next.end()), next.clear(); });
}

TEST_CASE("a cartridge finds MSX-MUSIC in the slot where it is, and only there") {
    using enum sim::FmChip;
    const auto [chip, first_letters] = GENERATE(
        table<sim::FmChip, std::array<int, 2>>({{built_in, {'A', 0xFF}}, {fm_pac, {0xFF, 'P'}}, {none, {0xFF, 0xFF}}}));
    Z80Program program;
    // RDSLT fetches each signature's first letter into a PSG register, and CALSLT calls WRTOPL.
    program.wait_for_blank().wait_for_blank();
    for (const auto& [slot, number] : {std::pair{0x87, 0}, {2, 2}})
        program.add(fmt::format("ld a, {} / out (0xA0), a / ld a, {} / ld hl, 0x4018 / call 0x0C / out (0xA1), a",
                                number, slot));
    if (chip == fm_pac) program.add("ld a, 2 / ld hl, 0x7FF6 / ld e, 1 / call 0x14");
    if (chip != none) {
        program.add(fmt::format("ld iy, {} / ld ix, 0x4110 / ld a, 0x10 / ld e, 0x55 / call 0x1C",
                                chip == fm_pac ? 0x0200 : 0x8700));
    }
    const ScratchFolder folder;
    const auto rom = program.assemble(folder / "search.rom");
    std::vector<audio::Registers> results{cli::listen_in_openmsx({.rom = rom, .fm = chip}, {5}).at_end};
    if (chip != fm_pac)
        results.push_back(sound_in_rom_mode(rom, {.fm = chip == built_in}, std::vector<sim::Keys>(5)).back().after);
    for (const audio::Registers& registers : results) {
        CHECK(registers.psg[0] == first_letters[0]);
        CHECK(registers.psg[2] == first_letters[1]);
        CHECK(registers.fm[0x10] == (chip == none ? 0 : 0x55));
    }
}

}  // namespace msx2kit::test
