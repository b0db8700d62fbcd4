#include "asmgen/fit/palette.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

#include "asmgen/fit/illustration.hpp"
#include "asmgen/fit/oklab.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int all_colours = 512;

constexpr Colour colour_number(int number) {
    return {std::uint8_t(number >> 6), std::uint8_t(number >> 3 & 7), std::uint8_t(number & 7)};
}

constexpr int number_of(Colour colour) {
    return colour.red << 6 | colour.green << 3 | colour.blue;
}

std::uint32_t rgb_of(const Pixel& pixel) {
    return pixel.red << 16 | pixel.green << 8 | pixel.blue;
}

/// Oklab alone trades hue for lightness too freely in flat pixel art, so plain sRGB has a say as well.
struct Look {
    Look(float r, float g, float b) : lab(to_oklab(r, g, b)), rgb{r, g, b} {}
    explicit Look(const Pixel& pixel) : Look(pixel.red / 255.0F, pixel.green / 255.0F, pixel.blue / 255.0F) {}

    float error(const Look& other) const {
        return distance_squared(lab, other.lab) + 0.25F * distance_squared(rgb, other.rgb);
    }

    Oklab lab, rgb;
};

/// Each row is one group of like colours: its weighted error if shown as each of the 512.
using Errors = std::vector<std::array<float, all_colours>>;

Errors error_table(const Histogram& histogram) {
    const std::uint32_t mask = histogram.weights.size() > 2000 ? 0xF0F0F0 : 0xFFFFFF;
    std::map<std::uint32_t, std::array<double, 4>> groups;
    for (const auto& [rgb, weight] : std::map(histogram.weights.begin(), histogram.weights.end())) {
        const Pixel pixel = opaque(rgb);
        auto& sums = groups[rgb & mask];
        sums = {sums[0] + weight * pixel.red, sums[1] + weight * pixel.green, sums[2] + weight * pixel.blue,
                sums[3] + weight};
    }
    std::vector<Look> candidates;
    candidates.reserve(all_colours);
    for (int number = 0; number < all_colours; ++number) candidates.emplace_back(to_pixel(colour_number(number)));
    Errors errors;
    for (const auto& [key, sums] : groups) {
        const double whole = 255 * sums[3];
        const Look mean(float(sums[0] / whole), float(sums[1] / whole), float(sums[2] / whole));
        auto& row = errors.emplace_back();
        for (int number = 0; number < all_colours; ++number)
            row[number] = float(sums[3]) * mean.error(candidates[number]);
    }
    return errors;
}

/// The colour that leaves the least error beside `others`.
int best_addition(const Errors& errors, const std::vector<int>& others) {
    std::array<float, all_colours> totals{};
    for (const auto& row : errors) {
        float least = std::numeric_limits<float>::max();
        for (const int number : others) least = std::min(least, row[number]);
        for (int number = 0; number < all_colours; ++number) totals[number] += std::min(least, row[number]);
    }
    return static_cast<int>(std::ranges::min_element(totals) - totals.begin());
}

/// Adds the best colour until there are `count`, then replaces each in turn by the best there is until none changes.
std::vector<int> choose_colours(const Histogram& histogram, std::vector<int> chosen, std::size_t count) {
    constexpr int most_rounds = 12;
    const Errors errors = error_table(histogram);
    const std::size_t given = chosen.size();
    while (chosen.size() < count) chosen.push_back(best_addition(errors, chosen));
    for (int round = 0; round < most_rounds; ++round) {
        const std::vector<int> before = chosen;
        for (std::size_t turn = given; turn < count; ++turn) {
            chosen.erase(chosen.begin() + static_cast<int>(given));
            chosen.push_back(best_addition(errors, chosen));
        }
        if (chosen == before) break;
    }
    return {chosen.begin() + static_cast<int>(given), chosen.end()};
}

float lightness(Colour colour) {
    static const std::array<float, all_colours> table = [] {
        std::array<float, all_colours> all{};
        for (int number = 0; number < all_colours; ++number) all[number] = to_oklab(colour_number(number)).l;
        return all;
    }();
    return table[number_of(colour)];
}

std::vector<int> entries_in(std::bitset<palette_size> set) {
    std::vector<int> entries;
    for (int entry = 0; entry < palette_size; ++entry)
        if (set[entry]) entries.push_back(entry);
    return entries;
}

/// The entries that the art or the project decides, and the colours that have yet to get one.
struct Needs {
    Needs(const Histogram& histogram, const std::optional<Palette>& own, const ColourSpec& spec)
        : colours(own.value_or(Palette{})), kept(histogram.entries), taken(kept) {
        for (const auto& [rgb, weight] : histogram.weights) missing.set(number_of(nearest_colour(opaque(rgb))));
        art_colours = static_cast<int>(missing.count());
        for (int entry = 0; entry < palette_size; ++entry) {
            const auto& fixed = spec.fixed[entry];
            if (fixed && *fixed != colours[entry]) kept.reset(entry);
            if (fixed) colours[entry] = *fixed, taken.set(entry);
            if (taken[entry] && !spec.cycled[entry]) missing.reset(number_of(colours[entry]));
        }
        taken |= spec.cycled;
        for (int entry = palette_size - 1; entry >= 0 && static_cast<int>(animated.count()) < spec.animated; --entry)
            if (!taken[entry]) animated.set(entry), taken.set(entry);
    }

    bool are_met() const { return missing.count() + taken.count() <= palette_size; }

    Palette colours;
    std::bitset<palette_size> kept, taken, animated;
    std::bitset<all_colours> missing;
    int art_colours = 0;
};

}  // namespace

void Histogram::add(const Pixel& pixel, double weight) {
    weights[rgb_of(pixel)] += weight;
    if (pixel.entry < entries.size()) entries.set(pixel.entry);
}

void Histogram::add(const Histogram& other, double factor) {
    for (const auto& [rgb, weight] : other.weights) weights[rgb] += weight * factor;
    entries |= other.entries;
}

double Histogram::total() const {
    double sum = 0;
    for (const auto& [rgb, weight] : std::map(weights.begin(), weights.end())) sum += weight;
    return sum;
}

Histogram histogram_of(const Image& image) {
    Histogram histogram;
    for (const Pixel& pixel : image.pixels)
        if (pixel.alpha != 0) histogram.add(pixel, 1);
    return histogram;
}

bool FittedPalette::holds_exactly(const Histogram& histogram, const std::optional<Palette>& own,
                                  const ColourSpec& spec) {
    return Needs(histogram, own, spec).are_met();
}

FittedPalette::FittedPalette(const Histogram& histogram, const std::optional<Palette>& own, const ColourSpec& spec) {
    const Needs needs(histogram, own, spec);
    colours_ = needs.colours, kept_ = needs.kept, art_colours_ = needs.art_colours, reduced_ = !needs.are_met();
    cycled_ = spec.cycled, movable_ = animated_ = needs.animated;
    const std::vector<int> still = still_entries();
    std::bitset<all_colours> missing = needs.missing;
    std::bitset<palette_size> taken = needs.taken;
    for (const int entry : still) {
        if (own && !reduced_ && missing[number_of(colours_[entry])])
            taken.set(entry), missing.reset(number_of(colours_[entry]));
    }

    std::vector<int> added, given;
    for (const int entry : still)
        if (needs.taken[entry]) given.push_back(number_of(colours_[entry]));
    for (int number = 0; number < all_colours; ++number)
        if (missing[number]) added.push_back(number);
    if (reduced_) added = choose_colours(histogram, given, still.size());
    std::ranges::stable_sort(added, {}, [](int number) { return lightness(colour_number(number)); });

    // Beside indexed art they go last, as its first entries are the likeliest to be named by ramps and code.
    auto next = added.begin();
    for (int step = 0; step < palette_size; ++step) {
        const int entry = own ? palette_size - 1 - step : step;
        if (taken[entry] || (own && next == added.end())) continue;
        movable_.set(entry);
        if (next != added.end()) colours_[entry] = colour_number(*next++);
    }
}

std::uint8_t FittedPalette::entry_for(const Pixel& pixel) const {
    if (pixel.entry < palette_size && kept_[pixel.entry]) return pixel.entry;
    const auto [known, is_new] = nearest_.try_emplace(rgb_of(pixel));
    if (!is_new) return known->second;
    const std::vector<int> still = still_entries();
    auto best = std::ranges::find(still, nearest_colour(pixel), [&](int entry) { return colours_[entry]; });
    if (reduced_ || best == still.end()) {
        const Look look(pixel);
        best =
            std::ranges::min_element(still, {}, [&](int entry) { return look.error(Look(to_pixel(colours_[entry]))); });
    }
    return known->second = static_cast<std::uint8_t>(*best);
}

std::uint8_t FittedPalette::darkest() const {
    return static_cast<std::uint8_t>(
        std::ranges::min(still_entries(), {}, [&](int entry) { return lightness(colours_[entry]); }));
}

std::vector<int> FittedPalette::still_entries() const {
    return entries_in(~(cycled_ | animated_));
}

std::vector<int> FittedPalette::animated_entries() const {
    return entries_in(animated_);
}

void FittedPalette::swap(int one, int other) {
    std::swap(colours_[one], colours_[other]);
    if (animated_[one] != animated_[other]) animated_.flip(one), animated_.flip(other);
    nearest_.clear();
}

Image recoloured(Image image, const FittedPalette& palette) {
    for (Pixel& pixel : image.pixels)
        if (pixel.alpha != 0) pixel = to_pixel(palette.colours()[palette.entry_for(pixel)]);
    return image;
}

void report_reduction(const FittedPalette& palette, const ColourSpec& spec, const std::string& name, const Place& place,
                      const Image& before, const Image& after, Assets& assets) {
    const Illustration picture = illustrate(name + "_colours", "before and after", side_by_side(before, after));
    const std::size_t moving = spec.cycled.count() + spec.animated;
    const std::string room = fmt::format("{} entries{}", palette_size - moving, moving > 0 ? " that stand still" : "");
    if (!spec.reduce) {
        throw illustrated({place,
                           fmt::format("\"{}\" has {} colours, and they do not fit the {}", name, palette.art_colours(),
                                       moving > 0 ? room : room + " of a palette"),
                           "use fewer colours, or take out reduce = false to have the best 16 chosen"},
                          picture);
    }
    assets.notes.push_back(fmt::format("{}: {} colours were reduced to fit the {}", name, palette.art_colours(), room));
    assets.illustrations.push_back(picture);
}

}  // namespace msx2kit::asmgen
