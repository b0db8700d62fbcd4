// Tiled's objects, as far as the tables that the runtime reads.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <cstring>

#include "asmgen/tabulate/tabulate.hpp"
#include "game/tables/world_tables.h"
#include "tests/asmgen/tiled_files.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
using namespace asmgen;
namespace {

const std::string one_map = "[[map]]\nfile = 'map.tmx'\n";

void write_objects(const ScratchFolder& folder, const std::string& objects, const std::string& file = "map.tmx") {
    write_tiled_map(folder / file, 6, 4,
                    plain_tileset(folder) + lawn(6, 4) + "<objectgroup>" + objects + "</objectgroup>");
}

std::string warp_with(const std::string& properties) {
    return "<object id='1' type='warp' width='16' height='16'><properties>" + properties + "</properties></object>";
}

Bytes table_labelled(const Assets& assets, const std::string& label) {
    const TableSet tables = tabulate(assets);
    const auto found =
        std::ranges::find(tables.tables(), label, [](const PlacedTable& one) { return one.table.label; });
    return found == tables.tables().end() ? Bytes{} : bytes_of(found->table);
}

/// The map, the column and the row that the first object of the first map leads to.
std::array<int, 3> destination(const Assets& assets) {
    WorldObject warp{};
    std::memcpy(&warp, &table_labelled(assets, assets.maps[0].name + "_objects").at(0), sizeof warp);
    return {warp.to_map, warp.to_column, warp.to_row};
}

Sketch zones_of(const Assets& assets) {
    const Map& map = assets.maps[0];
    const Bytes table = table_labelled(assets, map.name + "_zones");
    Sketch sketch(map.rows, std::string(map.columns, '.'));
    for (int row = 0; row < map.rows; ++row) {
        for (int at = table.at(2 * row) | table.at(2 * row + 1) << 8; table.at(at) != WORLD_NONE; at += 3)
            for (int column = table.at(at + 1); column <= table.at(at + 2); ++column) sketch[row].at(column) = '#';
    }
    return sketch;
}

}  // namespace

TEST_CASE("an event goes off where Tiled shows it") {
    const auto [shape, wanted] = GENERATE(table<std::string, Sketch>({
        {"x='80' y='0' width='48' height='16' rotation='90'>", {"....#.", "....#.", "....#.", "......"}},
        {"x='48' y='32' width='32' height='16' rotation='-180'>", {"......", ".##...", "......", "......"}},
        {"gid='2' x='32' y='32' width='16' height='16' rotation='90'>", {"......", "......", "..#...", "......"}},
        {"x='64' y='0' width='90' height='4' rotation='135'>", {"...#..", "..#...", ".#....", "#....."}},
        {"><polygon points='0,0 16,0 16,32 48,32 48,0 64,0 64,48 0,48'/>", {"#..#..", "#..#..", "####..", "......"}},
    }));
    const ScratchFolder folder;
    write_objects(folder, "<object type='event' " + shape + "</object>");
    CHECK(zones_of(load(folder, one_map)) == wanted);
}

TEST_CASE("tile objects that are turned by quarters are drawn as Tiled draws them") {
    const ScratchFolder folder;
    std::string objects;
    for (int turn = 0; turn < 4; ++turn)
        objects += fmt::format("<object gid='{}' x='48' y='32' width='32' height='16' rotation='{}'/>",
                               turn == 2 ? 0x80000001 : 1, 90 * turn - 90);
    write_objects(folder, objects);
    write_indexed_png(folder / "tiles.png", 16, 160, Dice(1).bytes(16 * 160, 16));
    run_tiled(folder, {"tmxrasterizer", "--no-smoothing", "map.tmx", "tiled.png"});
    CHECK(wrong_pixels(image_of(load(folder, one_map).maps[0]), read_image(folder / "tiled.png")) == 0);
    write_objects(folder, "<object gid='1' x='48' y='32' rotation='30'/>");
    CHECK_THAT(refusal(folder, one_map), Catch::Contains("quarter turns"));
}

TEST_CASE("an object's opacity counts, its own or its template's") {
    const ScratchFolder folder;
    write_text(folder / "set.tsx", plain_tileset(folder));
    write_text(folder / "ghost.tx",
               "<template><tileset firstgid='1' source='set.tsx'/><object gid='7' opacity='0'/></template>");
    write_objects(
        folder,
        "<object gid='7' x='0' y='16' opacity='0'/><object template='ghost.tx' x='16' y='16'/>"
        "<object gid='7' x='32' y='16' opacity='0.5'/><object template='ghost.tx' x='48' y='16' opacity='1'/>");
    const Image shown = image_of(load(folder, one_map).maps[0]);
    const Colour ground{1, 1, 3}, halfway{4, 4, 5}, tile{7, 7, 7};  // 2B335F under EEEEEE
    CHECK(nearest_colour(shown.at(0, 0)) == ground);
    CHECK(nearest_colour(shown.at(16, 0)) == ground);
    CHECK(nearest_colour(shown.at(32, 0)) == halfway);
    CHECK(nearest_colour(shown.at(48, 0)) == tile);
}

TEST_CASE("a warp may refer to an object, and name a map by its file") {
    const ScratchFolder folder;
    const std::string two_maps = one_map + "[[map]]\nname = 'inn'\nfile = 'b.tmx'\n";
    write_objects(folder, "<object id='7' name='door' x='16' y='48'/><object type='start' x='32' y='0'/>", "b.tmx");
    write_objects(folder, warp_with(tiled_property("to", "9", "object")) + "<object id='9' x='64' y='32'/>");
    CHECK(destination(load(folder, two_maps)) == std::array{0, 4, 2});
    run_tiled(folder, {"tiled", "--export-map", "json", "map.tmx", "map.tmj"});
    CHECK(destination(load(folder, "[[map]]\nfile = 'map.tmj'\n")) == std::array{0, 4, 2});

    write_objects(folder, warp_with(tiled_property("map", "./b.tmx", "file") + tiled_property("to", "door")));
    CHECK(destination(load(folder, two_maps)) == std::array{1, 1, 3});
    CHECK_THAT(refusal(folder, one_map), Catch::Contains("b.tmx") && Catch::Contains("add a [[map]]"));
    write_objects(folder, warp_with(tiled_property("map", "b.tmx", "file") + tiled_property("to", "0", "object")));
    CHECK(destination(load(folder, two_maps)) == std::array{1, 2, 0});
    write_objects(folder, warp_with(tiled_property("to", "9", "object")));
    CHECK_THAT(refusal(folder, one_map), Catch::Contains("no objects of that ID"));
}

TEST_CASE("objects outside the region are left out, and a warp finds them in another") {
    const ScratchFolder folder;
    write_objects(folder, warp_with(tiled_property("to", "door")) +
                              "<object name='door' x='80' y='48'/><object type='start' x='64' y='0'/>"
                              "<object type='character' x='64' y='16'/>");
    const std::string west = one_map + "region = [0, 0, 3, 4]\n";
    const Assets assets = load(folder, west + one_map + "name = 'east'\nregion = [3, 2, 3, 2]\n");
    CHECK(assets.maps[0].objects.size() == 1);
    CHECK(assets.player.start == Point{1, 2});
    CHECK(destination(assets) == std::array{1, 2, 1});
}

TEST_CASE("objects that do nothing do not count towards the limit") {
    const ScratchFolder folder;
    const auto objects_of = [&](const char* form) {
        std::string objects = "<object name='camp' type='spot'/>";
        for (int number = 0; number < 300; ++number) objects += fmt::format(fmt::runtime(form), number);
        write_objects(folder, objects);
    };
    objects_of("<object name='wall' width='16' height='16'/>");
    CHECK(table_labelled(load(folder, one_map), "map_objects").size() == 2 * sizeof(WorldObject));
    objects_of("<object name='wall{}' type='Wall' width='16' height='16'/>");
    CHECK(table_labelled(load(folder, one_map), "map_objects").size() == sizeof(WorldObject));
    CHECK_THAT(report_of(folder, one_map), Catch::Contains("300 named objects"));
    objects_of("<object type='event' width='16' height='16'/>");
    CHECK_THAT(refusal(folder, one_map), Catch::Contains("301 objects that act"));
}

}  // namespace msx2kit::test
