// Tells when the main program only waits: in HALT, in a loop that goes round and changes nothing, or where the user
// says.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host-sim/profile/function_map.hpp"
#include "host-sim/rom/z80.hpp"

namespace msx2kit::sim {

/// A function by its name, or else the addresses from `first` to `last`.
struct IdleCode {
    std::string function;
    std::uint16_t first = 0, last = 0;
};

/// Takes a symbol, "0x4100" for a function that has none, or "0x4100-0x410F". Throws Error.
IdleCode parse_idle_code(const std::string& text, const Symbols& symbols);

class IdleWatch {
public:
    enum class State : std::uint8_t { busy, idle, goes_round };  // the last is idle too

    void add(IdleCode code) { named_.push_back(std::move(code)); }
    /// For the steps outside interrupts. `heeds_vdp`: the step was decided by how far a command or a line has come.
    State observe(const Step& step, bool heeds_vdp, const Z80& z80, FunctionMap& functions);

private:
    static constexpr std::size_t longest_round = 64;  // instructions

    struct LoopHead {
        std::uint16_t address = 0;
        Z80::Registers registers;
        std::size_t step = 0;
    };

    bool is_named(const Step& step, FunctionMap& functions);
    bool changes_something(const Step& step);
    void look_for_loop(const Step& step, const Z80& z80);

    std::vector<IdleCode> named_;
    std::optional<std::uint16_t> named_sp_;  // while named code is calling something

    std::size_t steps_ = 0;
    std::array<std::uint16_t, longest_round> trail_{};  // the addresses of the latest steps
    std::vector<LoopHead> heads_;                       // since the last change
    std::array<MemoryAccess, 64> written_{};            // by the low bits of the address

    std::vector<std::uint16_t> loop_;  // the addresses of the loop that is waiting, if one is
    std::size_t place_ = 0;            // in `loop_`
};

}  // namespace msx2kit::sim
