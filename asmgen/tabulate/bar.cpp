#include "asmgen/tabulate/bar.hpp"

#include <algorithm>
#include <bit>

#include "asmgen/status_bar.hpp"
#include "game/tables/bar_tables.h"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

/// T-states for bar_send_cell, and for picking the cell.
int cost_of_cell(const Rectangle& cell) {
    return 1200 + cell.height * (105 + 23 * cell.width / 2);
}

Bytes two_to_a_byte(std::span<const std::uint8_t> pixels) {
    Bytes bytes;
    for (std::size_t at = 0; at < pixels.size(); at += 2) bytes.push_back(pixels[at] << 4 | pixels[at + 1]);
    return bytes;
}

Far add_bar_fields(const StatusBar& bar, TableSet& tables) {
    Table table{.label = "bar_fields", .layout = "A BarField of bar_tables.h for each field of the status bar."};
    int first_cell = 0;
    for (const BarFieldPlan& field : bar.fields) {
        tables.define("bar_" + field.name, static_cast<int>(table.rows.size()));
        BarField entry{.kind = static_cast<std::uint8_t>(field.kind),
                       .first_cell = static_cast<std::uint8_t>(first_cell),
                       .cell_count = static_cast<std::uint8_t>(field.cells.size()),
                       .cost = static_cast<std::uint8_t>(cost_of_cell(field.cells.front()) / BAR_COST_UNIT),
                       .steps = static_cast<std::uint8_t>(field.thresholds.size() / field.cells.size())};
        Row thresholds{.words = true};
        for (const int value : field.thresholds)
            thresholds.bytes.insert(thresholds.bytes.end(), {to_word(value).low, to_word(value).high});
        if (!field.thresholds.empty())
            entry.thresholds =
                tables.add_once("status_bar", {field.name + "_thresholds",
                                               "For each cell, the least value of each picture but the first.",
                                               {thresholds}});
        table.rows.push_back(row_of(entry, field.name));
        first_cell += entry.cell_count;
    }
    return tables.add("status_bar", std::move(table));
}

BarCell add_bar_cell(const std::string& name, const Rectangle& place, const Bitmap& pictures, TableSet& tables) {
    const std::size_t pixels = static_cast<std::size_t>(place.width) * place.height;
    // No picture may cross into the next bank.
    const std::size_t stride = pictures.pixels.size() / 2 > BANK_SIZE ? std::bit_ceil(pixels / 2) : pixels / 2;
    Table table{.label = name + "_pictures", .layout = "What a cell of the status bar can show, two pixels a byte."};
    for (std::size_t first = 0; first < pictures.pixels.size(); first += pixels) {
        table.rows.push_back({two_to_a_byte(std::span(pictures.pixels).subspan(first, pixels))});
        table.rows.back().bytes.resize(stride);
    }
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    return {byte(place.x / 2),
            byte(place.y),
            byte(place.width / 2),
            byte(place.height),
            tables.add_once("status_bar", std::move(table)),
            byte(stride - 1)};
}

BarLook add_bar_look(const StatusBar& bar, std::uint8_t border, TableSet& tables) {
    constexpr int row_pixels = 256;
    std::vector<Bytes> rows(BAR_HEIGHT, Bytes(row_pixels, border));
    const auto put = [&](const Bitmap& bitmap, const Rectangle& place) {
        for (int y = 0; y < place.height; ++y)
            std::copy_n(&bitmap.pixels[y * place.width], place.width, &rows[place.y + y][place.x]);
    };
    put(bar.image, {0, 0, VIEW_WIDTH, BAR_HEIGHT});
    Table cells{.label = "bar_cells", .layout = "A BarCell of bar_tables.h for each cell of the status bar."};
    for (const BarFieldPlan& field : bar.fields) {
        for (const Rectangle& place : field.cells) {
            const Bitmap& pictures = bar.cells[cells.rows.size()];
            put(pictures, place);
            cells.rows.push_back(row_of(add_bar_cell(field.name, place, pictures, tables), field.name));
        }
    }
    Table image{.label = "bar_image", .layout = "The status bar as it begins: 16 rows of VRAM."};
    for (const Bytes& row : rows) image.rows.push_back({two_to_a_byte(row)});
    return {tables.add_once("status_bar", std::move(image)),
            cells.rows.empty() ? Far{} : tables.add_once("status_bar", std::move(cells))};
}

}  // namespace

void tabulate_bar(std::span<const Map> maps, WorldHeader& header, TableSet& tables) {
    if (maps.empty() || !maps.front().status_bar) return;
    const StatusBar& first = *maps.front().status_bar;
    header.bar_field_count = static_cast<std::uint8_t>(first.fields.size());
    if (!first.fields.empty()) header.bar_fields = add_bar_fields(first, tables);
    Table looks{.label = "bar_looks", .layout = "A BarLook of bar_tables.h for each map."};
    std::map<const StatusBar*, BarLook> known;
    for (const Map& map : maps) {
        const auto [look, is_new] = known.try_emplace(map.status_bar.get());
        if (is_new) look->second = add_bar_look(*map.status_bar, map.border, tables);
        looks.rows.push_back(row_of(look->second, map.name));
    }
    header.bar_looks = tables.add("status_bar", std::move(looks));
}

}  // namespace msx2kit::asmgen
