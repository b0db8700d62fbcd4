// Nothing that a program does may crash or hang the simulator.
#include <algorithm>
#include <catch2/catch.hpp>

#include "host-sim/profile/profiled_machine.hpp"
#include "tests/support/dice.hpp"

namespace msx2kit::test {

TEST_CASE("the chip takes any port traffic, and keeps drawing frames") {
    Dice dice(GENERATE(range(0, 8)));
    vdp::V9938 chip({dice.one_in(2) ? vdp::Chip::real : vdp::Chip::openmsx, dice.one_of({0, 1000})});
    chip.watch_for_faults();
    vdp::Cycles now = 0;
    for (int access = 0; access < 60'000; ++access) {
        now += dice.one_in(200) ? dice.below(60'000) : dice.below(200);
        if (dice.one_in(3)) {
            chip.write(1, dice.one_in(4) ? dice.one_of({0, 0xFF}) : dice.byte(), now);
            chip.write(1, 0x80 | dice.below(48), now);
        } else if (dice.one_in(4)) {
            chip.read(dice.below(4), now);
        } else {
            chip.write(dice.below(4), dice.byte(), now);
        }
    }
    chip.run_until(now);
    CHECK(chip.frame_end() > now);
    CHECK(chip.sprites().size() <= 32);
    CHECK(std::ranges::max(chip.frame().pixels) <= 0777);
}

TEST_CASE("a cartridge of random bytes runs frame after frame") {
    const int seed = GENERATE(range(0, static_cast<int>(sim::mapper_types.size())));
    Dice dice(seed);
    std::vector<std::uint8_t> bytes = dice.bytes(seed == 0 ? 0x6000 : 0x26000);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += dice.between(2, 12)) {
        bytes[at] = 0xD3;  // OUT (n), A
        bytes[at + 1] = dice.one_in(40) ? dice.one_of({0xA8, 0xAB, 0xB5, 0xFE}) : dice.between(0x98, 0x9B);
    }
    std::ranges::replace(bytes, 0x76, 0);  // HALT
    std::ranges::copy(std::string("AB\x10\x40"), bytes.begin());
    const auto machine =
        sim::make_profiled_machine(sim::make_rom_file(bytes, "wild.rom", sim::mapper_types[seed].mapper), {}, {});
    for (int frame = 0; frame < 30; ++frame) machine->run_frame(dice.byte());
    CHECK(machine->profile().frames.size() == 30);
}

}  // namespace msx2kit::test
