// Makes the save calls one by one, in a real game with a map and FM music.
#pragma once

#include <optional>

#include "host-sim/rom/rom_machine.hpp"
#include "tests/saves/job.h"
#include "tests/support/dice.hpp"

namespace msx2kit::test {

using Bytes = std::vector<std::uint8_t>;
using sim::SaveBytes, sim::SaveDevice;

// As in msx2kit.h.
enum SlotState : std::uint8_t { no_memory, empty, other_build, ready };

Bytes random_bytes(Dice& dice, int count);
const std::filesystem::path& puppet_rom();

class Puppet {
public:
    /// A machine that has just been switched on, with this in its memory.
    Puppet(bool on_z80, SaveDevice device, const SaveBytes& saves = sim::blank_saves);

    bool write(int slot, const Bytes& bytes);
    /// Checks that a read which fails changes nothing, and that none changes too much.
    std::optional<Bytes> read(int slot, int count);
    int state(int slot, int count) { return call(CALL_STATE, slot, count); }
    bool erase(int slot) { return call(CALL_ERASE, slot, 0); }
    std::string to_password(const Bytes& bytes);
    std::optional<Bytes> from_password(const std::string& letters, int count);

    const SaveBytes& saves() const { return machine_->saves(); }
    /// Sees each instruction of the Z80.
    sim::RomMachine::Observer observer;

private:
    int call(int which, int slot, int count);
    std::optional<Bytes> call_for_bytes(int which, int slot, int count);
    void send_job();
    void fetch_job();

    std::unique_ptr<sim::Machine> machine_;
    sim::RomMachine* z80_;  // the same, or null
    Job job_{};
};

}  // namespace msx2kit::test
