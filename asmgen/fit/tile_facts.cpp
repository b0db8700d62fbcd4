#include "asmgen/fit/tile_facts.hpp"

#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

/// The most tiles that a map of this many can have and scroll as quickly. Past 239 a strip is drawn another way.
std::size_t room_at_no_cost(std::size_t tiles) {
    return tiles < WIDE_SLOTS ? WIDE_SLOTS - 1 : tiles <= max_resident_tiles ? max_resident_tiles : max_tiles_a_map;
}

}  // namespace

TileFacts fit_tile_facts(const SourceMap& source, const FitTile& fit_tile, const Map& map) {
    TileFacts facts = source.facts.value();
    std::vector<std::optional<int>> tiles;
    while (tiles.size() < source.needed_tiles)
        tiles.push_back(fit_tile(static_cast<int>(tiles.size()), max_tiles_a_map));
    for (const std::size_t room = room_at_no_cost(map.tiles.size()); tiles.size() < source.tiles.size();)
        tiles.push_back(fit_tile(static_cast<int>(tiles.size()), room));

    for (auto& [number, tile] : facts.tiles) {
        std::erase_if(tile.on_ground, [&](const auto& pair) { return !tiles[pair.second]; });
        for (auto& [ground, made] : tile.on_ground) made = tiles[made].value();
    }
    if (!facts.has_own_numbers) return facts;
    for (TileFacts::Kind& kind : facts.kinds) kind.number = tiles[kind.number].value();
    for (auto& [name, number] : facts.names) number = tiles[number].value();
    for (int tile = 0; tile < std::ssize(map.tiles); ++tile) facts.tiles[tile].on_ground[0] = tile;
    return facts;
}

}  // namespace msx2kit::asmgen
