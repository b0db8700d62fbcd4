#include "asmgen/read/tile_grid.hpp"

#include <fmt/core.h>

#include <set>

#include "asmgen/read/tiled/tilesets.hpp"

namespace msx2kit::asmgen {

Rectangle region_of(const ArtSpec& art, int width, int height) {
    if (!art.region) return {0, 0, width, height};
    const Rectangle& region = art.region->value;
    if (Image{width, height}.holds(region)) return region;
    throw Error(art.region->place,
                fmt::format("the region [{}, {}, {}, {}] is empty or reaches outside the {}x{} of {}", region.x,
                            region.y, region.width, region.height, width, height, art.file.file.filename().string()),
                "give [x, y, width, height] inside it");
}

Collage collage_of(const TileGrid& grid, const TileSource& tiles, const MapSpec& spec) {
    for (const auto* names : {&spec.solid.names, &spec.passable.names}) {
        if (!names->empty())
            throw Error(names->front().place, "only Tiled maps have layers and properties", "list tile numbers");
    }
    if (!spec.over.empty())
        throw Error(spec.over.front().place, "only Tiled maps and painted maps have layers", "delete this line");
    const Rectangle region = region_of(spec.art, grid.columns, grid.rows);
    const int size = tiles.size;
    check_map_size(spec, std::int64_t{region.width} * size, std::int64_t{region.height} * size, size, size);
    Collage collage{
        .width = region.width * size, .height = region.height * size, .tile_width = size, .tile_height = size};

    const auto check = [&](int number, const Place& place) {
        if (number < tiles.count) return;
        throw Error(place,
                    fmt::format("there is no tile {}: {} has {}, numbered 0 to {}", number, tiles.name, tiles.count,
                                tiles.count - 1),
                    "add the tile, or use another number");
    };
    std::set<int> solid;
    for (const auto& [number, place] : spec.solid.tiles) check(number, place), solid.insert(number);
    for (const auto& [number, place] : spec.passable.tiles) check(number, place), solid.erase(number);
    std::map<std::uint32_t, int> stamps;
    const auto stamp = [&](int number, std::uint32_t flips = 0) {
        const auto [known, is_new] = stamps.try_emplace(number | flips, collage.stamps.size());
        if (!is_new) return known->second;
        Image image = tiles.tile(number);
        if (spec.art.transparent) make_transparent(image, *spec.art.transparent);
        if (!collage.palette) collage.palette = image.palette;
        if (image.palette != collage.palette) forget_entries(image);
        collage.stamp_numbers[known->second] = number;
        collage.stamps.push_back(tiled::flip(std::move(image), flips));
        return known->second;
    };
    const auto spare = [&](const Given<int>& tile) {
        check(tile.value, tile.place);
        return Collage::Spare{stamp(tile.value), solid.contains(tile.value), tile.value};
    };

    for (int row = 0; row < region.height; ++row) {
        for (int column = 0; column < region.width; ++column) {
            const int cell = (region.y + row) * grid.columns + region.x + column, number = grid.cells[cell];
            if (number == TileGrid::empty) continue;
            if (number >= tiles.count) check(number, grid.place_of(region.x + column, region.y + row));
            collage.placements.push_back(
                {stamp(number, grid.flips.empty() ? 0 : grid.flips[cell]), column * size, row * size});
            if (solid.contains(number)) collage.solids.push_back({{{column * size, row * size, size, size}}});
        }
    }
    if (const auto& outside = spec.default_tile ? spec.default_tile : grid.default_tile;
        outside && outside->value != TileGrid::empty)
        collage.outside = spare(*outside);
    for (const Given<int>& tile : spec.spare_tiles) collage.named[std::to_string(tile.value)] = spare(tile);
    if (!spec.tile_use.numbers) return collage;
    for (const auto& [used, number] : std::map(collage.stamp_numbers))
        collage.tiles[number] = {stamp(number), solid.contains(number)};
    return collage;
}

}  // namespace msx2kit::asmgen
