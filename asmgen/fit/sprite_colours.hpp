// A sprite has one colour a line, and where sprites overlap theirs are ORed. In a set, bit n stands for colour n.
#pragma once

#include "asmgen/fit/character.hpp"

namespace msx2kit::asmgen {

/// All the colours that overlaps of these can show.
unsigned reach_of(unsigned layers);
/// The fewest colours whose ORs give all of a set.
std::uint16_t fewest_layers(std::uint16_t colours);
/// How many those are, for each set.
const std::vector<std::uint8_t>& layer_counts();

std::uint16_t colours_in(std::span<const Pixel> line, const FittedPalette& palette);

/// Of a part in all its frames: for each set of colours that some line has, how many pixels such lines have of each.
using LineKinds = std::map<std::uint16_t, std::array<int, palette_size>>;
/// For each part.
std::vector<LineKinds> line_kinds(const Character& character, const FittedPalette& palette);

/// Where each entry of a palette is moved to.
using Arrangement = std::array<int, palette_size>;
constexpr Arrangement unmoved{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// Tells how many layers a set of colours needs after their entries are moved.
class MovedLayers {
public:
    explicit MovedLayers(const Arrangement& moved_to = unmoved);
    int operator()(unsigned set) const {
        return counts_[moved_[0][set & 15] | moved_[1][set >> 4 & 15] | moved_[2][set >> 8 & 15] |
                       moved_[3][set >> 12]];
    }
    /// In the worst line.
    int operator()(const LineKinds& part) const;

private:
    std::array<std::array<std::uint16_t, 16>, 4> moved_{};  // for each nibble of a set
    const std::vector<std::uint8_t>& counts_ = layer_counts();
};

/// The most sprites that stand side by side, from the layers of each part.
int widest_line(std::span<const int> layers, int parts_across);

}  // namespace msx2kit::asmgen
