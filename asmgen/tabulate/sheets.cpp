#include "asmgen/tabulate/sheets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace msx2kit::asmgen {
namespace {

static_assert(max_sprite_layers <= SPRITE_MOST_LAYERS);

constexpr int last_row = tile_pixels - 1;

/// The layers and then the spares.
struct Stack {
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

Stack usual_image(const SpriteFrame& frame) {
    return {{.layers = static_cast<std::uint8_t>(frame.size())}, frame};
}

/// The same pixels from sprites that stand a line higher or lower.
Stack shifted_image(const SpriteFrame& frame) {
    const int lift = row_is_blank(frame, 0) ? 1 : -1;
    Stack image{{.layers = static_cast<std::uint8_t>(frame.size()), .lift = static_cast<std::uint8_t>(lift)}, {}};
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

Table image_table(std::string label, const Stack& image) {
    Table table{.label = std::move(label),
                .layout = "A SpriteImage of world_tables.h: the patterns of its sprites, then their colours twice.",
                .rows = {row_of(image.header, "layers, spares, lift")}};
    for (const SpriteLayer& layer : image.sprites) table.rows.push_back(pattern_row(layer));
    for (const bool early_clock : {false, true}) {
        for (const SpriteLayer& layer : image.sprites) table.rows.push_back(colours_row(layer, early_clock));
    }
    return table;
}

bool have_same_colours(const SpriteFrame& one, const SpriteFrame& other) {
    return std::ranges::equal(one, other, {}, &SpriteLayer::colours, &SpriteLayer::colours);
}

/// Of the sheet's parts, from the actor's cell.
Point corner_of(const Sheet& sheet) {
    return {(1 - sheet.parts_across) * tile_pixels / 2, (1 - sheet.parts_down) * tile_pixels};
}

SheetWalk walk_of(const Sheet& sheet) {
    const auto frames = static_cast<std::uint8_t>(sheet.frames_a_direction);
    const bool rests_apart = sheet.rests_apart && frames > 1;
    return {.frames = frames,
            .stride = sheet.directions == 1 ? std::uint8_t{0} : frames,
            .ticks = static_cast<std::uint8_t>(sheet.walk_ticks),
            .first_moving = rests_apart,
            .first_ticks = static_cast<std::uint8_t>(rests_apart ? 1 : sheet.walk_ticks + 1)};
}

HitBox box_of(const Sheet& sheet) {
    const Point corner = corner_of(sheet);
    return {static_cast<std::int8_t>(corner.x + sheet.box.x), static_cast<std::uint8_t>(sheet.box.width),
            static_cast<std::int8_t>(corner.y + sheet.box.y), static_cast<std::uint8_t>(sheet.box.height)};
}

std::string part_label(const std::string& label, int part) {
    return part == 0 ? label : fmt::format("{}_part_{}", label, part);
}

Table poses_table(std::string label, const Animation& animation, int direction) {
    const std::vector<Pose>& poses = animation.poses[direction];
    Table table{.label = std::move(label),
                .layout = "A PoseList of world_tables.h, and its SheetPoses.",
                .rows = {row_of(PoseList{static_cast<std::uint8_t>(poses.size()), animation.loops}, "count, loops")}};
    for (const Pose& pose : poses)
        table.rows.push_back(row_of(
            SheetPose{static_cast<std::uint8_t>(pose.frame), static_cast<std::uint8_t>(pose.ticks)}, "frame, ticks"));
    return table;
}

}  // namespace

bool has_large_sheets(const Assets& assets) {
    return std::ranges::any_of(assets.maps, [](const Map& map) {
        return std::ranges::any_of(map.sheets, [](const auto& sheet) { return sheet->parts_a_frame() > 1; });
    });
}

Far SheetTabulator::add(const std::string& screen, std::span<const std::shared_ptr<const Sheet>> sheets) {
    Table table{.label = screen + "_sheets", .layout = "A SpriteSheet of world_tables.h for each character."};
    std::unordered_map<std::string_view, const Sheet*> shown;
    for (const auto& sheet : sheets) shown[sheet->name] = sheet.get();
    for (const std::string& name : names_) {
        const auto sheet = shown.find(name);
        table.rows.push_back(sheet != shown.end() ? add_sheet(screen, *sheet->second)
                                                  : row_of(SpriteSheet{.walk = walk_of({}), .box = box_of({})},
                                                           name + ": not on this map"));
    }
    return tables_.add_once("sprites", std::move(table));
}

Row SheetTabulator::add_sheet(const std::string& screen, const Sheet& sheet) {
    const TableSet::Account account(tables_, sheet.name == "player" ? sheet.name : "character " + sheet.name);
    const std::string label = screen + '_' + sheet.name;
    const auto [stored, is_new] = sheets_.try_emplace(&sheet);
    if (is_new) {
        stored->second = store(label, sheet);
    } else {
        for (int part = 0; const Far frames : stored->second.frames)
            tables_.reuse(frames, part_label(label, part++) + "_frames");
    }
    return row_of(stored->second.sheet, sheet.name);
}

SheetTabulator::Stored SheetTabulator::store(const std::string& label, const Sheet& sheet) {
    Stored stored{{.walk = walk_of(sheet), .box = box_of(sheet), .animations = add_animations(label, sheet)}};
    Table parts{.label = label + "_parts", .layout = "A SheetPart of world_tables.h for each part that has pixels."};
    int patterns = 0;
    for (int number = 0; number < sheet.parts_a_frame(); ++number) {
        if (sheet.parts[number].empty()) continue;
        const SheetPart part = add_part(part_label(label, stored.sheet.part_count), sheet, number, patterns);
        if (stored.sheet.part_count++ == 0) stored.sheet.part = part;
        stored.frames.push_back(part.frames);
        parts.rows.push_back(row_of(part, fmt::format("part {}", number)));
    }
    stored.sheet.patterns = patterns <= SHEET_MOST_SHARED ? patterns : 0;
    if (stored.sheet.part_count > 1 || stored.sheet.part.place != 0)
        stored.sheet.parts = tables_.add_once("sprites", std::move(parts));
    return stored;
}

/// Counts on from `patterns`.
SheetPart SheetTabulator::add_part(const std::string& label, const Sheet& sheet, int part, int& patterns) {
    const auto image_of = [&](int frame) -> const SpriteFrame& {
        return sheet.parts[frame * sheet.parts_a_frame() + part];
    };
    const auto first_like = [&](int frame, const auto& are_alike) {
        int first = 0;
        while (!are_alike(image_of(first), image_of(frame))) ++first;
        return first;
    };
    const int layers = static_cast<int>(image_of(0).size());
    Table table{.label = label + "_frames", .layout = "A SheetFrame of world_tables.h for each frame."};
    std::vector<int> first_patterns;
    std::size_t most_sprites = 0;
    for (int frame = 0; frame < sheet.frame_count(); ++frame) {
        const int twin = first_like(frame, std::equal_to{});
        first_patterns.push_back(twin == frame ? std::exchange(patterns, patterns + layers) : first_patterns[twin]);
        const Stack shifted = shifted_image(image_of(frame));
        most_sprites = std::max(most_sprites, shifted.sprites.size());
        const SheetFrame entry{
            static_cast<std::uint8_t>(4 * first_patterns.back()),
            static_cast<std::uint8_t>(first_like(frame, have_same_colours)),
            add_image(image_table(fmt::format("{}_frame_{}", label, frame), usual_image(image_of(frame)))),
            add_image(image_table(fmt::format("{}_frame_{}_shifted", label, frame), shifted))};
        table.rows.push_back(row_of(entry, fmt::format("frame {}", frame)));
    }
    const Point corner = corner_of(sheet);
    const bool is_above = corner.y + part / sheet.parts_across * tile_pixels < 0;
    return {
        tables_.add_once("sprites", std::move(table)), static_cast<std::uint8_t>(layers),
        static_cast<std::uint8_t>(most_sprites),
        static_cast<std::int8_t>(corner.x + part % sheet.parts_across * tile_pixels + (is_above ? PART_IS_ABOVE : 0))};
}

Far SheetTabulator::add_animations(const std::string& label, const Sheet& sheet) {
    if (sheet.animations.empty()) return {};
    Table table{.label = label + "_animations", .layout = "A SheetAnimation of world_tables.h for each."};
    for (const Animation& animation : sheet.animations) {
        const auto name = std::ranges::find(animation_names_, animation.name) - animation_names_.begin();
        SheetAnimation entry{.name = static_cast<std::uint8_t>(name)};
        for (int direction = 0; Far & poses : entry.poses) {
            poses = tables_.add_once(
                "sprites", poses_table(fmt::format("{}_poses_{}_{}", label, name, direction), animation, direction));
            ++direction;
        }
        table.rows.push_back(row_of(entry, animation.name));
    }
    table.rows.push_back({{WORLD_NONE}, "the end"});
    return tables_.add_once("sprites", std::move(table));
}

Far SheetTabulator::add_image(Table image) {
    const auto [stored, is_new] = images_.try_emplace(bytes_of(image));
    if (is_new) return stored->second = tables_.add("sprites", std::move(image));
    tables_.reuse(stored->second);
    return stored->second;
}

}  // namespace msx2kit::asmgen
