#include "host-sim/machine.hpp"

namespace msx2kit::sim {

double next_frame_seconds(const Machine& machine) {
    constexpr double cycles_per_second = 21'477'270;
    return static_cast<double>(machine.vdp().frame_end() - machine.vdp().frame_start()) / cycles_per_second;
}

}  // namespace msx2kit::sim
