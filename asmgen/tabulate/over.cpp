#include "asmgen/tabulate/over.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

/// Each row goes into a table with the rows before it, as long as those fit in a bank. Returns their places.
std::vector<Far> add_rows_in_banks(const std::vector<Row>& rows, const Map& map, const Table& like, TableSet& tables) {
    std::vector<Far> places;
    for (int part = 0; places.size() < rows.size(); ++part) {
        const std::size_t size = rows.front().bytes.size();
        const std::span some =
            std::span(rows).subspan(places.size(), std::min(BANK_SIZE / size, rows.size() - places.size()));
        const Far start = tables.add_once(
            map.name,
            {fmt::format("{}_{}", like.label, part), like.layout, {some.begin(), some.end()}, like.alignment});
        for (std::size_t n = 0; n < some.size(); ++n)
            places.push_back({start.bank, to_word(WORD_VALUE(start.offset) + static_cast<int>(n * size))});
    }
    return places;
}

/// The first is empty, and has no place.
std::vector<Far> add_over_masks(const Map& map, TableSet& tables) {
    std::vector<Row> rows;
    for (const OverMask& mask : std::span(map.over.masks).subspan(1)) {
        Row& row = rows.emplace_back(Row{.comment = fmt::format("mask {}", rows.size())});
        for (const int shift : {8, 0})
            for (const std::uint16_t line : mask) row.bytes.push_back(line >> shift);
    }
    std::vector<Far> places = add_rows_in_banks(
        rows, map,
        {.label = map.name + "_over_masks",
         .layout = "Each is laid out as a sprite's pattern, and a set bit hides actors. Aligned to 32 bytes.",
         .alignment = OVER_MASK_SIZE},
        tables);
    places.insert(places.begin(), Far{});
    return places;
}

int mask_at(const Map& map, int column, int row) {
    if (map.edge != Edge::wrap && (column >= map.columns || row >= map.rows)) return 0;
    return map.over.cells[row % map.rows * map.columns + column % map.columns];
}

Bytes over_cells_of_row(const Map& map, int row, const std::vector<Far>& masks) {
    Bytes bytes;
    for (int column = 0; column <= map.columns; ++column) {
        const Far place = masks[mask_at(map, column, row)];
        const bool is_near = mask_at(map, column + 1, row) != 0 || mask_at(map, column, row + 1) != 0 ||
                             mask_at(map, column + 1, row + 1) != 0;
        const int mask = place.bank != 0 ? WORD_VALUE(place.offset) / OVER_MASK_SIZE : int{is_near};
        std::ranges::copy(row_of(OverCell{place.bank, static_cast<std::uint8_t>(mask)}, {}).bytes,
                          std::back_inserter(bytes));
    }
    return bytes;
}

}  // namespace

Far tabulate_over(const Map& map, TableSet& tables) {
    if (map.over.cells.empty()) return {};
    const std::vector<Far> masks = add_over_masks(map, tables);
    constexpr int bare = -1;
    std::map<Bytes, int> numbers{{Bytes((map.columns + 1) * sizeof(OverCell)), bare}};
    std::vector<Row> distinct;
    std::vector<int> number_of_row;
    for (int row = 0; row <= map.rows; ++row) {
        const auto [known, is_new] = numbers.try_emplace(over_cells_of_row(map, row, masks), distinct.size());
        if (is_new) distinct.push_back({known->first, fmt::format("row {}", row)});
        number_of_row.push_back(known->second);
    }
    const std::vector<Far> places = add_rows_in_banks(
        distinct, map,
        {map.name + "_over_cells", "An OverCell of map_tables.h for each column, and for one past the last."}, tables);
    Table rows{map.name + "_over",
               "For each row, and for one past the last, where its OverCells are: a bank, or 0, and a 16-bit offset."};
    for (const int number : number_of_row)
        rows.rows.push_back(row_of(number == bare ? Far{} : places[number], fmt::format("row {}", rows.rows.size())));
    return tables.add(map.name, std::move(rows));
}

}  // namespace msx2kit::asmgen
