#include "asmgen/tabulate/sheets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "game/tables/world_tables.h"

namespace msx2kit::asmgen {
namespace {

static_assert(max_sprite_layers <= SPRITE_MOST_LAYERS);

constexpr int last_row = tile_pixels - 1;

/// The layers and then the spares.
struct Image {
    SpriteImage header;
    std::vector<SpriteLayer> sprites;
};

bool row_is_blank(const SpriteFrame& frame, int row) {
    return std::ranges::all_of(frame, [row](const SpriteLayer& layer) { return layer.rows[row] == 0; });
}

void append_moved_down(std::vector<SpriteLayer>& sprites, const SpriteFrame& frame, int rows) {
    for (const SpriteLayer& layer : frame) {
        SpriteLayer& moved = sprites.emplace_back();
        for (int row = std::max(rows, 0); row < std::min(tile_pixels + rows, tile_pixels); ++row) {
            moved.rows[row] = layer.rows[row - rows];
            moved.colours[row] = layer.colours[row - rows];
        }
    }
}

Image usual_image(const SpriteFrame& frame) {
    return {{.layers = static_cast<std::uint8_t>(frame.size())}, frame};
}

/// The same pixels from sprites that stand a line higher or lower.
Image shifted_image(const SpriteFrame& frame) {
    const int lift = row_is_blank(frame, 0) ? 1 : -1;
    Image image{{.layers = static_cast<std::uint8_t>(frame.size()), .lift = static_cast<std::uint8_t>(lift)}, {}};
    append_moved_down(image.sprites, frame, -lift);
    if (lift < 0 && !row_is_blank(frame, last_row)) {
        image.header.spares = image.header.layers;
        append_moved_down(image.sprites, frame, -last_row);
    }
    return image;
}

Row pattern_row(const SpriteLayer& layer) {
    Row row{.comment = "pattern: the left half, then the right"};
    for (const std::uint16_t bits : layer.rows) row.bytes.push_back(bits >> 8);
    for (const std::uint16_t bits : layer.rows) row.bytes.push_back(bits & 0xFF);
    return row;
}

Row colours_row(const SpriteLayer& layer, bool early_clock) {
    Row row{.comment = early_clock ? "line by line, with EC" : "line by line"};
    for (const std::uint8_t colour : layer.colours)
        row.bytes.push_back(colour | (early_clock ? SPRITE_EARLY_CLOCK : 0));
    return row;
}

Table image_table(std::string label, const Image& image) {
    Table table{.label = std::move(label),
                .layout = "A SpriteImage of world_tables.h: the patterns of its sprites, then their colours twice.",
                .rows = {row_of(image.header, "layers, spares, lift")}};
    for (const SpriteLayer& layer : image.sprites) table.rows.push_back(pattern_row(layer));
    for (const bool early_clock : {false, true}) {
        for (const SpriteLayer& layer : image.sprites) table.rows.push_back(colours_row(layer, early_clock));
    }
    return table;
}

}  // namespace

Far SheetTabulator::add(const Map& map) {
    Table table{.label = map.name + "_sheets", .layout = "A SpriteSheet of world_tables.h for each character."};
    std::unordered_map<std::string_view, const Sheet*> shown;
    for (const auto& sheet : map.sheets)
        if (!sheet->parts.front().empty()) shown[sheet->name] = sheet.get();
    for (const std::string& name : names_) {
        const auto sheet = shown.find(name);
        table.rows.push_back(sheet != shown.end() ? add_sheet(map, *sheet->second)
                                                  : row_of(SpriteSheet{}, name + ": not on this map"));
    }
    return tables_.add_once("sprites", std::move(table));
}

Row SheetTabulator::add_sheet(const Map& map, const Sheet& sheet) {
    const TableSet::Account account(tables_, sheet.name == "player" ? sheet.name : "character " + sheet.name);
    const std::string label = map.name + '_' + sheet.name;
    const auto [frames, is_new] = frames_.try_emplace(&sheet);
    if (is_new) {
        frames->second = add_frames(label, sheet);
    } else {
        tables_.reuse(frames->second, label + "_frames");
    }
    const auto frames_a_direction = static_cast<std::uint8_t>(sheet.frames_a_direction);
    return row_of(SpriteSheet{.frames = frames->second,
                              .frames_a_direction = frames_a_direction,
                              .direction_stride = sheet.directions == 1 ? std::uint8_t{0} : frames_a_direction,
                              .layers = static_cast<std::uint8_t>(sheet.parts.front().size())},
                  sheet.name);
}

Far SheetTabulator::add_frames(const std::string& label, const Sheet& sheet) {
    Table frames{.label = label + "_frames", .layout = "A SheetFrame of world_tables.h for each frame."};
    for (const SpriteFrame& frame : sheet.parts) {
        const std::size_t number = frames.rows.size();
        const SheetFrame images{
            add_image(image_table(fmt::format("{}_frame_{}", label, number), usual_image(frame))),
            add_image(image_table(fmt::format("{}_frame_{}_shifted", label, number), shifted_image(frame)))};
        frames.rows.push_back(row_of(images, fmt::format("frame {}", number)));
    }
    return tables_.add_once("sprites", std::move(frames));
}

Far SheetTabulator::add_image(Table image) {
    const auto [stored, is_new] = images_.try_emplace(bytes_of(image));
    if (is_new) return stored->second = tables_.add("sprites", std::move(image));
    tables_.reuse(stored->second);
    return stored->second;
}

}  // namespace msx2kit::asmgen
