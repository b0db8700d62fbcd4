// The rules of the hardware check that concern the V9938 and the PSG.
#pragma once

#include <cstdint>
#include <optional>

#include "host-sim/profile/violation.hpp"
#include "host-sim/rom/step.hpp"

namespace msx2kit::sim {

class PortCheck {
public:
    /// Call at INIT.
    explicit PortCheck(vdp::V9938& chip);

    /// `program` is the cartridge's latest instruction.
    void observe(const Step& step, Location program, bool in_interrupt, Bus& bus, Violations& found);
    void end_frame(vdp::V9938& chip, Violations& found);

private:
    void check_split_pair(const PortAccess& access, Violations& found);
    void check_register(const PortAccess& access, Location program, const vdp::V9938& chip, Violations& found);
    void take_faults(vdp::V9938& chip, bool by_bios, Violations& found);

    struct OpenPair {
        Location interrupted;
        bool palette = false;
    };
    std::optional<OpenPair> open_pair_;  // one that the running interrupt found half written
    std::uint8_t latch_ = 0;             // the last first byte to port 0x99
    std::uint8_t command_ = 0;           // the last value of R#46
    Location command_start_;
    std::optional<Location> display_change_;  // the last write to a register that chooses what is shown
};

}  // namespace msx2kit::sim
