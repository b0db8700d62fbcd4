#include "host-sim/machine.hpp"

namespace msx2kit::sim {

bool same_place(const GamePlace& one, const GamePlace& other) {
    return one.map == other.map && one.facing == other.facing && one.player_x == other.player_x &&
           one.player_y == other.player_y;
}

double next_frame_seconds(const Machine& machine) {
    constexpr double cycles_per_second = 21'477'270;
    return static_cast<double>(machine.vdp().frame_end() - machine.vdp().frame_start()) / cycles_per_second;
}

}  // namespace msx2kit::sim
