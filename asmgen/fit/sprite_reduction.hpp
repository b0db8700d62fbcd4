// Finds the colours with which a character looks most like itself within its max_sprites. Lines that have the same
// colours change in the same way, in all frames, so that nothing shimmers as it walks.
#pragma once

#include "asmgen/fit/sprite_colours.hpp"

namespace msx2kit::asmgen {

class SpriteReducer {
public:
    /// What is shown in place of each entry.
    using Recolouring = std::array<std::uint8_t, palette_size>;

    explicit SpriteReducer(const FittedPalette& palette, const Arrangement& moved_to = unmoved);

    struct Share {
        std::vector<int> layers;  // of each part
        double error = 0;
    };
    /// Shares out the sprites of a line among the parts that stand side by side. There is at least one for each.
    Share share_out(std::span<const LineKinds> parts, int parts_across, int max_sprites);
    /// For one of a part's kinds of line.
    Recolouring recolouring(const LineKinds::value_type& kind, int layers);

    /// How many choices are weighed for a line.
    static std::size_t choice_count(int layers);

private:
    using Distances = std::array<float, palette_size>;
    /// The index of the best of `choices(layers)`, and its error.
    std::pair<std::size_t, float> best_choice(const LineKinds::value_type& kind, int layers);
    double error_of(const LineKinds& part, int layers);

    Arrangement moved_to_;
    MovedLayers layers_of_;
    std::array<Distances, palette_size> distances_{};
    std::array<std::vector<Distances>, max_sprite_layers> nearest_;  // by layers, choice and entry; filled when needed
};

}  // namespace msx2kit::asmgen
