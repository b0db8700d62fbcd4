#include "asmgen/fit/sprite_reduction.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <set>

#include "asmgen/fit/oklab.hpp"

namespace msx2kit::asmgen {
namespace {

/// The sets of colours that so many layers can show, but for those that are part of a larger one.
const std::vector<std::uint16_t>& showable_sets(int layers) {
    static const auto table = [] {
        std::array<std::set<std::uint16_t>, max_sprite_layers> all;
        for (unsigned set = 1; set < 1U << palette_size; ++set)
            if (std::popcount(set) < max_sprite_layers) all[std::popcount(set)].insert(reach_of(set));
        std::array<std::vector<std::uint16_t>, max_sprite_layers> largest;
        for (std::size_t count = 0; count < all.size(); ++count) {
            for (const std::uint16_t set : all[count]) {
                const auto holds_it = [set](std::uint16_t other) { return other != set && (other & set) == set; };
                if (std::ranges::none_of(all[count], holds_it)) largest[count].push_back(set);
            }
        }
        return largest;
    }();
    return table[layers];
}

}  // namespace

SpriteReducer::SpriteReducer(const FittedPalette& palette, const Arrangement& moved_to)
    : moved_to_(moved_to), layers_of_(moved_to) {
    // A wrong hue spoils a small figure more than a wrong shade.
    constexpr float hue_weight = 1.5F;
    std::array<Oklab, palette_size> looks{};
    std::ranges::transform(palette.colours(), looks.begin(), [](Colour colour) {
        const Oklab look = to_oklab(colour);
        return Oklab{look.l, hue_weight * look.a, hue_weight * look.b};
    });
    constexpr float too_far = 1000;  // for an entry whose colour moves
    for (Distances& to_it : distances_) to_it.fill(too_far);
    for (const int other : palette.still_entries()) {
        for (int entry = 0; entry < palette_size; ++entry)
            distances_[moved_to[other]][entry] = distance_squared(looks[entry], looks[other]);
    }
}

std::size_t SpriteReducer::choice_count(int layers) {
    return showable_sets(std::min(layers, max_sprite_layers - 1)).size();
}

std::pair<std::size_t, float> SpriteReducer::best_choice(const LineKinds::value_type& kind, int layers) {
    std::vector<Distances>& nearest = nearest_[layers];
    for (std::size_t choice = nearest.size(); choice < showable_sets(layers).size(); ++choice) {
        Distances& least = nearest.emplace_back();
        least.fill(std::numeric_limits<float>::max());
        for (unsigned set = showable_sets(layers)[choice]; set != 0; set &= set - 1) {
            const Distances& to_it = distances_[std::countr_zero(set)];
            for (int entry = 0; entry < palette_size; ++entry) least[entry] = std::min(least[entry], to_it[entry]);
        }
    }
    std::pair<std::size_t, float> best{0, std::numeric_limits<float>::max()};
    for (std::size_t choice = 0; choice < nearest.size(); ++choice) {
        float error = 0;
        for (unsigned set = kind.first; set != 0; set &= set - 1)
            error += static_cast<float>(kind.second[std::countr_zero(set)]) * nearest[choice][std::countr_zero(set)];
        if (error < best.second) best = {choice, error};
    }
    return best;
}

double SpriteReducer::error_of(const LineKinds& part, int layers) {
    double error = 0;
    for (const LineKinds::value_type& kind : part)
        if (layers_of_(kind.first) > layers) error += best_choice(kind, layers).second;
    return error;
}

SpriteReducer::Share SpriteReducer::share_out(std::span<const LineKinds> parts, int parts_across, int max_sprites) {
    const LineKinds none;
    Share share;
    for (std::size_t part = 0; part < parts.size(); part += parts_across) {
        const LineKinds &one = parts[part], &other = parts_across == 2 ? parts[part + 1] : none;
        const int one_needs = layers_of_(one), other_needs = layers_of_(other);
        const int most = std::min(one_needs, max_sprites - std::min(other_needs, 1));
        const int fewest = std::min(most, std::max(1, max_sprites - other_needs));
        std::pair<double, int> best{std::numeric_limits<double>::max(), 0};
        for (int layers = fewest; layers <= most; ++layers)
            best = std::min(best, {error_of(one, layers) + error_of(other, max_sprites - layers), layers});
        share.error += best.first;
        share.layers.push_back(best.second);
        if (parts_across == 2) share.layers.push_back(std::min(other_needs, max_sprites - best.second));
    }
    return share;
}

SpriteReducer::Recolouring SpriteReducer::recolouring(const LineKinds::value_type& kind, int layers) {
    Recolouring shown{};
    std::ranges::copy(moved_to_, shown.begin());
    if (layers_of_(kind.first) <= layers) return shown;
    const unsigned showable = showable_sets(layers)[best_choice(kind, layers).first];
    for (int entry = 0; entry < palette_size; ++entry) {
        shown[entry] = std::ranges::min(unmoved, {}, [&](int other) {
            return showable >> other & 1 ? distances_[other][entry] : std::numeric_limits<float>::max();
        });
    }
    return shown;
}

}  // namespace msx2kit::asmgen
