#include "tests/conformance/side_by_side.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <catch2/catch.hpp>

#include "cli/openmsx.hpp"
#include "cli/openmsx_version.hpp"
#include "host-sim/rom/rom_machine.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

constexpr int most_frames = 3000;

constexpr std::string_view film_and_dump = R"tcl(
proc dump {} {
    report [binary encode hex [debug read_block {physical VRAM} 0 131072]]
    report [binary encode hex [debug read_block memory $::log $::log_size]]
    finish
}
if {$pictures} {
    each_frame {
        if {$frame > 0} { shoot [format %05d.png [expr {$frame - 1}]] }
        if {$frame == $frames} dump
    }
} else {
    after time [expr {$frames / 50.0 + 1}] dump
}
)tcl";

std::vector<std::string> differing_bytes(std::span<const std::uint8_t> ours, const std::string& theirs) {
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < ours.size() && lines.size() < 8; ++at) {
        const int other = std::stoi(theirs.substr(2 * at, 2), nullptr, 16);
        if (ours[at] != other)
            lines.push_back(fmt::format("at {}: {:02X}, and {:02X} in openMSX", at, ours[at], other));
    }
    return lines;
}

/// On a line whose mode changes between 256 and 512 pixels, every openMSX leaves old pixels in the left border.
vdp::Frame without_left_edge(vdp::Frame frame) {
    for (int y = 0; y < vdp::Frame::height; ++y) std::fill_n(&frame.pixels[y * vdp::Frame::width], 18, 0);
    return cli::part_to_compare(frame);
}

}  // namespace

const std::vector<ScreenMode> screen_modes{
    {"TEXT 1", 0x00, 0x10},    {"TEXT 2", 0x04, 0x10},    {"MULTICOLOR", 0x00, 0x08}, {"GRAPHIC 1", 0x00, 0x00},
    {"GRAPHIC 2", 0x02, 0x00}, {"GRAPHIC 3", 0x04, 0x00}, {"GRAPHIC 4", 0x06, 0x00},  {"GRAPHIC 5", 0x08, 0x00},
    {"GRAPHIC 6", 0x0A, 0x00}, {"GRAPHIC 7", 0x0E, 0x00}};

const ScreenMode& screen_mode(std::string_view name) {
    return *std::ranges::find(screen_modes, name, &ScreenMode::name);
}

void scramble_vram(Z80Program& program, Dice& dice) {
    const std::vector<std::uint8_t> table = dice.bytes(2048);
    program.set(1, 0).set(0, 6).aim_vram(0);
    // Before the first frame: if the colour of a blank line changes halfway, openMSX 20 may show other pixels in it.
    for (int entry = 0; entry < 16; ++entry) program.set_palette(entry, dice.below(0x10000));
    // Blocks of 256 bytes from 512 different places in one table.
    program.add(fmt::format("ld hl, {} / ld de, 512", program.add_data(table)));
    program.add("scramble: ld bc, 0x0098 / otir / dec h / inc hl / inc hl / inc hl");
    program.add("dec de / ld a, d / or e / jr nz, scramble");
}

Differences run_side_by_side(const Z80Program& program, bool pictures, int hz) {
    const ScratchFolder folder;
    const auto rom = program.assemble(folder / "test.rom");
    sim::RomMachine machine(sim::read_rom_file(rom), {.hz = hz, .vdp = {cli::chip_of_openmsx()}});
    machine.finish_frame();
    std::vector<vdp::Frame> film;
    int frames = 0;
    for (int rest = 2; rest > 0; rest -= machine.bus().memory.read(Z80Program::done_flag)) {
        if (++frames == most_frames) FAIL("the program does not end");
        machine.run_frame(0);
        if (pictures) film.push_back(machine.vdp().frame());
    }
    std::vector<std::uint8_t> log(Z80Program::log_size);
    for (std::size_t at = 0; at < log.size(); ++at) log[at] = machine.bus().memory.read(Z80Program::log_start + at);

    const std::string script = fmt::format("set frames {}\nset log {}\nset log_size {}\n{}", frames,
                                           Z80Program::log_start, Z80Program::log_size, film_and_dump);
    const auto dumps = cli::run_in_openmsx({rom, hz}, script, folder.path(), pictures);
    Differences found{.vram = differing_bytes(machine.vdp().vram(), dumps.at(0)),
                      .log = differing_bytes(log, dumps.at(1))};
    for (int frame = 0; frame < std::ssize(film); ++frame) {
        const std::string text =
            difference(without_left_edge(film[frame]), without_left_edge(film_frame(folder.path(), frame)));
        if (!text.empty()) found.frames.push_back(fmt::format("frame {}: {}", frame, text));
    }
    return found;
}

void require_agreement(const Z80Program& program, bool pictures, int hz) {
    const Differences found = run_side_by_side(program, pictures, hz);
    CAPTURE(found.frames, found.vram, found.log);
    CHECK(found.frames.size() + found.vram.size() + found.log.size() == 0);
}

unsigned seed_for(std::string_view name) {
    unsigned seed = chosen_seed();
    for (const char letter : name) seed = seed * 31 + letter;
    return seed;
}

}  // namespace msx2kit::test
