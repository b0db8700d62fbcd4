// Chooses 16 of the 512 colours for some art.
#pragma once

#include <bitset>
#include <unordered_map>

#include "asmgen/read/project_file.hpp"

namespace msx2kit::asmgen {

/// How much of each colour is drawn. Pixels must be opaque.
class Histogram {
public:
    void add(const Pixel& pixel, double weight);
    void add(const Histogram& other, double factor);
    double total() const;

    std::unordered_map<std::uint32_t, double> weights;  // by 0xRRGGBB
    std::bitset<16> entries;                            // of indexed art, in use
};

class FittedPalette {
public:
    /// `own` is the palette of the art whose entries are kept.
    FittedPalette(const Histogram& histogram, const std::optional<Palette>& own, const ColourSpec& spec);

    /// Whether such a palette would not be reduced, which is quicker to tell than to make it.
    static bool holds_exactly(const Histogram& histogram, const std::optional<Palette>& own, const ColourSpec& spec);

    /// Neither gives an entry that is kept for pixels that move.
    std::uint8_t entry_for(const Pixel& pixel) const;
    std::uint8_t darkest() const;
    /// Those that are kept for a map's tile animations.
    std::vector<int> animated_entries() const;
    std::vector<int> still_entries() const;
    bool is_reduced() const { return reduced_; }
    /// How many of the 512 the art uses.
    int art_colours() const { return art_colours_; }

    const Palette& colours() const { return colours_; }
    /// Entries whose place nothing depends on.
    bool is_movable(int entry) const { return movable_[entry]; }
    void pin(int entry) { movable_.reset(entry); }
    void swap(int one, int other);

private:
    Palette colours_{};
    std::bitset<16> kept_, movable_, cycled_, animated_;
    bool reduced_ = false;
    int art_colours_ = 0;
    mutable std::unordered_map<std::uint32_t, std::uint8_t> nearest_;
};

/// Leaves out what is transparent.
Histogram histogram_of(const Image& image);
Image recoloured(Image image, const FittedPalette& palette);

/// Notes the reduction with a picture of before and after, or throws LoadError if the project forbids it.
void report_reduction(const FittedPalette& palette, const ColourSpec& spec, const std::string& name, const Place& place,
                      const Image& before, const Image& after, Assets& assets);

}  // namespace msx2kit::asmgen
