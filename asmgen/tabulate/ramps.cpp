#include "asmgen/tabulate/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "asmgen/fit/oklab.hpp"

namespace msx2kit::asmgen {
namespace {

/// A monster over a backdrop must not keep the player waiting, and has few shades to climb through.
int default_levels(const Picture& picture) {
    return picture.shares_palette && std::ranges::count(picture.is_clear, true) > 0 ? 3 : 5;
}

/// The shade that a colour of the picture would best show at one level before the last.
struct Wish {
    Oklab shade;
    float ceiling = 0;  // the colour's own lightness
    float weight = 0;
};

/// Lightness climbs evenly from the darkest shade that still shows, while the hue turns late, from blue to its own.
Oklab ideal_shade(const Oklab& own, int level, int levels) {
    const Oklab night = to_oklab(Colour{0, 0, 2});
    const Oklab cool = to_oklab(Colour{2, 3, 6});
    const float progress = static_cast<float>(level) / static_cast<float>(levels - 1);
    const float lightness = std::lerp(std::min(night.l * 1.2F, own.l * 0.6F), own.l, progress);
    const float warmth = progress * progress;
    return {lightness, std::lerp(cool.a, own.a, warmth), std::lerp(cool.b, own.b, warmth)};
}

std::optional<std::uint8_t> given_shade(const std::vector<Ramp>& ramps, int colour, int level) {
    for (const Ramp& ramp : ramps) {
        if (std::find(ramp.begin() + level, ramp.end(), colour) != ramp.end()) return ramp[level];
    }
    return std::nullopt;
}

/// Of the entries no darker than the one before and no lighter than the colour itself, the nearest at each level.
Ramp derive_ramp(const Palette& palette, std::uint8_t colour, int levels) {
    const Oklab own = to_oklab(palette[colour]);
    Ramp ramp;
    float floor = 0;
    for (int level = 0; level < levels - 1; ++level) {
        const Oklab ideal = ideal_shade(own, level, levels);
        std::uint8_t best = colour;
        for (std::uint8_t entry = 0; entry < palette_size; ++entry) {
            const Oklab shade = to_oklab(palette[entry]);
            if (shade.l < floor || shade.l > own.l) continue;
            if (distance_squared(shade, ideal) < distance_squared(to_oklab(palette[best]), ideal)) best = entry;
        }
        floor = to_oklab(palette[best]).l;
        ramp.push_back(best);
    }
    ramp.push_back(colour);
    return ramp;
}

float miss(const Wish& wish, const Oklab& shade) {
    return shade.l > wish.ceiling ? std::numeric_limits<float>::max() : distance_squared(shade, wish.shade);
}

/// The one of the 512 colours that would bring the palette nearest to the wishes, if any would.
std::optional<Colour> most_wanted(const Palette& palette, const std::vector<Wish>& wishes) {
    std::vector<float> misses;
    for (const Wish& wish : wishes) {
        misses.push_back(std::numeric_limits<float>::max());
        for (const Colour colour : palette) misses.back() = std::min(misses.back(), miss(wish, to_oklab(colour)));
    }
    std::optional<Colour> best;
    float best_gain = 0;
    for (int bits = 0; bits < 512; ++bits) {
        const Colour colour{std::uint8_t(bits >> 6), std::uint8_t(bits >> 3 & 7), std::uint8_t(bits & 7)};
        const Oklab shade = to_oklab(colour);
        float gain = 0;
        for (std::size_t n = 0; n < wishes.size(); ++n) {
            gain += wishes[n].weight * std::max(0.0F, misses[n] - miss(wishes[n], shade));
        }
        if (gain > best_gain) {
            best = colour;
            best_gain = gain;
        }
    }
    return best;
}

/// A white logo on black has nothing to climb through, so entries that only pad the palette out become its shades.
Palette add_shades(const Picture& picture, const std::vector<Wish>& wishes) {
    Palette palette = picture.palette;
    for (int entry = 1; entry < palette_size; ++entry) {
        const bool in_use =
            std::ranges::count(picture.bitmap.pixels, entry) > 0 || given_shade(picture.ramps, entry, 0);
        const bool is_padding =
            picture.palette[entry] == Colour{} || std::ranges::count(picture.palette, picture.palette[entry]) > 1;
        if (in_use || !is_padding) continue;
        palette[entry] = palette[0];
        palette[entry] = most_wanted(palette, wishes).value_or(picture.palette[entry]);
    }
    return palette;
}

}  // namespace

FadeColours plan_colours(const Picture& picture) {
    const int levels = picture.ramps.empty() ? default_levels(picture) : static_cast<int>(picture.ramps.front().size());
    FadeColours colours{.levels = std::vector<Shades>(levels)};
    std::vector<std::uint8_t> without_ramp;
    std::vector<Wish> wishes;
    for (std::uint8_t colour = 0; colour < palette_size; ++colour) {
        std::uint8_t shown = 0;
        for (int level = 0; level < levels; ++level) {
            shown = colours.levels[level][colour] = given_shade(picture.ramps, colour, level).value_or(shown);
        }
        const auto pixels = std::ranges::count(picture.bitmap.pixels, colour);
        if (shown == colour || pixels == 0) continue;
        without_ramp.push_back(colour);
        const Oklab own = to_oklab(picture.palette[colour]);
        for (int level = 0; level < levels - 1; ++level) {
            wishes.push_back({ideal_shade(own, level, levels), own.l, std::sqrt(static_cast<float>(pixels))});
        }
    }
    colours.palette = picture.shares_palette ? picture.palette : add_shades(picture, wishes);
    for (const std::uint8_t colour : without_ramp) {
        const Ramp ramp = derive_ramp(colours.palette, colour, levels);
        for (int level = 0; level < levels; ++level) colours.levels[level][colour] = ramp[level];
    }
    return colours;
}

}  // namespace msx2kit::asmgen
