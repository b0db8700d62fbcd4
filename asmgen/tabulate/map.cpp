#include "asmgen/tabulate/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "asmgen/tabulate/cycles.hpp"
#include "asmgen/tabulate/over.hpp"
#include "asmgen/tabulate/palette.hpp"
#include "asmgen/tabulate/tile_facts.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

int wrapped(int value, int size) {
    return (value % size + size) % size;
}

std::uint8_t edge_code(Edge edge) {
    return edge == Edge::clamp ? EDGE_CLAMP : edge == Edge::wrap ? EDGE_WRAP : EDGE_DEFAULT;
}

/// A row's right margin runs on into the next row as far as it can: over the left margin if both are one tile, and
/// over the row itself if the outside never shows. One cell is left then, for hit boxes that jut out.
int row_length(const Map& map) {
    if (map.edge == Edge::clamp && map.outside.empty()) return map.columns + 1;
    return map.columns + MAP_MARGIN_RIGHT + (map.outside.size() == 1 ? 0 : MAP_MARGIN_LEFT);
}

/// One way of storing the cells.
struct CellPlane {
    std::string name, meaning;
    int bytes = 1;
    std::vector<int> values;  // by tile
};

CellPlane byte_plane(const Map& map) {
    CellPlane plane{map.name, is_wide(map) ? "A byte for each cell, 1 if it is solid" : "A tile number for each cell"};
    for (const Tile& tile : map.tiles)
        plane.values.push_back(is_wide(map) ? tile.solid : static_cast<int>(plane.values.size()));
    return plane;
}

/// The cells run on from bank to bank, in a table for each so that every dialect can hold them.
std::vector<Table> cell_tables(const Map& map, const CellPlane& plane) {
    std::vector<Table> parts;
    std::size_t size = 0;
    const int last_row = map.rows + MAP_MARGIN_BOTTOM - 1;
    const int row_end = std::min(row_length(map), map.columns + MAP_MARGIN_RIGHT);
    for (int row = -MAP_MARGIN_TOP; row <= last_row; ++row) {
        const int first = row == -MAP_MARGIN_TOP ? -MAP_MARGIN_LEFT : row_end - row_length(map);
        const int end = row == last_row ? map.columns + MAP_MARGIN_RIGHT : row_end;
        for (int column = first; column < end; ++column, size += plane.bytes) {
            if (size % BANK_SIZE == 0) {
                parts.push_back(
                    {fmt::format("{}_cells_{}", plane.name, parts.size()),
                     fmt::format("{}, row by row, running on into the next such table.\n"
                                 "Rows start {} bytes apart. Their margins, which may overlap, hold what lies beyond\n"
                                 "the edges: {} cells left, {} right, {} above and {} below.",
                                 plane.meaning, row_length(map) * plane.bytes, MAP_MARGIN_LEFT, MAP_MARGIN_RIGHT,
                                 MAP_MARGIN_TOP, MAP_MARGIN_BOTTOM),
                     {},
                     plane.bytes});
            }
            std::vector<Row>& rows = parts.back().rows;
            if (rows.empty() || column == first)
                rows.push_back({.comment = fmt::format("row {}", row), .words = plane.bytes == 2});
            const Word value = to_word(plane.values[tile_at(map, column, row)]);
            rows.back().bytes.push_back(value.low);
            if (plane.bytes == 2) rows.back().bytes.push_back(value.high);
        }
    }
    return parts;
}

struct CellPlaces {
    Far cells, tile_index;
};

/// The scroller is quicker if it finds the index in the cells' bank.
CellPlaces add_cells(const Map& map, std::vector<Table> index, TableSet& tables) {
    std::vector<Table> cells = cell_tables(map, byte_plane(map));
    if (is_wide(map)) return {tables.add_together(map.name, std::move(cells)).front(), {}};
    if (size_of(cells.front()) + 2 * TILE_ALIGNMENT > BANK_SIZE)
        return {tables.add_together(map.name, std::move(cells)).front(),
                tables.add_together(map.name, std::move(index)).front()};
    index.push_back(std::move(cells.front()));
    const std::vector<Far> places = tables.add_together(map.name, std::move(index));
    return {places.back(), places.front()};
}

Table row_offsets(const Map& map, const CellPlane& plane, Far cells) {
    Table table{plane.name + "_row_offsets",
                "For each row, margins included, where its first cell is: a bank and a 16-bit offset."};
    int offset = WORD_VALUE(cells.offset);
    for (int row = -MAP_MARGIN_TOP; row < map.rows + MAP_MARGIN_BOTTOM; ++row) {
        const Far place{static_cast<std::uint8_t>(cells.bank + offset / BANK_SIZE), to_word(offset % BANK_SIZE)};
        table.rows.push_back(row_of(place, fmt::format("row {}", row)));
        offset += row_length(map) * plane.bytes;
    }
    return table;
}

Far add_wide_cells(const Map& map, int number, const TileTabulator& tiles, TableSet& tables) {
    if (!is_wide(map)) return {};
    CellPlane plane{map.name + "_wide", "A word for each cell, as map_tables.h says", 2};
    for (int tile = 0; tile < std::ssize(map.tiles); ++tile) plane.values.push_back(tiles.cell_of(number, tile));
    const Far cells = tables.add_together(map.name, cell_tables(map, plane)).front();
    return tables.add(map.name, row_offsets(map, plane, cells));
}

Table solid_table(const Map& map) {
    if (is_wide(map)) {
        Bytes flags(256);
        for (std::size_t byte = 0; byte < flags.size(); ++byte) flags[byte] = byte & WIDE_SOLID;
        return {map.name + "_solid", "For each low byte of a cell: 1 if it stops actors.", {{flags}}};
    }
    Table table{map.name + "_solid", "A byte for each tile: 1 if it stops actors.", {{}}};
    for (const Tile& tile : map.tiles) table.rows[0].bytes.push_back(tile.solid);
    return table;
}

}  // namespace

int tile_at(const Map& map, int column, int row) {
    const bool inside = column >= 0 && column < map.columns && row >= 0 && row < map.rows;
    if (inside) return map.cells[row * map.columns + column];
    if (map.outside.size() == 1) return map.outside.front();
    if (map.outside.empty() && map.edge == Edge::clamp)
        return static_cast<int>((std::ranges::find(map.tiles, false, &Tile::solid) - map.tiles.begin()) %
                                map.tiles.size());
    if (map.outside.empty()) return map.cells[wrapped(row, map.rows) * map.columns + wrapped(column, map.columns)];
    const auto side = static_cast<int>(std::lround(std::sqrt(map.outside.size())));
    return map.outside[wrapped(row, side) * side + wrapped(column, side)];
}

Far tabulate_map(const Map& map, int number, const Assets& assets, TileTabulator& tiles, TableSet& tables) {
    const auto [cells, tile_index] = add_cells(map, tiles.index_tables(number), tables);
    const MapHeader header{.number = static_cast<std::uint8_t>(number),
                           .edge = edge_code(map.edge),
                           .border = map.border,
                           .last_column = static_cast<std::uint8_t>(map.columns - 1),
                           .last_row = static_cast<std::uint8_t>(map.rows - 1),
                           .last_tile = static_cast<std::uint8_t>((is_wide(map) ? WIDE_SLOTS : map.tiles.size()) - 1),
                           .palette = tables.add_once(map.name, palette_table(map.name, map.palette)),
                           .row_offsets = tables.add(map.name, row_offsets(map, byte_plane(map), cells)),
                           .tile_offsets = tiles.add_store(number, tables),
                           .solid = tables.add_once(map.name, solid_table(map)),
                           .row_length = to_word(row_length(map)),
                           .tile_index = tile_index,
                           .index_bank = tiles.is_in_order(number) ? std::uint8_t{0} : tile_index.bank,
                           .over = tabulate_over(map, tables),
                           .cycles = tabulate_cycles(map, tables),
                           .most_changes = to_word(assets.most_changes),
                           .wide_row_offsets = add_wide_cells(map, number, tiles, tables),
                           .second_tile_offsets = tiles.add_second_store(number, tables),
                           .facts = tabulate_tile_facts(assets, number, tiles, tables)};
    return tables.add(map.name, {map.name + "_map",
                                 "Leads to the other tables of the map. A place is a bank, then a 16-bit offset.",
                                 {row_of(header.number, "number"),
                                  row_of(header.edge, "edge: 0 clamp, 1 default, 2 wrap"),
                                  row_of(header.border, "border colour"),
                                  {{header.last_column, header.last_row}, "last column, last row"},
                                  row_of(header.last_tile, "last tile"),
                                  row_of(header.palette, "palette"),
                                  row_of(header.row_offsets, "row offsets"),
                                  row_of(header.tile_offsets, "tile offsets"),
                                  row_of(header.solid, "solid"),
                                  row_of(header.row_length, "from one row to the next"),
                                  row_of(header.tile_index, "tile index"),
                                  row_of(header.index_bank, "its bank, or 0 if the tiles are in order"),
                                  row_of(header.over, "what hides actors"),
                                  row_of(header.cycles, "palette cycles"),
                                  row_of(header.most_changes, "cells that may be changed"),
                                  row_of(header.wide_row_offsets, "row offsets of the words, if it has over 256 tiles"),
                                  row_of(header.second_tile_offsets, "tile offsets of a second store"),
                                  row_of(header.facts, "what the game's code can ask of its cells")}});
}

}  // namespace msx2kit::asmgen
