#include "asmgen/tabulate/world.hpp"

#include <fmt/core.h>

#include <string_view>
#include <utility>

#include "asmgen/tabulate/bar.hpp"
#include "asmgen/tabulate/map.hpp"
#include "asmgen/tabulate/objects.hpp"
#include "asmgen/tabulate/picture.hpp"
#include "asmgen/tabulate/saves.hpp"
#include "asmgen/tabulate/sheets.hpp"
#include "asmgen/tabulate/story.hpp"
#include "asmgen/tabulate/tile_facts.hpp"
#include "asmgen/text/text.hpp"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen {
namespace {

std::uint8_t count_of(const Assets& assets, std::size_t count, std::string_view what) {
    if (count > WORLD_NONE) {
        throw Error({assets.project_file},
                    fmt::format("the project has {} {}, and the limit is {}", count, what, WORLD_NONE),
                    fmt::format("remove {} of them", count - WORLD_NONE));
    }
    return static_cast<std::uint8_t>(count);
}

std::uint8_t movement_code(Movement movement) {
    if (movement == Movement::jump) return MOVEMENT_JUMP;
    return movement == Movement::grid ? MOVEMENT_GRID : MOVEMENT_FREE;
}

Far add_maps(const Assets& assets, std::span<const std::string> sheet_names, SheetTabulator& sheets,
             std::vector<Text>& strings, TableSet& tables) {
    if (assets.maps.empty()) return {};
    TileTabulator tiles(assets.maps);
    define_tile_constants(assets, tiles, tables);
    Table table{.label = "maps", .layout = "A WorldMap of world_tables.h for each map."};
    for (const Map& map : assets.maps) {
        const TableSet::Account account(tables, "map " + map.name);
        tables.define("map_" + map.name, static_cast<int>(table.rows.size()));
        WorldMap entry = tabulate_objects(assets, map, sheet_names, strings, tables);
        entry.map = tabulate_map(map, static_cast<int>(table.rows.size()), assets, tiles, tables);
        entry.sheets = sheets.add(map.name, map.sheets);
        table.rows.push_back(row_of(entry, map.name));
    }
    return tables.add("world", std::move(table));
}

Far add_pictures(const Assets& assets, int fade_reserve, SheetTabulator& sheets, TableSet& tables) {
    if (assets.pictures.empty()) return {};
    Table table{.label = "pictures", .layout = "A WorldPicture of picture_tables.h for each picture."};
    for (const Picture& picture : assets.pictures) {
        const TableSet::Account account(tables, "picture " + picture.name);
        tables.define("picture_" + picture.name, static_cast<int>(table.rows.size()));
        WorldPicture entry = tabulate_picture(picture, is_programmed(assets), fade_reserve, tables);
        if (!picture.sheets.empty()) entry.sheets = sheets.add(picture.name + "_picture", picture.sheets);
        table.rows.push_back(row_of(entry, picture.name));
    }
    return tables.add("world", std::move(table));
}

Far add_data(const Assets& assets, TableSet& tables) {
    if (assets.code.data.empty()) return {};
    Table table{.label = "data", .layout = "A DataEntry of world_tables.h for each data file."};
    for (const DataFile& file : assets.code.data) {
        const TableSet::Account account(tables, "data " + file.name);
        tables.define("data_" + file.name, static_cast<int>(table.rows.size()));
        const Far start =
            file.bytes.empty()
                ? Far{}
                : tables.add_once("data", {file.name + "_data", "A data file, as it is.", {{file.bytes}}});
        table.rows.push_back(row_of(DataEntry{start, to_word(static_cast<int>(file.bytes.size()))}, file.name));
    }
    return tables.add("world", std::move(table));
}

void define_numbers(const std::vector<std::string>& sheet_names, const std::vector<Text>& strings, TableSet& tables) {
    int number = 0;
    for (const std::string& name : sheet_names) tables.define("sheet_" + name, number++);
    number = 0;
    for (const Text& string : strings) tables.define("string_" + string.name, number++);
}

}  // namespace

Far tabulate_world(const Assets& assets, int fade_reserve, TableSet& tables) {
    std::vector<std::string> sheet_names{"player"};
    sheet_names.insert(sheet_names.end(), assets.characters.begin(), assets.characters.end());
    define_numbers(sheet_names, assets.strings, tables);
    for (int number = 0; const std::string& name : assets.animation_names) tables.define("animation_" + name, number++);

    WorldHeader header{.movement = movement_code(assets.player.movement),
                       .speed = static_cast<std::uint8_t>(assets.player.speed),
                       .collides = assets.player.collides,
                       .has_code = !assets.code.sources.empty(),
                       .has_large_sheets = has_large_sheets(assets),
                       .map_count = count_of(assets, assets.maps.size(), "maps"),
                       .sheet_count = count_of(assets, sheet_names.size(), "characters, the player included"),
                       .picture_count = count_of(assets, assets.pictures.size(), "pictures"),
                       .data_count = count_of(assets, assets.code.data.size(), "data files")};
    std::vector<Text> strings = assets.strings;
    std::optional<StoryTabulator> story;
    if (needs_story(assets)) story.emplace(assets, strings);
    SheetTabulator sheets(sheet_names, assets.animation_names, tables);
    header.maps = add_maps(assets, sheet_names, sheets, strings, tables);
    tabulate_bar(assets.maps, header, tables);
    header.pictures = add_pictures(assets, fade_reserve, sheets, tables);
    header.string_count = to_word(static_cast<int>(strings.size()));
    header.data = add_data(assets, tables);
    if (header.has_code || !strings.empty()) header.text = tabulate_text(assets, strings, tables);
    const Far story_header = story ? story->tabulate(tables) : Far{};
    header.saves = tabulate_saves(assets, tables);
    return tables.add("world", {.label = "world",
                                .layout = "How the player moves, and where the maps, the pictures and the text are.",
                                .rows = {row_of(WorldTable{header, story_header}, "a WorldTable of world_tables.h")}});
}

}  // namespace msx2kit::asmgen
