// Tile animations as colours that change with time. Each pixel's colours in turn are one "motion", and the commonest
// motions get palette entries of their own.
#pragma once

#include <functional>
#include <span>

#include "asmgen/read/collage.hpp"

namespace msx2kit::asmgen {

/// A pixel of a SourceMap that moves has this entry, plus its place in SourceMap::moving.
constexpr std::uint8_t first_moving_mark = 0xE0;
constexpr bool is_moving(const Pixel& pixel) {
    return pixel.entry >= first_moving_mark && pixel.entry < first_moving_mark + palette_size;
}

class MotionFinder {
public:
    using Flatten = std::function<Image(std::span<const Placement>)>;

    MotionFinder(const Collage& collage, const MapSpec& spec) : collage_(collage), spec_(spec) {}

    /// `block` is the pieces flattened. Its pixels that move get stand-ins, equal for equal motions. Throws Error.
    void mark(Image& block, std::span<const Placement> pieces, const Flatten& flatten);
    /// Replaces the stand-ins in the map's tiles, and marks the pixels of cycled entries. Throws Error.
    void settle(SourceMap& map) const;

private:
    std::vector<int> moments_of(std::span<const Placement> pieces);
    int number_of(const Motion& motion, const Pixel& still);
    std::vector<Pixel> choose_entries(SourceMap& map) const;

    const Collage& collage_;
    const MapSpec& spec_;
    std::vector<Motion> motions_;
    std::vector<Pixel> stills_;  // for each, what it shows the longest
    std::map<Motion, int> numbers_;
    std::size_t steps_ = 0;
    bool was_cut_short_ = false;
};

}  // namespace msx2kit::asmgen
