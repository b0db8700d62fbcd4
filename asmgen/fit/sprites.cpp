#include "asmgen/fit/sprites.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <random>
#include <set>

#include "asmgen/fit/illustration.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int directions = 4;
constexpr std::uint8_t joins_previous = 0x40;  // CC

int cell_size_of(const Image& image, const CharacterSpec& spec) {
    const bool four_rows =
        image.height % (directions * tile_pixels) == 0 && image.width % (image.height / directions) == 0;
    const int cell = four_rows ? image.height / directions : image.height;
    const int factor = cell / tile_pixels;
    if (cell % tile_pixels == 0 && image.width % cell == 0 && is_enlarged(image, factor)) return cell;
    throw Error(spec.art.file.place,
                fmt::format("the image is {}x{}, and its cells are neither 16x16 nor exact enlargements of that",
                            image.width, image.height),
                "draw one cell, one row of frames, or four rows (down, left, right, up); or add a region or a scale");
}

std::uint16_t colours_in_line(const Image& image, int left, int y, const FittedPalette& palette) {
    unsigned colours = 0;
    for (int x = left; x < left + tile_pixels; ++x)
        if (image.at(x, y).alpha != 0) colours |= 1U << palette.entry_for(image.at(x, y));
    return colours;
}

/// All the colours that overlaps of these can show.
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

using Arrangement = std::array<int, palette_size>;  // where each entry is moved to

/// Rates arrangements of a palette by the sprites that some characters would need.
class LayerCost {
public:
    LayerCost(const FittedPalette& palette, std::span<const Character* const> characters) {
        std::map<std::uint16_t, int> numbers;
        for (const Character* character : characters) {
            std::set<int> lines;
            for (int y = 0; y < character->image.height; ++y) {
                for (int x = 0; x < character->image.width; x += tile_pixels) {
                    const auto [set, is_new] =
                        numbers.try_emplace(colours_in_line(character->image, x, y, palette), sets_.size());
                    if (is_new) sets_.push_back(set->first);
                    lines.insert(set->second);
                }
            }
            lines_.emplace_back(lines.begin(), lines.end());
        }
    }

    /// The worst line of each character is what counts; the others show the way to a better one.
    std::int64_t operator()(const Arrangement& moved_to) const {
        std::array<std::array<std::uint16_t, 16>, 4> moved{};  // for each nibble of a set
        for (int nibble = 0; nibble < 4; ++nibble)
            for (unsigned bits = 1; bits < 16; ++bits)
                moved[nibble][bits] =
                    moved[nibble][bits & (bits - 1)] | 1U << moved_to[4 * nibble + std::countr_zero(bits)];
        const std::vector<std::uint8_t>& counts = fewest_for_every_set().counts;
        std::vector<int> layers(sets_.size());
        std::ranges::transform(sets_, layers.begin(), [&](unsigned set) {
            return counts[moved[0][set & 15] | moved[1][set >> 4 & 15] | moved[2][set >> 8 & 15] | moved[3][set >> 12]];
        });
        std::int64_t total = 0;
        for (const std::vector<int>& lines : lines_) {
            int most = 0;
            for (const int set : lines) most = std::max(most, layers[set]), total += 1 << 2 * layers[set];
            total += std::int64_t{most} << 24;
        }
        return total;
    }

private:
    std::vector<std::uint16_t> sets_;      // of colours, that some line has
    std::vector<std::vector<int>> lines_;  // for each character, indices into sets_
};

void set_line(SpriteFrame& frame, int line, const Image& image, Point corner, const FittedPalette& palette) {
    std::array<std::uint16_t, palette_size> pixels_of{};  // of each entry
    unsigned in_line = 0;
    for (int x = 0; x < tile_pixels; ++x) {
        const Pixel& pixel = image.at(corner.x + x, corner.y + line);
        if (pixel.alpha == 0) continue;
        const int entry = palette.entry_for(pixel);
        pixels_of[entry] |= 0x8000 >> x;
        in_line |= 1U << entry;
    }
    unsigned colours = fewest_layers(in_line);
    for (std::size_t number = 0; colours != 0; ++number, colours &= colours - 1) {
        const int colour = std::countr_zero(colours);
        frame[number].colours[line] = colour | (number > 0 ? joins_previous : 0);
        for (int entry = 0; entry < palette_size; ++entry)
            if ((colour & ~entry) == 0) frame[number].rows[line] |= pixels_of[entry];
    }
}

[[noreturn]] void refuse_lines(const Character& character, const FittedPalette& palette, int layers) {
    constexpr int zoom = 4;
    const Image& image = character.image;
    Image marked = resize(image, zoom * image.width, zoom * image.height);
    std::vector<Point> lines;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; x += tile_pixels) {
            if (std::popcount(fewest_layers(colours_in_line(image, x, y, palette))) <= character.spec->max_sprites)
                continue;
            lines.push_back({x, y});
            outline(marked, {zoom * x, zoom * y, zoom * tile_pixels, zoom});
        }
    }
    throw illustrated(
        {character.spec->art.file.place,
         fmt::format(
             "\"{}\" needs {} sprites, and max_sprites is {}; lines over the limit: {}, the first at x = {}, y = {}",
             character.spec->name, layers, character.spec->max_sprites, lines.size(), lines[0].x, lines[0].y),
         "use fewer colours on those lines, or raise max_sprites"},
        illustrate(character.spec->name + "_lines", "the lines are marked", marked));
}

}  // namespace

Character prepare_character(Image image, const CharacterSpec& spec, Assets& assets) {
    const int cell = cell_size_of(image, spec);
    if (!image.has_transparency() && !spec.art.transparent) {
        const bool one_cell = image.width == cell && image.height == cell;
        const Pixel corner = image.at(0, 0);
        for (Pixel& pixel : image.pixels)
            if (image.palette && one_cell ? pixel.entry == 0 : pixel.same_colour(corner)) pixel = {};
    }
    if (cell != tile_pixels) {
        assets.notes.push_back(
            fmt::format("{0}: its {1}x{1} cells are exact enlargements, and were shrunk to 16x16", spec.name, cell));
        image = resize(image, image.width / cell * tile_pixels, image.height / cell * tile_pixels);
    }
    constexpr std::size_t most_frames = 255;
    if (const std::size_t frames = image.pixels.size() / (tile_pixels * tile_pixels); frames > most_frames)
        throw Error(spec.art.file.place,
                    fmt::format("the image has {} frames, and the limit is {}", frames, most_frames),
                    "split it into several [[character]] images");
    forget_entries(image);
    for (Pixel& pixel : image.pixels)
        pixel = pixel.alpha < 128 ? Pixel{} : Pixel{pixel.red, pixel.green, pixel.blue, 255};
    Histogram colours = histogram_of(image);
    return {&spec, std::move(image), std::move(colours)};
}

std::uint16_t fewest_layers(std::uint16_t colours) {
    return fewest_for_every_set().layers[colours];
}

void arrange_for_sprites(FittedPalette& palette, std::span<const Character* const> characters) {
    std::vector<int> movable;
    for (int entry = 0; entry < palette_size; ++entry)
        if (palette.is_movable(entry)) movable.push_back(entry);
    if (movable.size() < 2 || characters.empty()) return;

    const LayerCost cost(palette, characters);
    Arrangement moved_to{};
    std::iota(moved_to.begin(), moved_to.end(), 0);
    constexpr int tries = 4000, tries_a_start = 500;
    std::minstd_rand random;
    auto best = moved_to;
    std::int64_t least = cost(moved_to), now = least;
    for (int turn = 1; turn <= tries; ++turn) {
        const auto before = moved_to;
        const bool restart = turn % tries_a_start == 0;
        for (int swaps = restart ? palette_size : 1; swaps > 0; --swaps) {
            const int one = movable[random() % movable.size()], other = movable[random() % movable.size()];
            std::swap(moved_to[one], moved_to[other]);
        }
        if (const std::int64_t tried = cost(moved_to); tried <= now || restart) {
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

int layers_of(const Character& character, const FittedPalette& palette) {
    const Image& image = character.image;
    int layers = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; x += tile_pixels)
            layers = std::max(layers, std::popcount(fewest_layers(colours_in_line(image, x, y, palette))));
    }
    return layers;
}

Sheet fit_sheet(const Character& character, const FittedPalette& palette) {
    const Image& image = character.image;
    const int layers = layers_of(character, palette);
    if (layers > character.spec->max_sprites) refuse_lines(character, palette, layers);
    Sheet sheet{.name = character.spec->name,
                .directions = image.height / tile_pixels,
                .frames_a_direction = image.width / tile_pixels};
    for (int y = 0; y < image.height; y += tile_pixels) {
        for (int x = 0; x < image.width; x += tile_pixels) {
            SpriteFrame& frame = sheet.parts.emplace_back(layers);
            for (int line = 0; line < tile_pixels; ++line) set_line(frame, line, image, {x, y}, palette);
        }
    }
    return sheet;
}

}  // namespace msx2kit::asmgen
