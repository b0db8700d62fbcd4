#include "tests/careless/plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tests/support/dice.hpp"

namespace msx2kit::careless {
namespace {

using test::Dice;

constexpr int sheet_count = 6, string_count = 6;

/// Distinct colours, with one black and one white. Entries 1 to 7 are those of `shared`: sprites use them.
Palette random_palette(Dice& dice, const Palette* shared = nullptr) {
    Palette palette{};
    if (shared != nullptr) std::copy_n(shared->begin() + 1, 7, palette.begin() + 1);
    const int darkest = dice.one_of({0, 0, 8, 11}), lightest = dice.one_of({9, 15});
    palette[lightest] = white;
    for (int entry = 0; entry < 16; ++entry) {
        while (entry != darkest && palette[entry] == black)
            if (const int colour = dice.between(1, white); std::ranges::count(palette, colour) == 0)
                palette[entry] = colour;
    }
    return palette;
}

Animation random_animation(Dice& dice, const Sheet& sheet) {
    Animation animation{.loops = dice.one_in(2)};
    for (int left = dice.between(1, 4); left > 0; --left) {
        animation.ticks.push_back(dice.one_of({1, 2, 5, 20}));
        for (std::vector<int>& frames : animation.frames) frames.push_back(dice.below(sheet.directions * sheet.frames));
    }
    return animation;
}

/// The last is fit for shots. The one before it is large, and so may the player's be.
Sheet random_sheet(Dice& dice, int number) {
    Sheet sheet{dice.one_of({1, 4}), dice.between(1, 3), number == sheet_count - 1 ? 1 : dice.between(1, 3)};
    if (number == sheet_count - 2 || (number == 0 && dice.one_in(3))) {
        sheet.parts = std::array{Point{1, 2}, Point{1, 2}, Point{2, 2}, Point{2, 1}}[dice.below(4)];
        sheet.layers = std::min(sheet.layers, 2);
    }
    const Point size{sheet.parts.x * cell_size, sheet.parts.y * cell_size};
    sheet.box = {0, 0, size.x, size.y};
    if (dice.one_in(2)) {
        const int width = dice.between(1, size.x), height = dice.between(1, size.y);
        sheet.box = {dice.between(0, size.x - width), dice.between(0, size.y - height), width, height};
    }
    sheet.ticks = dice.one_of({8, 8, 1, 5});
    for (int left = dice.below(3); left > 0; --left) sheet.animations.push_back(random_animation(dice, sheet));
    // Two layers show a third colour where they overlap, if its number is theirs ORed.
    const std::array<std::array<int, 3>, 3> inks{{{0, 0, 0}, {1, 6, 7}, {3, 5, 6}}};
    const int first_row = dice.one_of({0, 0, 1}), rows = dice.one_of({16, 16, 15});
    sheet.cells.resize(sheet.directions * sheet.frames * sheet.parts.x * sheet.parts.y);
    for (Cell& cell : sheet.cells) {
        for (int y = first_row; y < rows; ++y) {
            const int only_ink = dice.between(1, 7);
            for (int x = 0; x < cell_size; ++x) {
                if (dice.one_in(4)) continue;
                cell[y * cell_size + x] = sheet.layers == 1 ? only_ink : inks[sheet.layers - 1][dice.below(3)];
            }
        }
    }
    return sheet;
}

void add_things(Dice& dice, Map& map, int number, int map_count) {
    const Point start{dice.below(map.columns), dice.below(map.rows)};
    map.things.push_back({"start", {start.x, start.y, 1, 1}});
    const auto near_start = [&](int rows_away, int most_cells) {
        const int column = wrapped(start.x + dice.between(-7, 7), map.columns),
                  row = wrapped(start.y + dice.between(-rows_away, rows_away), map.rows);
        return Box{column, row, std::min(dice.between(1, most_cells), map.columns - column),
                   std::min(dice.between(1, most_cells), map.rows - row)};
    };
    const auto some_text = [&] { return dice.one_in(2) ? none : dice.below(string_count / 2); };
    const int spread = dice.one_of({0, 2, 6});
    for (int left = dice.one_of({0, 2, 5, 11, 23}); left > 0; --left) {
        map.things.push_back({"character", near_start(spread, 1), some_text(),
                              map.sheets[dice.between(1, static_cast<int>(map.sheets.size()) - 1)], dice.one_in(2)});
    }
    for (int left = dice.below(4); left > 0; --left)
        map.things.push_back({"sign", near_start(5, 3), dice.below(string_count / 2)});
    for (int left = dice.below(5); left > 0; --left) map.things.push_back({"event", near_start(5, 2), some_text()});
    for (int left = map_count > 1 ? dice.below(3) : 0; left > 0; --left) {
        map.things.push_back({"warp", near_start(5, 2), some_text()});
        map.things.back().to_map = (number + dice.between(1, map_count - 1)) % map_count;
    }
}

Map random_map(Dice& dice, const Palette& shared) {
    const auto side = [&] { return dice.one_of({3, 5, 12, 13, 15, 16, 17, 19, 20, 23, 32, 37, 48, 256}); };
    Map map{side(), side(), std::array{"wrap", "wrap", "clamp", "default"}[dice.below(4)],
            random_palette(dice, &shared)};
    map.tiles.resize(dice.one_of({4, 10, 10, 40, 239, 256, 300, 1100}));
    for (Cell& tile : map.tiles) std::ranges::copy(dice.bytes(tile.size(), 16), tile.begin());
    const int solid = static_cast<int>(map.tiles.size()) - 1, patch = dice.one_of({1, 1, 2, 6}),
              one_wall_in = dice.one_of({12, 40, 400});
    // Over 256 tiles are used a district at a time.
    const int at_hand = solid > 255 ? 12 : solid;
    const std::vector<std::uint8_t> patches = dice.bytes(map.columns * map.rows, at_hand);
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column) {
            const int tile =
                (row / 8 * 37 + column / 8) * at_hand + patches[row / patch * map.columns + column / patch];
            map.cells.push_back(dice.one_in(one_wall_in) ? solid : tile % solid);
        }
    }
    const int lacking = dice.between(1, sheet_count + 1);
    for (int sheet = 0; sheet < sheet_count; ++sheet)
        if (sheet != lacking) map.sheets.push_back(sheet);
    return map;
}

void cut_holes(Dice& dice, Picture& picture) {
    bool is_clear = true;
    for (std::size_t at = 0; at < picture.pixels.size(); ++at) {
        is_clear ^= dice.one_in(6);
        picture.is_clear[at] = is_clear;
        if (is_clear || dice.one_in(16)) picture.pixels[at] = 0;
    }
    picture.frames_per_step = 2;
}

Picture random_picture(Dice& dice, const Palette& shared, bool with_holes) {
    const int width = dice.between(9, 60), height = dice.between(8, with_holes ? 60 : 30);
    const auto anywhere = [&](int room) { return dice.one_of({0, room, dice.below(room), dice.below(room)}); };
    Picture picture{{anywhere(screen_width - width), anywhere(screen_height - height), width, height},
                    random_palette(dice, &shared),
                    dice.bytes(width * height, 15)};
    for (std::uint8_t& pixel : picture.pixels) ++pixel;
    picture.pixels[width + 3] = 0;
    // An entry that it did not use could be given to the windows.
    for (int entry = 1; entry < 16; ++entry) picture.pixels.end()[-entry] = entry;
    const int levels = dice.between(2, 3);
    for (int colour = 1; colour < 16; ++colour) {
        std::vector<int>& ramp = picture.ramps.emplace_back(levels, colour);
        for (int level = 0; level < levels - 1; ++level) ramp[level] = dice.between(1, 15);
    }
    picture.mesh = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    std::swap(picture.mesh[0], picture.mesh[dice.below(4)]);
    picture.frames_per_step = dice.between(1, 2);
    picture.is_clear.resize(picture.pixels.size());
    if (with_holes) cut_holes(dice, picture);
    return picture;
}

Glyph random_glyph(Dice& dice, int height) {
    Glyph glyph{dice.between(2, 11)};
    for (int row = 0; row < height; ++row) glyph.rows.push_back(dice.below(1 << glyph.width) << (16 - glyph.width));
    return glyph;
}

/// No line is long enough to be wrapped.
std::string random_string(Dice& dice, bool with_pages) {
    std::string text;
    for (int lines = dice.one_of({1, 1, 2, 5}); lines > 0; --lines) {
        for (int left = dice.between(3, 17); left > 0; --left) text += static_cast<char>('a' + dice.below(26));
        if (lines > 1) text += with_pages && dice.one_in(3) ? '\f' : '\n';
    }
    return text;
}

void add_sound(Dice& dice, Plan& plan, bool with_fm) {
    plan.soundtrack = test::random_soundtrack(dice, with_fm);
    for (Map& map : plan.maps) {
        if (!dice.one_in(4)) map.music.emplace();
        if (map.music && !dice.one_in(6)) map.music->song = dice.one_of({0, 0, 1, 4});
    }
    // The player leaves a fade less time.
    for (Picture& picture : plan.pictures) picture.frames_per_step = 2;
}

/// Of entries that neither sprites nor the border and the windows need.
void add_cycles(Dice& dice, Map& map) {
    const auto some_time = [&] { return dice.one_of({10, 17, 50, 130, 400}); };
    if (dice.one_in(4)) return;
    if (dice.one_in(2)) {
        map.cycles = {{{14, 10, 12, 13}, some_time()}};
    } else {
        map.cycles = {{{10, 13}, some_time()}, {{12, 14}, some_time()}};
    }
}

/// Only where there is room for each tile under each roof.
void add_roofs(Dice& dice, Map& map) {
    if (map.tiles.size() > 40) return;
    map.roofs.resize(3);
    for (Roof& roof : map.roofs) {
        for (std::uint8_t& pixel : roof.pixels) pixel = dice.one_in(2) ? 0 : dice.between(1, 15);
        roof.on_tiles = map.tiles;
        for (Cell& tile : roof.on_tiles)
            std::ranges::transform(roof.pixels, tile, tile.begin(), [](int top, int low) { return top ? top : low; });
    }
    const int one_roof_in = dice.one_of({1, 3, 8});
    for (int left = map.columns * map.rows; left > 0; --left)
        map.roofs_by_cell.push_back(dice.one_in(one_roof_in) ? dice.below(3) : none);
}

}  // namespace

Plan random_plan(unsigned seed) {
    Dice dice(seed);
    Plan plan{dice.one_of({50, 60}), std::array{"grid", "free", "grid", "free", "jump"}[seed % 5]};
    plan.speed = plan.movement == "jump" ? 1 : dice.between(1, 2);
    plan.has_title = dice.one_in(6);
    const Palette shared = random_palette(dice);
    const int map_count = dice.between(1, 3);
    for (int number = 0; number < map_count; ++number) {
        plan.maps.push_back(random_map(dice, shared));
        add_things(dice, plan.maps.back(), number, map_count);
    }
    for (int n = 0; n < sheet_count; ++n) plan.sheets.push_back(random_sheet(dice, n));
    for (int n = 0; n < 2; ++n) plan.pictures.push_back(random_picture(dice, shared, n == 1));
    plan.pictures[1].sheets = plan.maps[0].sheets;
    plan.font_height = dice.one_of({8, 11, 16});
    for (char letter = ' '; letter <= '~'; ++letter) plan.glyphs.push_back(random_glyph(dice, plan.font_height));
    // Tiled's objects say the first half.
    for (int n = 0; n < string_count; ++n) plan.strings.push_back(random_string(dice, n >= string_count / 2));
    for (const int size : {dice.one_of({8192, 8193, 20'000, 65'535}), dice.one_of({0, 1, 300})})
        plan.data.push_back(dice.bytes(size));
    plan.changed_cells = std::array{128, 300, 20}[seed % 3];
    if (seed % 2 == 0) plan.bar = test::BarCase({0x000000, 0xFFFFFF}, seed);
    if (seed % 4 != 0) add_sound(dice, plan, seed % 4 == 1);
    add_prose(plan, seed);
    plan.strings.emplace_back(story_line);
    for (Map& map : plan.maps)
        if (seed % 3 != 0) add_cycles(dice, map);
    for (Map& map : plan.maps)
        if (seed % 7 < 4) add_roofs(dice, map);
    return plan;
}

std::string describe(const Plan& plan) {
    std::string text = fmt::format("{} at speed {}, {} Hz", plan.movement, plan.speed, plan.hz);
    if (plan.bar) text += ", a status bar";
    for (const Map& map : plan.maps)
        text += fmt::format("; {}x{} {} of {} tiles", map.columns, map.rows, map.edge, map.tiles.size());
    return text;
}

}  // namespace msx2kit::careless
