// Slots, power cuts and damage, in the cartridge's SRAM and in a PAC.
#include <algorithm>
#include <catch2/catch.hpp>

#include "tests/saves/puppet.hpp"

namespace msx2kit::test {
namespace {

constexpr int block_size = 1024;

std::span<const std::uint8_t> block_of(const SaveBytes& memory, int block) {
    return std::span(memory).subspan(block * block_size, block == 7 ? block_size - 2 : block_size);
}

int free_blocks(const SaveBytes& memory) {
    int count = 0;
    for (int block = 0; block < 8; ++block) {
        const auto bytes = block_of(memory, block);
        count += (bytes[0] == 0 || bytes[0] == 0xFF) && std::ranges::count(bytes, bytes[0]) == std::ssize(bytes);
    }
    return count;
}

/// Block 0 is another game's but for one byte blank, 3 is full, and 4 is another msx2kit game's. Two are free as zeros.
constexpr std::array others_blocks{0, 3, 4};
SaveBytes shared_pac() {
    SaveBytes memory = sim::blank_saves;
    Dice dice(3);
    memory[block_size - 1] = 0;
    std::ranges::copy(random_bytes(dice, block_size), &memory[3 * block_size]);
    std::ranges::copy(std::string_view("M2KSAVEname\xA5"), &memory[4 * block_size]);
    std::fill_n(&memory[block_size], block_size, 0);
    std::fill_n(&memory[7 * block_size], block_size - 2, 0);
    return memory;
}

bool spares_others(const SaveBytes& memory) {
    static const SaveBytes before = shared_pac();
    return std::ranges::all_of(
        others_blocks, [&](int block) { return std::ranges::equal(block_of(memory, block), block_of(before, block)); });
}

/// What the memory holds after each instruction, without repeats.
std::vector<SaveBytes> stages_of(Puppet& game, const std::function<void()>& action) {
    std::vector<SaveBytes> stages{game.saves()};
    game.observer = [&](const sim::Step& step) {
        if (!step.writes.empty() && game.saves() != stages.back()) stages.push_back(game.saves());
    };
    action();
    game.observer = {};
    return stages;
}

}  // namespace

TEST_CASE("three slots keep their bytes over a restart, and both modes write the same memory") {
    const SaveDevice device = GENERATE(SaveDevice::sram, SaveDevice::pac);
    Dice dice(chosen_seed());
    Puppet native(false, device), z80(true, device);
    std::array<std::optional<Bytes>, 3> slots;
    // 993 bytes fill one block.
    for (const int count : {2000, 2000, 2000, 2000, 0, 1, 993, 994, 31, 2000, 500, 1500}) {
        const int slot = slots[0] ? slots[1] ? slots[2] ? dice.below(3) : 2 : 1 : 0;
        slots[slot] = random_bytes(dice, count);
        CAPTURE(count, slot);
        REQUIRE(native.write(slot, *slots[slot]));
        REQUIRE(z80.write(slot, *slots[slot]));
        REQUIRE((native.saves() == z80.saves()));
        Puppet restarted(true, device, z80.saves());
        for (int each = 0; each < 3; ++each)
            REQUIRE((restarted.read(each, slots[each] ? std::ssize(*slots[each]) : 1) == slots[each]));
    }
    const int count = static_cast<int>(slots[1]->size());
    CHECK(z80.state(1, count) == ready);
    CHECK(z80.state(1, count + 1) == other_build);
    CHECK(!z80.read(1, count + 1));
    CHECK(!z80.write(1, Bytes(2001)));
    CHECK(!z80.write(3, {1}));
    CHECK((native.saves() == z80.saves()));
    for (int slot = 0; slot < 3; ++slot) CHECK((z80.erase(slot) && z80.state(slot, count) == empty));
    CHECK((z80.saves() == sim::blank_saves));
}

TEST_CASE("the serial may wrap") {
    Puppet game(false, SaveDevice::sram);
    for (int n = 0; n < 300; ++n) {
        const Bytes bytes{static_cast<std::uint8_t>(n)};
        REQUIRE((game.write(2, bytes) && game.read(2, 1) == bytes));
    }
}

TEST_CASE("with neither SRAM nor a PAC the calls give false") {
    Puppet game(GENERATE(false, true), SaveDevice::none);
    CHECK(!game.write(0, {1, 2}));
    CHECK(!game.read(0, 2));
    CHECK(!game.erase(0));
    CHECK(game.state(0, 2) == no_memory);
}

TEST_CASE("a PAC without room keeps what it has") {
    const bool on_z80 = GENERATE(false, true);
    Dice dice(1);
    Puppet game(on_z80, SaveDevice::pac, shared_pac());
    const Bytes large = random_bytes(dice, 1200);
    REQUIRE((game.write(0, large) && game.write(1, large)));
    CHECK(!game.write(0, Bytes(1200)));
    CHECK(!game.write(2, large));
    CHECK(free_blocks(game.saves()) == 1);
    CHECK((game.read(0, 1200) == large && game.read(1, 1200) == large));
    CHECK(game.write(0, {7}));
    CHECK(spares_others(game.saves()));

    SaveBytes full;
    std::ranges::copy(random_bytes(dice, full.size()), full.begin());
    Puppet crowded_out(on_z80, SaveDevice::pac, full);
    CHECK(stages_of(crowded_out, [&] { CHECK(!crowded_out.write(0, {7})); }).size() == 1);
    CHECK(crowded_out.state(0, 1) == no_memory);
    CHECK((crowded_out.saves() == full));
}

TEST_CASE("with the power cut at each instruction of a save, the slot holds the old game or the new") {
    const SaveDevice device = GENERATE(SaveDevice::sram, SaveDevice::pac);
    const int count = GENERATE(20, 1030);
    const bool is_first = GENERATE(false, true);
    if (is_first && count > 20) return;
    Dice dice(chosen_seed());
    const bool is_pac = device == SaveDevice::pac;
    const Bytes other = random_bytes(dice, 9), fresh = random_bytes(dice, count), later = random_bytes(dice, count);
    const auto old = is_first ? std::nullopt : std::optional(random_bytes(dice, count));
    Puppet earlier(false, device, is_pac ? shared_pac() : sim::blank_saves);
    if (old) REQUIRE((earlier.write(0, other) && earlier.write(1, *old)));

    Puppet game(true, device, earlier.saves());
    const std::vector<SaveBytes> stages = stages_of(game, [&] { REQUIRE(game.write(1, fresh)); });
    REQUIRE(std::ssize(stages) > count);
    bool is_new = false;
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        CAPTURE(is_pac, count, is_first, stage);
        // The Z80 is too slow to read all the stages of the large save, and the same C reads them natively.
        Puppet restarted(count == 20 || stage % 200 == 0, device, stages[stage]);
        const std::optional<Bytes> found = restarted.read(1, count);
        is_new |= found == fresh;
        REQUIRE((found == (is_new ? fresh : old)));
        REQUIRE((!is_pac || spares_others(stages[stage])));
        if (count > 20 && stage % 8 != 0) continue;
        // The next save works too, and loses no block.
        Puppet next(false, device, stages[stage]);
        REQUIRE((next.write(1, later) && next.read(1, count) == later && (!old || next.read(0, 9) == other)));
        REQUIRE((next.write(1, fresh) && (!is_pac || spares_others(next.saves()))));
        REQUIRE((!is_pac || free_blocks(next.saves()) == free_blocks(game.saves())));
    }
    CHECK(is_new);
}

TEST_CASE("with the power cut in an erase, no older game comes back") {
    Puppet game(true, SaveDevice::sram);
    REQUIRE(game.write(0, {1}));
    for (const SaveBytes& cut : stages_of(game, [&] { game.write(0, {2}); })) {
        Puppet again(true, SaveDevice::sram, cut);
        if (again.read(0, 1) != Bytes{2} || cut[11] != 0xA5) continue;
        // Both records are whole.
        for (const SaveBytes& stage : stages_of(again, [&] { CHECK(again.erase(0)); }))
            CHECK(Puppet(false, SaveDevice::sram, stage).read(0, 1) != Bytes{1});
        return;
    }
    FAIL("the two records are never there together");
}

TEST_CASE("random SRAM reads as empty, and takes saves") {
    Dice dice(chosen_seed());
    for (int round = 0; round < 300; ++round) {
        SaveBytes memory;
        std::ranges::copy(random_bytes(dice, memory.size()), memory.begin());
        // Also with all that a record begins with.
        for (int block = 0; block < 8 && round % 2 == 1; ++block) {
            std::uint8_t* start = &memory[block * block_size];
            std::ranges::copy(std::string_view("M2KSAVE"), start);
            start[11] = 0xA5, start[15] %= 9, start[16] %= 9, start[18] %= 3;
        }
        Puppet game(round < 4, SaveDevice::sram, memory);
        for (int slot = 0; slot < 3; ++slot) REQUIRE(game.state(slot, 5) == empty);
        REQUIRE((game.saves() == memory));
        const Bytes bytes = random_bytes(dice, 1100);
        REQUIRE((game.write(round % 3, bytes) && game.read(round % 3, 1100) == bytes));
    }
}

TEST_CASE("a save with any one byte damaged reads as empty, and the others stay") {
    Dice dice(chosen_seed());
    const Bytes bytes = random_bytes(dice, 1030);
    Puppet game(false, SaveDevice::sram);
    REQUIRE((game.write(0, Bytes(1030)) && game.write(0, bytes) && game.write(1, {4, 5})));
    // The record is in blocks 2 and 3. The rest of the second one's head means nothing.
    const int first = 2 * block_size, second = 3 * block_size, rest = 10 + 3 + 4 + 1030 - 1010;
    for (int at = first; at < second + 12 + rest; ++at) {
        if (at == second - 2 || at == second - 1 || (at >= second + 7 && at < second + 12)) continue;
        SaveBytes memory = game.saves();
        memory[at] ^= dice.between(1, 255);
        Puppet restarted(at % 100 == 0, SaveDevice::sram, memory);
        CAPTURE(at);
        REQUIRE((restarted.state(0, 1030) == empty && restarted.read(1, 2) == Bytes{4, 5}));
    }
}

}  // namespace msx2kit::test
