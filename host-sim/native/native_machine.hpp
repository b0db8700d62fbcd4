// Native mode: the runtime in game/, built by the host compiler, playing on the simulated V9938.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "host-sim/machine.hpp"
#include "host-sim/native/board.hpp"

namespace msx2kit::sim {

/// A loaded copy of the runtime, perhaps with a game's own C. It calls back through game/hardware/host.h.
struct RuntimeCode {
    void (*main)();
    void (*interrupt)();
    bool (*get_place)(GamePlace*);
    bool* resume_wanted;
    GamePlace* resume_place;
    std::uint8_t* story_state;
    bool* story_is_stale;
    /// All of its variables. Each machine has a copy, which is swapped in while it runs.
    std::span<std::byte> statics;
    /// If set, it is told why a call of the game's does nothing, from inside that call.
    std::function<void(const std::string& why)> ignored;
};

/// The calls under way in a loaded runtime, innermost first, as offsets in its library. It allocates nothing after the
/// first use, so a signal handler may make one.
class CallStack {
public:
    /// The first `exact` frames of the whole stack are at an instruction under way; the others are where calls return
    /// to.
    explicit CallStack(const RuntimeCode& code, int exact = 0);
    std::span<const std::uintptr_t> offsets() const { return {offsets_.data(), count_}; }

private:
    std::array<std::uintptr_t, 64> offsets_{};
    std::size_t count_ = 0;
};

/// The runtime that is part of this program.
RuntimeCode built_in_runtime();
/// One with a game's own C, from a shared library that stays in this process for good. Throws Error.
RuntimeCode load_library(const std::filesystem::path& file);

/// `tables` are the banks from TABLES_FIRST_BANK on. Any number of machines may live, but only one thread may use them
/// at a time. `run_frame` throws Error if the runtime reports a fault.
std::unique_ptr<Machine> make_runtime_machine(std::vector<std::uint8_t> tables, const MachineOptions& options,
                                              const RuntimeCode& code = built_in_runtime(), PortLog* log = nullptr);

}  // namespace msx2kit::sim
