#include "asmgen/fit/sprite_arrangement.hpp"

#include <algorithm>
#include <random>

#include "asmgen/fit/sprite_reduction.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int most_arrangements = 4000;

struct CastMember {
    const Character* character;
    std::vector<LineKinds> parts;
    std::vector<int> layers;  // of each part, as the palette is now
};

std::vector<CastMember> cast_in(const FittedPalette& palette, std::span<const Character* const> characters) {
    std::vector<CastMember> cast;
    for (const Character* character : characters) {
        CastMember& member = cast.emplace_back(CastMember{character, line_kinds(*character, palette)});
        for (const LineKinds& part : member.parts) member.layers.push_back(MovedLayers()(part));
    }
    return cast;
}

/// Rates arrangements of a palette by the sprites that some characters would need.
class LayerCost {
public:
    explicit LayerCost(const std::vector<CastMember>& cast) {
        std::map<std::uint16_t, int> numbers;
        for (const CastMember& member : cast) {
            for (const LineKinds& part : member.parts) {
                std::vector<int>& lines = lines_.emplace_back();
                for (const auto& [colours, counts] : part) {
                    const auto [set, is_new] = numbers.try_emplace(colours, sets_.size());
                    if (is_new) sets_.push_back(colours);
                    lines.push_back(set->second);
                }
            }
        }
    }

    /// The worst line of each part is what counts; the others show the way to a better one.
    double operator()(const Arrangement& moved_to) const {
        const MovedLayers layers_of(moved_to);
        std::vector<int> layers(sets_.size());
        std::ranges::transform(sets_, layers.begin(), [&](unsigned set) { return layers_of(set); });
        std::int64_t total = 0;
        for (const std::vector<int>& lines : lines_) {
            int most = 0;
            for (const int set : lines) most = std::max(most, layers[set]), total += 1 << 2 * layers[set];
            total += std::int64_t{most} << 24;
        }
        return static_cast<double>(total);
    }

private:
    std::vector<std::uint16_t> sets_;      // of colours, that some line has
    std::vector<std::vector<int>> lines_;  // for each part, indices into sets_
};

template <typename Cost>
void rearrange(FittedPalette& palette, const std::vector<int>& movable, int tries, const Cost& cost) {
    constexpr int tries_a_start = 500;
    std::minstd_rand random;
    Arrangement moved_to = unmoved, best = unmoved;
    double least = cost(moved_to), now = least;
    for (int turn = 1; turn <= tries; ++turn) {
        const auto before = moved_to;
        const bool restart = turn % tries_a_start == 0;
        for (int swaps = restart ? palette_size : 1; swaps > 0; --swaps) {
            const int one = movable[random() % movable.size()], other = movable[random() % movable.size()];
            std::swap(moved_to[one], moved_to[other]);
        }
        if (const double tried = cost(moved_to); tried <= now || restart) {
            now = tried;
        } else {
            moved_to = before;
        }
        if (now < least) least = now, best = moved_to;
    }
    for (int entry = 0; entry < palette_size; ++entry) {
        while (best[entry] != entry) palette.swap(entry, best[entry]), std::swap(best[entry], best[best[entry]]);
    }
}

bool must_be_reduced(const CastMember& member) {
    const CharacterSpec& spec = *member.character->spec;
    const int across = member.character->source.plan.parts_across;
    return spec.reduce && spec.max_sprites >= across && widest_line(member.layers, across) > spec.max_sprites;
}

/// For those over their max_sprites the fewest layers no longer matter, but how much of their art is lost.
void arrange_for_reduction(FittedPalette& palette, const std::vector<int>& movable,
                           const std::vector<CastMember>& cast) {
    std::size_t work = 0;
    for (const CastMember& member : cast) {
        for (const LineKinds& part : member.parts)
            if (must_be_reduced(member))
                work += part.size() * SpriteReducer::choice_count(member.character->spec->max_sprites);
    }
    if (work == 0) return;
    constexpr std::size_t most_work = 10'000'000;
    constexpr double cost_of_a_sprite = 1e9;
    const int tries = static_cast<int>(std::min<std::size_t>(most_work / work, most_arrangements));
    rearrange(palette, movable, tries, [&](const Arrangement& moved_to) {
        SpriteReducer reducer(palette, moved_to);
        const MovedLayers layers_of(moved_to);
        double cost = 0;
        for (const CastMember& member : cast) {
            const Character& character = *member.character;
            if (must_be_reduced(member)) {
                cost += reducer.share_out(member.parts, character.source.plan.parts_across, character.spec->max_sprites)
                            .error /
                        character.frame_count();
                continue;
            }
            for (std::size_t part = 0; part < member.parts.size(); ++part)
                cost += cost_of_a_sprite * std::max(0, layers_of(member.parts[part]) - member.layers[part]);
        }
        return cost;
    });
}

}  // namespace

void arrange_for_sprites(FittedPalette& palette, std::span<const Character* const> characters) {
    std::vector<int> movable;
    for (int entry = 0; entry < palette_size; ++entry)
        if (palette.is_movable(entry)) movable.push_back(entry);
    if (movable.size() < 2 || characters.empty()) return;
    rearrange(palette, movable, most_arrangements, LayerCost(cast_in(palette, characters)));
    const auto may_be_over = [](const Character* character) {
        return character->spec->max_sprites < max_sprite_layers * character->source.plan.parts_across;
    };
    if (std::ranges::any_of(characters, may_be_over))
        arrange_for_reduction(palette, movable, cast_in(palette, characters));
}

}  // namespace msx2kit::asmgen
