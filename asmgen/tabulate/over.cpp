#include "asmgen/tabulate/over.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

/// Masks or stretches, in a table for each bank that they fill.
std::vector<OverLink> add_linked_rows(const std::vector<Row>& rows, const Map& map, const std::string& label,
                                      const std::string& layout, TableSet& tables) {
    constexpr std::size_t rows_a_bank = BANK_SIZE / OVER_MASK_SIZE;
    std::vector<OverLink> links;
    while (links.size() < rows.size()) {
        const std::span some = std::span(rows).subspan(links.size(), std::min(rows_a_bank, rows.size() - links.size()));
        const Far start =
            tables.add_once(map.name, {fmt::format("{}_{}_{}", map.name, label, links.size() / rows_a_bank),
                                       layout + " Aligned to 32 bytes.",
                                       {some.begin(), some.end()},
                                       OVER_MASK_SIZE});
        for (std::size_t n = 0; n < some.size(); ++n)
            links.push_back({start.bank, static_cast<std::uint8_t>(WORD_VALUE(start.offset) / OVER_MASK_SIZE + n)});
    }
    return links;
}

/// The first is empty, and leads nowhere.
std::vector<OverLink> add_over_masks(const Map& map, TableSet& tables) {
    std::vector<Row> rows;
    for (const OverMask& mask : std::span(map.over.masks).subspan(1)) {
        Row& row = rows.emplace_back(Row{.comment = fmt::format("mask {}", rows.size())});
        for (const int shift : {8, 0})
            for (const std::uint16_t line : mask) row.bytes.push_back(line >> shift);
    }
    std::vector<OverLink> links = add_linked_rows(
        rows, map, "over_masks", "Each is laid out as a sprite's pattern, and a set bit hides actors.", tables);
    links.insert(links.begin(), OverLink{});
    return links;
}

int mask_at(const Map& map, int column, int row) {
    if (map.edge != Edge::wrap && (column >= map.columns || row >= map.rows)) return 0;
    return map.over.cells[row % map.rows * map.columns + column % map.columns];
}

using Stretch = std::array<OverLink, OVER_STRETCH>;

Row stretch_at(const Map& map, Point first, const std::vector<OverLink>& masks) {
    Stretch links{};
    for (int column = first.x; column <= map.columns && column < first.x + OVER_STRETCH; ++column) {
        OverLink& link = links[column - first.x] = masks[mask_at(map, column, first.y)];
        if (link.bank != 0) continue;
        link.place = mask_at(map, column + 1, first.y) != 0 || mask_at(map, column, first.y + 1) != 0 ||
                     mask_at(map, column + 1, first.y + 1) != 0;
    }
    return row_of(links, fmt::format("row {}, from column {}", first.y, first.x));
}

}  // namespace

Far tabulate_over(const Map& map, TableSet& tables) {
    if (map.over.cells.empty()) return {};
    const std::vector<OverLink> masks = add_over_masks(map, tables);
    constexpr int bare = -1, last_row_of_any_map = 255;
    std::map<Bytes, int> numbers{{Bytes(sizeof(Stretch)), bare}};
    std::vector<Row> distinct;
    std::vector<std::array<int, OVER_STRETCH>> rows(std::min(map.rows, last_row_of_any_map) + 1);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int part = 0; part < OVER_STRETCH; ++part) {
            Row stretch = stretch_at(map, {part * OVER_STRETCH, row}, masks);
            const auto [known, is_new] = numbers.try_emplace(stretch.bytes, distinct.size());
            if (is_new) distinct.push_back(std::move(stretch));
            rows[row][part] = known->second;
        }
    }
    const std::vector<OverLink> stretches =
        add_linked_rows(distinct, map, "over_cells",
                        "Stretches of 16 cells: for each an OverLink of map_tables.h to its mask.", tables);
    Table table{map.name + "_over", "For each row, and for one past the last, an OverLink to each of 16 stretches."};
    for (const auto& row : rows) {
        Stretch links{};
        std::ranges::transform(row, links.begin(),
                               [&](int number) { return number == bare ? OverLink{} : stretches[number]; });
        table.rows.push_back(row_of(links, fmt::format("row {}", table.rows.size())));
    }
    return tables.add(map.name, std::move(table));
}

}  // namespace msx2kit::asmgen
