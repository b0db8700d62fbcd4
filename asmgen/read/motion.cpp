#include "asmgen/read/motion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "asmgen/fit/motions.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::uint8_t stand_in_mark = 0xFE;
constexpr std::size_t most_moments = 256, most_steps_in_all = 2'000'000;
constexpr std::int64_t longest_period_ms = 600'000;

Pixel over_black(const Pixel& pixel) {
    return pixel.alpha == 0 ? pixel : blend(pixel, opaque(0));
}

std::optional<Colour> tint_of(const Pixel& pixel) {
    return pixel.alpha == 0 ? std::nullopt : std::optional(nearest_colour(over_black(pixel)));
}

/// Without the repeats, if it is a shorter motion played several times.
Motion shortest(const Motion& motion) {
    const int period = period_of(motion);
    for (auto repeats = static_cast<int>(motion.size() / 2); repeats > 1; --repeats) {
        if (period % repeats != 0) continue;
        const int part = period / repeats;
        Motion once, again;
        for (int left = part; Tint tint : motion) {
            if (left > 0) once.push_back({tint.colour, std::min(tint.ms, left)});
            left -= tint.ms;
        }
        for (int round = 0; round < repeats && again.size() <= motion.size(); ++round)
            for (const Tint& tint : once) append(again, tint);
        if (again == motion) return once;
    }
    return motion;
}

int stand_in_number(const Pixel& pixel) {
    return pixel.red << 16 | pixel.green << 8 | pixel.blue;
}

Pixel marked(Pixel pixel, std::size_t place) {
    pixel.entry = static_cast<std::uint8_t>(first_moving_mark + place);
    return pixel;
}

Colour colour_of_entry(int entry, const SourceMap& map, const MapSpec& spec, const CycleSpec& cycle) {
    if (const auto& fixed = spec.colours.fixed[entry]) return *fixed;
    if (map.palette) return (*map.palette)[entry];
    throw Error(cycle.place, fmt::format("entry {} has no colour of its own, as the art is not indexed", entry),
                "give the entries their colours with the key palette, or save the tiles with 16 indexed colours");
}

/// Each colour moves on to the next entry of the list.
void add_cycle(const CycleSpec& cycle, const MapSpec& spec, SourceMap& map) {
    const std::size_t count = cycle.entries.size();
    for (std::size_t place = 0; place < count; ++place) {
        const int entry = cycle.entries[place];
        const Colour colour = colour_of_entry(entry, map, spec, cycle);
        const bool by_entry = map.palette && (*map.palette)[entry] == colour;
        // Beside indexed tiles, others go by their colour unless a second entry has it too.
        const bool is_unique = by_entry && std::ranges::count(*map.palette, colour) == 1;
        const auto has_entry = [&](const Pixel& pixel) {
            if (!by_entry || (is_unique && pixel.entry == Pixel::no_entry)) return tint_of(pixel) == colour;
            return pixel.entry == entry;
        };
        for (SourceMap::Tile& tile : map.tiles) {
            for (Pixel& pixel : tile.image.pixels) {
                if (pixel.alpha != 0 && !is_moving(pixel) && has_entry(pixel))
                    pixel = marked(to_pixel(colour), map.moving.size());
            }
        }
        Motion motion;
        for (std::size_t step = 0; step < count; ++step)
            append(motion,
                   {colour_of_entry(cycle.entries[(place + count - step) % count], map, spec, cycle), cycle.ms});
        map.moving.push_back({entry, std::move(motion)});
    }
}

}  // namespace

/// When any piece changes, until all start again together; the last is then.
std::vector<int> MotionFinder::moments_of(std::span<const Placement> pieces) {
    std::set<const std::vector<StampFrame>*> animations;
    for (const Placement& piece : pieces)
        if (const auto found = collage_.animations.find(piece.stamp); found != collage_.animations.end())
            animations.insert(&found->second);
    if (animations.empty()) return {};
    std::int64_t period = 1;
    for (const auto* frames : animations) {
        std::int64_t own = 0;
        for (const StampFrame& frame : *frames) own += frame.ms;
        period = std::min(std::lcm(period, own), longest_period_ms + 1);
    }
    std::set<int> moments{0, static_cast<int>(period)};
    for (const auto* frames : animations) {
        std::int64_t now = 0;
        for (std::size_t step = 0; step <= most_moments && now < period; now += (*frames)[step++ % frames->size()].ms)
            moments.insert(static_cast<int>(now));
    }
    was_cut_short_ = was_cut_short_ || period > longest_period_ms || moments.size() > most_moments + 1;
    return {moments.begin(), std::next(moments.begin(), static_cast<int>(std::min(moments.size(), most_moments + 1)))};
}

int MotionFinder::number_of(const Motion& motion, const Pixel& still) {
    if (const auto known = numbers_.find(motion); known != numbers_.end()) return known->second;
    if ((steps_ += motion.size()) > most_steps_in_all) {
        throw Error(spec_.animate->place, "the animated tiles have too many different pixels to go through the palette",
                    "animate fewer tiles, or delete this line");
    }
    const auto [known, is_new] = numbers_.try_emplace(shortest(motion), motions_.size());
    if (is_new) motions_.push_back(known->first), stills_.push_back(still);
    return numbers_[motion] = known->second;
}

void MotionFinder::mark(Image& block, std::span<const Placement> pieces, const Flatten& flatten) {
    const std::vector<int> moments = moments_of(pieces);
    if (moments.empty()) return;
    std::vector<Image> frames;
    for (const int moment : std::span(moments).first(moments.size() - 1)) {
        std::vector<Placement> then(pieces.begin(), pieces.end());
        for (Placement& piece : then) {
            const auto animation = collage_.animations.find(piece.stamp);
            if (animation != collage_.animations.end()) piece.stamp = step_at(animation->second, moment).stamp;
        }
        frames.push_back(flatten(then));
    }
    for (std::size_t at = 0; at < block.pixels.size(); ++at) {
        Motion motion;
        for (std::size_t frame = 0; frame < frames.size(); ++frame)
            append(motion, {tint_of(frames[frame].pixels[at]), moments[frame + 1] - moments[frame]});
        if (motion.size() == 1) continue;
        const std::optional<Colour> usual = usual_colour(motion);
        const auto still =
            std::ranges::find_if(frames, [&](const Image& frame) { return tint_of(frame.pixels[at]) == usual; });
        block.pixels[at] = opaque(number_of(motion, over_black(still->pixels[at])));
        block.pixels[at].entry = stand_in_mark;
    }
}

/// Returns the pixel that each motion becomes.
std::vector<Pixel> MotionFinder::choose_entries(SourceMap& map) const {
    std::vector<int> uses(map.tiles.size());
    for (const int tile : map.cells) ++uses[tile];
    std::vector<double> weights(motions_.size());
    for (std::size_t tile = 0; tile < uses.size(); ++tile) {
        for (const Pixel& pixel : map.tiles[tile].image.pixels)
            if (pixel.entry == stand_in_mark) weights[stand_in_number(pixel)] += std::max(uses[tile], 1);
    }
    const auto count = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
    const MotionChoice choice = choose_motions(motions_, weights, spec_.animate->value);
    double exact = 0, moving = 0;
    for (const int motion : choice.chosen) map.moving.push_back({{}, motions_[motion]}), exact += weights[motion];
    std::vector<Pixel> pixels = stills_;
    for (std::size_t motion = 0; motion < pixels.size(); ++motion) {
        const std::optional<int> place = choice.shown_as[motion];
        if (!place) continue;
        pixels[motion] = marked(to_pixel(map.moving[*place].motion.front().colour.value_or(Colour{})), *place);
        moving += weights[motion];
    }

    const double all = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (count == 0) {
        map.notes.emplace_back("animate has nothing to play: no pixel of its tiles changes colour");
    } else if (std::ssize(choice.chosen) == count) {
        map.notes.push_back(fmt::format("its tile animations play {}through {} of the palette's entries",
                                        was_cut_short_ ? "" : "exactly, ", count));
    } else {
        map.notes.push_back(fmt::format(
            "its tile animations play through {} of the palette's entries, and would need {} to be exact: of the "
            "moving pixels {:.0f}% are exact, {:.0f}% move like others, and {:.0f}% stand still",
            choice.chosen.size(), count, 100 * exact / all, 100 * (moving - exact) / all, 100 * (all - moving) / all));
    }
    if (was_cut_short_)
        map.notes.push_back(fmt::format("some tile animations start again early, after {} steps or {} seconds",
                                        most_moments, longest_period_ms / 1000));
    return pixels;
}

void MotionFinder::settle(SourceMap& map) const {
    if (spec_.animate && spec_.animate->value > 0) {
        const std::vector<Pixel> pixels = choose_entries(map);
        for (SourceMap::Tile& tile : map.tiles) {
            for (Pixel& pixel : tile.image.pixels)
                if (pixel.entry == stand_in_mark) pixel = pixels[stand_in_number(pixel)];
        }
    }
    for (const CycleSpec& cycle : spec_.cycles) add_cycle(cycle, spec_, map);
}

}  // namespace msx2kit::asmgen
