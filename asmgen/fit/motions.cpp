#include "asmgen/fit/motions.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "asmgen/fit/oklab.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t most_candidates = 128, most_rated = 2048;

/// A motion at moments that are spread evenly over any period.
using Glimpses = std::array<Oklab, 96>;

Glimpses glimpses_of(const Motion& motion) {
    const int period = period_of(motion);
    std::vector<Oklab> looks;
    for (const Tint& tint : motion) looks.push_back(to_oklab(tint.colour.value_or(Colour{})));
    Glimpses glimpses{};
    for (std::size_t n = 0; n < glimpses.size(); ++n) {
        const auto moment = static_cast<std::int64_t>(static_cast<double>(n) * 10'000 * std::numbers::phi);
        glimpses[n] = looks[&step_at(motion, moment % period) - motion.data()];
    }
    return glimpses;
}

float difference(const Glimpses& one, const Glimpses& other) {
    float sum = 0;
    for (std::size_t n = 0; n < one.size(); ++n) sum += distance_squared(one[n], other[n]);
    return sum;
}

float error_if_still(const Motion& motion, const Glimpses& glimpses) {
    return difference(glimpses, glimpses_of({{usual_colour(motion), 1}}));
}

/// Adds the best until there are enough, then replaces each in turn by the best there is. `order` is by weight.
std::vector<int> best_motions(std::span<const Motion> motions, std::span<const double> weights,
                              std::span<const int> order, int count) {
    constexpr int rounds = 4;
    std::vector<Glimpses> glimpses;
    std::vector<float> if_still;
    for (const int motion : order.first(std::min(order.size(), most_rated))) {
        glimpses.push_back(glimpses_of(motions[motion]));
        if_still.push_back(error_if_still(motions[motion], glimpses.back()));
    }
    std::vector<std::vector<float>> errors(std::min(order.size(), most_candidates));
    for (std::size_t candidate = 0; candidate < errors.size(); ++candidate)
        for (const Glimpses& other : glimpses) errors[candidate].push_back(difference(glimpses[candidate], other));

    std::vector<int> chosen;
    for (int turn = 0; turn < rounds * count; ++turn) {
        if (std::ssize(chosen) == count) chosen.erase(chosen.begin());
        std::vector<float> least = if_still;
        for (const int other : chosen)
            for (std::size_t n = 0; n < least.size(); ++n) least[n] = std::min(least[n], errors[other][n]);
        std::vector<double> gains(errors.size());
        for (std::size_t candidate = 0; candidate < errors.size(); ++candidate) {
            for (std::size_t n = 0; n < least.size(); ++n)
                gains[candidate] += weights[order[n]] * std::max(0.0F, least[n] - errors[candidate][n]);
        }
        for (const int other : chosen) gains[other] = -1;
        chosen.push_back(static_cast<int>(std::ranges::max_element(gains) - gains.begin()));
    }
    for (int& motion : chosen) motion = order[motion];
    return chosen;
}

}  // namespace

void append(Motion& motion, const Tint& tint) {
    if (motion.empty() || motion.back().colour != tint.colour) return motion.push_back(tint);
    motion.back().ms += tint.ms;
}

int period_of(const Motion& motion) {
    return std::accumulate(motion.begin(), motion.end(), 0, [](int sum, const Tint& tint) { return sum + tint.ms; });
}

std::optional<Colour> usual_colour(const Motion& motion) {
    std::map<std::optional<Colour>, int> times;
    for (const Tint& tint : motion) times[tint.colour] += tint.ms;
    return std::ranges::max_element(motion, {}, [&](const Tint& tint) { return times[tint.colour]; })->colour;
}

MotionChoice choose_motions(std::span<const Motion> motions, std::span<const double> weights, int most) {
    std::vector<int> order(motions.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int motion) { return weights[motion] == 0; });
    std::ranges::stable_sort(order, std::greater{}, [&](int motion) { return weights[motion]; });
    MotionChoice choice{std::ssize(order) <= most ? order : best_motions(motions, weights, order, most)};
    choice.shown_as.resize(motions.size());
    std::vector<Glimpses> shown;
    shown.reserve(choice.chosen.size());
    for (const int motion : choice.chosen) {
        choice.shown_as[motion] = shown.size();
        shown.push_back(glimpses_of(motions[motion]));
    }
    for (const int motion : order) {
        if (choice.shown_as[motion]) continue;
        const Glimpses own = glimpses_of(motions[motion]);
        const auto nearest =
            std::ranges::min_element(shown, {}, [&](const Glimpses& other) { return difference(own, other); });
        if (difference(own, *nearest) < error_if_still(motions[motion], own))
            choice.shown_as[motion] = nearest - shown.begin();
    }
    return choice;
}

}  // namespace msx2kit::asmgen
