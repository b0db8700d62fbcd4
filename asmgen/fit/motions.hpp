// Chooses which of a map's motions get palette entries.
#pragma once

#include <span>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// Of anything whose steps have a length in `ms`, and that starts again when it ends.
template <typename Step>
const Step& step_at(const std::vector<Step>& steps, std::int64_t moment) {
    std::int64_t period = 0;
    for (const Step& step : steps) period += step.ms;
    moment %= period;
    auto step = steps.begin();
    for (; moment >= step->ms; ++step) moment -= step->ms;
    return *step;
}

/// Lengthens the last step if that has the same colour.
void append(Motion& motion, const Tint& tint);
int period_of(const Motion& motion);
/// The one that it shows for the longest time in all.
std::optional<Colour> usual_colour(const Motion& motion);

struct MotionChoice {
    std::vector<int> chosen;
    std::vector<std::optional<int>> shown_as;  // for each motion a place in `chosen`; none for its usual colour
};

/// All that have any weight, or else the `most` that leave the least error.
MotionChoice choose_motions(std::span<const Motion> motions, std::span<const double> weights, int most);

}  // namespace msx2kit::asmgen
