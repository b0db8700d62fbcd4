#include "asmgen/fit/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "asmgen/fit/illustration.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t max_tiles = 256;

std::vector<int> count_uses(const std::vector<int>& cells, std::size_t tiles) {
    std::vector<int> uses(tiles);
    for (const int tile : cells) ++uses[tile];
    return uses;
}

/// A character is small but always looked at, so each weighs as much as a fiftieth of the map.
Histogram histogram_of(const SourceMap& source, std::span<const Character* const> characters) {
    Histogram histogram;
    const std::vector<int> uses = count_uses(source.cells, source.tiles.size());
    for (std::size_t tile = 0; tile < uses.size(); ++tile) {
        for (const Pixel& pixel : source.tiles[tile].image.pixels)
            if (pixel.alpha != 0) histogram.add(pixel, std::max(uses[tile], 1));
    }
    for (const Character* character : characters) {
        const double share = static_cast<double>(source.cells.size()) * tile_pixels * tile_pixels / 50;
        for (const Pixel& pixel : character->image.pixels)
            if (pixel.alpha != 0)
                histogram.add(pixel, std::max(1.0, share / static_cast<double>(character->image.pixels.size())));
    }
    return histogram;
}

/// The distinct tiles, with the characters under them.
Image contact_sheet(const SourceMap& source, std::span<const Character* const> characters) {
    constexpr int across = 16;
    const int count = std::min(static_cast<int>(source.tiles.size()), 1024);
    int y = (count + across - 1) / across * tile_pixels;
    int height = y;
    for (const Character* character : characters) height += character->image.height;
    Image sheet = filled_image(across * tile_pixels, height);
    for (int tile = 0; tile < count; ++tile)
        draw(sheet, source.tiles[tile].image, tile % across * tile_pixels, tile / across * tile_pixels);
    for (const Character* character : characters) draw(sheet, character->image, 0, y), y += character->image.height;
    return sheet;
}

Image recoloured(Image image, const FittedPalette& palette) {
    for (Pixel& pixel : image.pixels)
        if (pixel.alpha != 0) pixel = to_pixel(palette.colours()[palette.entry_for(pixel)]);
    return image;
}

[[noreturn]] void refuse_tiles(const SourceMap& source, const std::vector<int>& numbers, std::size_t count,
                               const MapSpec& spec) {
    std::vector<int> cells;
    cells.reserve(source.cells.size());
    for (const int tile : source.cells) cells.push_back(numbers[tile]);
    const std::vector<int> uses = count_uses(cells, count);
    std::vector<int> rarest(count);
    std::iota(rarest.begin(), rarest.end(), 0);
    std::erase_if(rarest, [&](int tile) { return uses[tile] == 0; });
    std::ranges::stable_sort(rarest, {}, [&](int tile) { return uses[tile]; });
    rarest.resize(std::min(rarest.size(), count - max_tiles));
    std::vector<bool> is_rare(count);
    for (const int tile : rarest) is_rare[tile] = true;

    const int side = source.cells.size() > 128 * 128 ? tile_pixels / 2 : tile_pixels;
    std::vector<Image> stamps;
    for (std::size_t tile = 0; tile < source.tiles.size(); ++tile) {
        Image& stamp = stamps.emplace_back(resize(source.tiles[tile].image, side, side));
        if (is_rare[numbers[tile]]) {
            outline(stamp, {0, 0, side, side});
        } else {
            std::ranges::transform(stamp.pixels, stamp.pixels.begin(), dimmed);
        }
    }
    Image picture = filled_image(source.columns * side, source.rows * side);
    for (int cell = 0; cell < std::ssize(cells); ++cell)
        draw(picture, stamps[source.cells[cell]], cell % source.columns * side, cell / source.columns * side);
    throw illustrated(
        {{spec.art.file.file},
         fmt::format("the map has {} different tiles of 16x16, and the limit is {}", count, max_tiles),
         fmt::format("do without {} of them, or split the map; each flip, and each stack of layers, is a tile",
                     count - max_tiles)},
        illustrate(spec.name + "_tiles", "the rarest tiles are marked", picture));
}

/// Tiles that differed only in colours now merged become one. Returns the new number of each.
std::vector<int> index_tiles(const SourceMap& source, const FittedPalette& palette, Map& map) {
    std::map<std::pair<decltype(Tile::pixels), bool>, int> known;
    std::vector<int> numbers;
    for (const auto& [image, solid] : source.tiles) {
        Tile tile{.solid = solid};
        std::ranges::transform(image.pixels, tile.pixels.begin(), [&](const Pixel& pixel) {
            return pixel.alpha == 0 ? map.border : palette.entry_for(pixel);
        });
        const auto [entry, is_new] = known.try_emplace({tile.pixels, solid}, map.tiles.size());
        if (is_new) map.tiles.push_back(tile);
        numbers.push_back(entry->second);
    }
    return numbers;
}

}  // namespace

Map fit_map(SourceMap source, const MapSpec& spec, std::span<const Character* const> characters, Assets& assets) {
    for (const std::string& note : source.notes) assets.notes.push_back(spec.name + ": " + note);
    for (SourceMap::Tile& tile : source.tiles) {
        for (Pixel& pixel : tile.image.pixels)
            if (pixel.alpha != 0) pixel = blend(pixel, opaque(0));
    }
    FittedPalette palette(histogram_of(source, characters), source.palette, spec.colours);
    arrange_for_sprites(palette, characters);
    if (palette.is_reduced()) {
        const Image before = contact_sheet(source, characters);
        report_reduction(palette, spec.colours, spec.name, spec.art.file.place, before, recoloured(before, palette),
                         assets);
    }

    Map map{.name = spec.name,
            .palette = palette.colours(),
            .border = palette.darkest(),
            .columns = source.columns,
            .rows = source.rows,
            .edge = spec.edge,
            .objects = source.objects,
            .place = spec.place};
    const std::vector<int> numbers = index_tiles(source, palette, map);
    if (map.tiles.size() > max_tiles) refuse_tiles(source, numbers, map.tiles.size(), spec);
    for (const int tile : source.cells) map.cells.push_back(numbers[tile]);
    for (const int tile : source.outside) map.outside.push_back(numbers[tile]);
    for (const auto& [name, tile] : source.named) map.named_tiles[name] = numbers[tile];
    for (const Character* character : characters) map.sheets.push_back(fit_sheet(*character, palette));
    return map;
}

}  // namespace msx2kit::asmgen
