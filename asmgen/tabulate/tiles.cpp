#include "asmgen/tabulate/tiles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <string_view>

#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t tiles_a_store = BANK_SIZE / TILE_LINE_BYTES;
/// Maps of different tilesets often have a blank tile or two in common.
constexpr std::size_t fewest_tiles_worth_sharing = 4;

Table tile_lines(std::string label, std::span<const Tile* const> tiles, int line) {
    Table table{
        .label = std::move(label),
        .layout = fmt::format("Line {} of every tile: 8 bytes each, two pixels a byte. Aligned to 256 bytes.", line),
        .alignment = TILE_ALIGNMENT};
    for (const Tile* tile : tiles) {
        Row row{Bytes(TILE_LINE_BYTES), fmt::format("tile {}", table.rows.size())};
        for (int byte = 0, at = line * tile_pixels; byte < TILE_LINE_BYTES; ++byte, at += 2)
            row.bytes[byte] = tile->pixels[at] << 4 | tile->pixels[at + 1];
        table.rows.push_back(std::move(row));
    }
    return table;
}

}  // namespace

TileTabulator::TileTabulator(std::span<const Map> maps) {
    std::unordered_map<std::string_view, int> pattern_numbers;
    for (const Map& map : maps) {
        std::vector<int> patterns;
        for (const Tile& tile : map.tiles) {
            const std::string_view pixels(reinterpret_cast<const char*>(tile.pixels.data()), tile.pixels.size());
            patterns.push_back(pattern_numbers.try_emplace(pixels, pattern_numbers.size()).first->second);
        }
        Member& member = members_.emplace_back(Member{&map, {}, std::vector<int>(patterns.size())});
        if (is_wide(map)) {
            join_wide(member, patterns);
        } else {
            std::vector<int> all(patterns.size());
            std::iota(all.begin(), all.end(), 0);
            join_store(member, all, patterns);
        }
    }
}

/// The store with room that has the most of these patterns, or else the number of a new one.
std::size_t TileTabulator::best_store(const std::vector<int>& patterns) const {
    std::size_t best = stores_.size(), most = std::min(fewest_tiles_worth_sharing, patterns.size()) - 1;
    for (std::size_t number = 0; number < stores_.size(); ++number) {
        const Store& store = stores_[number];
        const std::size_t held =
            std::ranges::count_if(patterns, [&](int pattern) { return store.slots.contains(pattern); });
        if (held > most && patterns.size() - held <= tiles_a_store - store.tiles.size()) best = number, most = held;
    }
    return best;
}

void TileTabulator::join_store(Member& member, std::span<const int> tiles, const std::vector<int>& patterns) {
    std::vector<int> wanted;
    for (const int tile : tiles) wanted.push_back(patterns[tile]);
    const std::size_t number = best_store(wanted), first_slot = member.stores.size() * tiles_a_store;
    const bool is_first = number == stores_.size();
    Store& store = is_first ? stores_.emplace_back() : stores_[number];
    member.stores.push_back(number);
    for (const int tile : tiles) {
        const auto [slot, is_new] = store.slots.try_emplace(patterns[tile], store.tiles.size());
        // The first map stays in order, though two of its tiles may differ only in being solid.
        member.slots[tile] = static_cast<int>(first_slot + (is_first ? store.tiles.size() : slot->second));
        if (is_new || is_first) store.tiles.push_back(&member.map->tiles[tile]);
    }
}

void TileTabulator::join_wide(Member& member, const std::vector<int>& patterns) {
    std::unordered_map<int, int> first_tiles;
    std::unordered_map<int, std::size_t> uses;
    std::vector<int> distinct;
    for (int tile = 0; tile < std::ssize(patterns); ++tile)
        if (first_tiles.try_emplace(patterns[tile], tile).second) distinct.push_back(tile);
    for (const int tile : member.map->cells) ++uses[patterns[tile]];
    for (const int tile : member.map->outside) uses[patterns[tile]] += member.map->cells.size();
    std::ranges::stable_sort(distinct, std::greater{}, [&](int tile) { return uses[patterns[tile]]; });
    for (std::size_t first = 0; first < distinct.size(); first += tiles_a_store)
        join_store(member, std::span(distinct).subspan(first, std::min(tiles_a_store, distinct.size() - first)),
                   patterns);
    for (std::size_t tile = 0; tile < patterns.size(); ++tile)
        member.slots[tile] = member.slots[first_tiles[patterns[tile]]];
}

Far TileTabulator::add_store(int map, TableSet& tables) {
    return add_lines(stores_[members_[map].stores.front()], members_[map].map->name, tables);
}

Far TileTabulator::add_second_store(int map, TableSet& tables) {
    const Member& member = members_[map];
    return member.stores.size() < 2 ? Far{}
                                    : add_lines(stores_[member.stores[1]], member.map->name + "_second", tables);
}

int TileTabulator::cell_of(int map, int tile) const {
    const Member& member = members_[map];
    if (!is_wide(*member.map)) return tile;
    return member.slots[tile] * TILE_LINE_BYTES | (member.map->tiles[tile].solid ? WIDE_SOLID : 0);
}

Far TileTabulator::add_lines(Store& store, const std::string& name, TableSet& tables) {
    const auto line_label = [&](int line) { return fmt::format("{}_tiles_line_{}", name, line); };
    Table places{name + "_tile_offsets",
                 "For each line of a tile, where that line of all the tiles is: a bank and a 16-bit offset."};
    if (!store.lines.empty()) {
        for (int line = 0; line < tile_pixels; ++line) tables.reuse(store.lines[line], line_label(line));
        tables.reuse(store.line_places, places.label);
        return store.line_places;
    }
    for (int line = 0; line < tile_pixels; ++line) {
        store.lines.push_back(tables.add(name + "_tiles", tile_lines(line_label(line), store.tiles, line)));
        places.rows.push_back(row_of(store.lines.back(), fmt::format("line {}", line)));
    }
    return store.line_places = tables.add(name + "_tiles", std::move(places));
}

std::vector<Table> TileTabulator::index_tables(int map) const {
    const std::string& name = members_[map].map->name;
    Table low{name + "_tile_index",
              "For each of the map's tiles, the low byte of its offset in a line of tiles. Aligned to 256 bytes.",
              {{}},
              TILE_ALIGNMENT};
    Table high{name + "_tile_index_high", "The high bytes of those, 256 bytes further on.", {{}}, TILE_ALIGNMENT};
    for (const int slot : members_[map].slots) {
        const Word offset = to_word(slot * TILE_LINE_BYTES);
        low.rows[0].bytes.push_back(offset.low);
        high.rows[0].bytes.push_back(offset.high);
    }
    return {std::move(low), std::move(high)};
}

bool TileTabulator::is_in_order(int map) const {
    const std::vector<int>& slots = members_[map].slots;
    for (int tile = 0; tile < std::ssize(slots); ++tile)
        if (slots[tile] != tile) return false;
    return true;
}

}  // namespace msx2kit::asmgen
