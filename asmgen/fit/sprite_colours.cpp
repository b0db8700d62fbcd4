#include "asmgen/fit/sprite_colours.hpp"

#include <algorithm>
#include <bit>

namespace msx2kit::asmgen {
namespace {

/// For each set of colours.
struct FewestLayers {
    FewestLayers() {
        for (unsigned set = 0; set < layers.size(); ++set) {
            const int count = std::popcount(set);
            if (count <= max_sprite_layers) offer(reach_of(set), set, count);
        }
        for (unsigned set = layers.size(); set-- > 0;)
            for (int colour = 0; colour < palette_size; ++colour)
                offer(set & ~(1U << colour), layers[set], counts[set]);
    }

    void offer(unsigned set, std::uint16_t these, int count) {
        if (count < counts[set]) layers[set] = these, counts[set] = count;
    }

    std::vector<std::uint16_t> layers = std::vector<std::uint16_t>(1 << palette_size, 0xFFFF);
    std::vector<std::uint8_t> counts = std::vector<std::uint8_t>(1 << palette_size, palette_size);
};

const FewestLayers& fewest_for_every_set() {
    static const FewestLayers table;
    return table;
}

}  // namespace

unsigned reach_of(unsigned layers) {
    unsigned reach = 0;
    for (; layers != 0; layers &= layers - 1) {
        const int colour = std::countr_zero(layers);
        for (int other = palette_size - 1; other >= 0; --other)
            if (reach >> other & 1) reach |= 1U << (other | colour);
        reach |= 1U << colour;
    }
    return reach;
}

std::uint16_t fewest_layers(std::uint16_t colours) {
    return fewest_for_every_set().layers[colours];
}

const std::vector<std::uint8_t>& layer_counts() {
    return fewest_for_every_set().counts;
}

std::uint16_t colours_in(std::span<const Pixel> line, const FittedPalette& palette) {
    unsigned colours = 0;
    for (const Pixel& pixel : line)
        if (pixel.alpha != 0) colours |= 1U << palette.entry_for(pixel);
    return colours;
}

std::vector<LineKinds> line_kinds(const Character& character, const FittedPalette& palette) {
    std::vector<LineKinds> parts(character.part_count());
    for (int frame = 0; frame < character.frame_count(); ++frame) {
        for (int line = 0; line < character.part_count() * tile_pixels; ++line) {
            std::array<int, palette_size> counts{};
            unsigned colours = 0;
            for (const Pixel& pixel : character.line(frame, line / tile_pixels, line % tile_pixels)) {
                if (pixel.alpha == 0) continue;
                const int entry = palette.entry_for(pixel);
                ++counts[entry], colours |= 1U << entry;
            }
            auto& sums = parts[line / tile_pixels][colours];
            std::ranges::transform(sums, counts, sums.begin(), std::plus{});
        }
    }
    return parts;
}

MovedLayers::MovedLayers(const Arrangement& moved_to) {
    for (int nibble = 0; nibble < 4; ++nibble) {
        for (unsigned bits = 1; bits < 16; ++bits)
            moved_[nibble][bits] =
                moved_[nibble][bits & (bits - 1)] | 1U << moved_to[4 * nibble + std::countr_zero(bits)];
    }
}

int MovedLayers::operator()(const LineKinds& part) const {
    int most = 0;
    for (const auto& [set, counts] : part) most = std::max(most, (*this)(set));
    return most;
}

int widest_line(std::span<const int> layers, int parts_across) {
    int most = 0;
    for (std::size_t part = 0; part < layers.size(); part += parts_across)
        most = std::max(most, layers[part] + (parts_across == 2 ? layers[part + 1] : 0));
    return most;
}

}  // namespace msx2kit::asmgen
