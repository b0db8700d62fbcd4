#include "asmgen/fit/map.hpp"

#include <algorithm>

#include "asmgen/fit/tile_facts.hpp"
#include "asmgen/fit/tile_limits.hpp"
#include "asmgen/read/motion.hpp"

namespace msx2kit::asmgen {
namespace {

std::vector<int> count_uses(const std::vector<int>& cells, std::size_t tiles) {
    std::vector<int> uses(tiles);
    for (const int tile : cells) ++uses[tile];
    return uses;
}

}  // namespace

const TileArt* TileStock::keep(Image image) {
    const auto bytes_of = [](const Image& tile) {
        return std::string_view(reinterpret_cast<const char*>(tile.pixels.data()), tile.pixels.size() * sizeof(Pixel));
    };
    if (const auto known = by_pixels_.find(bytes_of(image)); known != by_pixels_.end()) return known->second;
    Histogram colours;
    for (const Pixel& pixel : image.pixels)
        if (pixel.alpha != 0 && !is_moving(pixel)) colours.add(pixel, 1);
    const TileArt& tile = tiles_.emplace_back(TileArt{std::move(image), std::move(colours)});
    return by_pixels_[bytes_of(tile.image)] = &tile;
}

MapArt prepare_map(SourceMap source, const MapSpec& spec, std::vector<const Character*> cast, TileStock& stock,
                   Assets& assets) {
    for (const std::string& note : source.notes) assets.notes.push_back(spec.name + ": " + note);
    MapArt art{.spec = &spec, .source = std::move(source), .cast = std::move(cast)};
    for (SourceMap::Tile& tile : art.source.tiles) {
        for (Pixel& pixel : tile.image.pixels)
            if (pixel.alpha != 0 && pixel.alpha != 255) pixel = blend(pixel, opaque(0));
        art.tiles.push_back(stock.keep(std::move(tile.image)));
    }
    // Fewer colours may make a few tiles equal. A map far past the limit is refused before the others are read.
    if (art.source.own_tiles > 2 * max_tiles_a_map && art.source.moving.empty())
        MapFitter({histogram_of(art), art.source.palette, spec.colours}).fit({&spec, art.source, art.tiles});
    return art;
}

void forget_entries(MapArt& art, TileStock& stock) {
    if (!art.source.palette) return;
    art.source.palette.reset();
    for (const TileArt*& tile : art.tiles) {
        Image image = tile->image;
        image.palette.reset();
        for (Pixel& pixel : image.pixels)
            if (!is_moving(pixel)) pixel.entry = Pixel::no_entry;
        tile = stock.keep(std::move(image));
    }
}

ColourSpec colours_of(const MapArt& art) {
    ColourSpec colours = art.spec->colours;
    for (const MovingEntry& moving : art.source.moving) {
        if (moving.entry) colours.cycled.set(*moving.entry);
        if (!moving.entry) ++colours.animated;
    }
    return colours;
}

/// A character is small but always looked at, so each weighs as much as a fiftieth of the map.
Histogram histogram_of(const MapArt& art) {
    Histogram histogram;
    const std::vector<int> uses = count_uses(art.source.cells, art.tiles.size());
    for (std::size_t tile = 0; tile < art.source.own_tiles; ++tile)
        histogram.add(art.tiles[tile]->colours, std::max(uses[tile], 1));
    const double share = static_cast<double>(art.source.cells.size()) * tile_pixels * tile_pixels / 50;
    for (const Character* character : art.cast)
        histogram.add(character->colours, std::max(1.0, share / static_cast<double>(character->image.pixels.size())));
    if (art.bar) histogram.add(art.bar->colours, std::max(1.0, 2 * share / std::max(1.0, art.bar->colours.total())));
    return histogram;
}

int MapFitter::layers(const Character& character) {
    const auto [known, is_new] = layers_.try_emplace(&character);
    if (is_new) known->second = layers_of(character, palette_);
    return known->second;
}

std::shared_ptr<const Sheet> MapFitter::sheet_of(const Character& character) {
    std::shared_ptr<const Sheet>& sheet = sheets_[&character];
    if (!sheet) sheet = std::make_shared<Sheet>(fit_sheet(character, palette_));
    return sheet;
}

const MapFitter::Pixels& MapFitter::pixels_of(const TileArt& tile, std::uint8_t border) {
    const auto [known, is_new] = tiles_.try_emplace(&tile);
    if (!is_new) return known->second;
    std::ranges::transform(tile.image.pixels, known->second.begin(), [&](const Pixel& pixel) {
        return pixel.alpha == 0 ? border : is_moving(pixel) ? pixel.entry : palette_.entry_for(pixel);
    });
    return known->second;
}

Map MapFitter::fit(const MapArt& art) {
    const SourceMap& source = art.source;
    Map map{.name = art.spec->name,
            .palette = palette_.colours(),
            .border = palette_.darkest(),
            .columns = source.columns,
            .rows = source.rows,
            .edge = art.spec->edge,
            .objects = source.objects,
            .place = art.spec->place,
            .file = art.spec->art.file.file,
            .over = source.over,
            .moving = source.moving};
    // Those of `animate` come first.
    const std::vector<int> free_entries = palette_.animated_entries();
    for (std::size_t place = 0; place < map.moving.size(); ++place) {
        auto& [entry, motion] = map.moving[place];
        if (!entry) entry = free_entries.at(place);
        map.palette[*entry] = motion.front().colour.value_or(map.palette[map.border]);
    }
    // Tiles that differed only in colours now merged become one.
    std::map<std::pair<Pixels, bool>, int> known;
    const auto fit_tile = [&](int number, std::size_t limit) -> std::optional<int> {
        Tile tile{pixels_of(*art.tiles[number], map.border), source.tiles[number].solid};
        for (std::uint8_t& entry : tile.pixels)
            if (entry >= first_moving_mark) entry = *map.moving[entry - first_moving_mark].entry;
        if (map.tiles.size() >= limit && !known.contains({tile.pixels, tile.solid})) return {};
        const auto [entry, is_new] = known.try_emplace({tile.pixels, tile.solid}, map.tiles.size());
        if (is_new) map.tiles.push_back(tile);
        return entry->second;
    };
    std::vector<int> numbers;
    while (numbers.size() < source.own_tiles)
        numbers.push_back(fit_tile(static_cast<int>(numbers.size()), source.own_tiles).value());
    for (const int tile : source.cells) map.cells.push_back(numbers[tile]);
    for (const int tile : source.outside) map.outside.push_back(numbers[tile]);
    for (const auto& [name, tile] : source.named) map.named_tiles[name] = numbers[tile];
    check_tile_limits(map);
    if (source.facts) map.facts = fit_tile_facts(source, fit_tile, map);
    for (const Character* character : art.cast) map.sheets.push_back(sheet_of(*character));
    if (art.bar && !bar_) bar_ = std::make_shared<StatusBar>(fit_bar(*art.bar, palette_));
    map.status_bar = bar_;
    return map;
}

}  // namespace msx2kit::asmgen
