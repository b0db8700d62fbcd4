// The rules of the hardware check that concern RAM: heeding what was never written, and the stack meeting data.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "host-sim/profile/value_flow.hpp"
#include "host-sim/profile/violation.hpp"
#include "host-sim/rom/step.hpp"
#include "host-sim/rom/symbols.hpp"

namespace msx2kit::sim {

/// For a decision whose taint is from RAM.
Violation unwritten_ram(const Decision& decision, const Symbols& symbols);

class RamCheck {
public:
    /// Call at INIT, when only the stack and the BIOS's work area above it count as written.
    RamCheck(const Memory& memory, std::uint16_t sp, const Symbols& symbols);

    void observe(const Step& step, const Symbols& symbols, Violations& found);

private:
    enum class Use : std::uint8_t {
        unwritten,
        data,       // written, but perhaps only by clearing all RAM
        variable,   // written by its address, or read while outside the stack
        stack,      // pushed
        over_data,  // pushed over `data`
        lost_data,  // and popped again
    };

    Use& use_of(Location location);
    void follow_stack_pointer(const Step& step, Violations& found);
    void find_floor(std::uint16_t sp);
    void check_reads(const Step& step, const Symbols& symbols, Violations& found);
    void check_push(const Step& step, const Symbols& symbols, Violations& found);
    void note_writes(const Step& step);
    void report_overflow(std::string fault, Violations& found);

    std::array<std::vector<Use>, Memory::ram_segments> uses_;  // empty until touched
    std::vector<Area> variables_;
    std::optional<Area> floor_;              // the linker's data that lies next below the stack
    std::optional<std::uint16_t> saved_sp_;  // what the program last copied out of SP
    bool borrowed_ = false;                  // SP points at data on purpose, to move it with PUSH and POP
    bool making_frame_ = false;              // the last instruction added SP to a register
    bool overflowed_ = false;
};

}  // namespace msx2kit::sim
