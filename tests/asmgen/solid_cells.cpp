// What stops the player, and where it starts.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "tests/asmgen/tiled_files.hpp"

namespace msx2kit::test {
using namespace asmgen;
namespace {

const std::string a_map = "[[map]]\nfile = 'map.tmx'\n";
const std::string water =
    "<tile id='1'><properties><property name='solid' type='bool' value='true'/></properties></tile>";

Sketch solids_with(const ScratchFolder& folder, const std::string& keys) {
    return solids_of(load(folder, a_map + keys).maps[0]);
}

}  // namespace

TEST_CASE("passable opens what lies beneath, and not what stands on top") {
    const ScratchFolder folder;
    const std::string plank =
        "<tile id='2' type='Plank'><properties><property name='walk' value='true'/></properties></tile>";
    write_tiled_map(folder / "map.tmx", 5, 2,
                    plain_tileset(folder, water + plank) + sketched_layer("ground", {"01110", "01110"}) +
                        sketched_layer("bridges", {".222.", "....."}) + sketched_layer("rocks", {"...1.", "....."}));
    CHECK(solids_with(folder, "solid = ['solid']\n") == Sketch{".###.", ".###."});
    const std::string named = GENERATE("'bridges'", "'walk'", "'Plank'", "2");
    CHECK(solids_with(folder, "solid = ['solid']\npassable = [" + named + "]\n") == Sketch{"...#.", ".###."});
    CHECK_THAT(refusal(folder, a_map + "passable = ['bridge']\n"), Catch::Contains("did you mean \"bridges\""));
}

TEST_CASE("what is said of a tile counts before what is said of its layer") {
    const ScratchFolder folder;
    write_tiled_map(folder / "map.tmx", 3, 1, plain_tileset(folder) + sketched_layer("all", {"012"}));
    CHECK(solids_with(folder, "solid = ['all']\npassable = [1]\n") == Sketch{"#.#"});
    CHECK(solids_with(folder, "solid = [1]\npassable = ['all']\n") == Sketch{".#."});
}

TEST_CASE("a cell of four small tiles opens only if all that is solid in it is covered") {
    const ScratchFolder folder;
    write_tiled_map(folder / "map.tmx", 6, 2,
                    plain_tileset(folder, water, 8) + sketched_layer("ground", {"111110", "111100"}) +
                        sketched_layer("bridges", {"22222.", "222..."}),
                    8);
    CHECK(solids_with(folder, "solid = ['solid']\npassable = ['bridges']\n") == Sketch{".#."});
}

TEST_CASE("collision shapes are reported, and count once solid names them") {
    const ScratchFolder folder;
    const std::string shaped =
        "<tile id='1'><objectgroup><object id='1' type='trunk' x='0' y='16' width='16' "
        "height='16'/></objectgroup></tile>"
        "<tile id='2'><objectgroup><object id='1' x='20' y='2' width='4' height='4'/></objectgroup></tile>";
    write_tiled_map(folder / "map.tmx", 4, 1,
                    plain_tileset(folder, shaped, 32) +
                        "<layer width='4' height='1'><data encoding='csv'>2,2147483650,3,1</data></layer>"
                        "<objectgroup><object gid='1073741826' x='96' y='32' width='32' height='32'/></objectgroup>",
                    32);
    const std::string cut = "scale = 1\n";
    CHECK_THAT(report_of(folder, a_map + cut),
               Catch::Contains("collision shapes of 2") && Catch::Contains("\"shapes\""));
    CHECK(solids_with(folder, cut) == Sketch{"........", "........"});
    CHECK(solids_with(folder, cut + "solid = ['shapes']\n") == Sketch{".....##.", "#..#...."});
    CHECK(solids_with(folder, cut + "solid = ['trunk']\n") == Sketch{"......#.", "#..#...."});
    CHECK_THAT(report_of(folder, a_map + "solid = ['shapes']\n"), !Catch::Contains("collision"));
}

TEST_CASE("a solid object takes the cells that Tiled shows it on") {
    const auto [object, wanted] = GENERATE(table<std::string, Sketch>({
        {"<object x='32' y='0' width='48' height='16' rotation='90'/>", {".#...", ".#...", ".#...", ".....", "....."}},
        {"<object x='0' y='0' width='112' height='2' rotation='45'/>", {"#....", ".#...", "..#..", "...#.", "....#"}},
        {"<object width='80' height='80'><ellipse/></object>", {".###.", "#####", "#####", "#####", ".###."}},
        {"<object><polygon points='0,0 48,0 48,16 16,16 16,64 0,64'/></object>",
         {"###..", "#....", "#....", "#....", "....."}},
        {"<object x='4' y='4'><polyline points='0,0 70,0 70,70 0,70'/></object>",
         {"#####", "....#", "....#", "....#", "#####"}},
    }));
    const ScratchFolder folder;
    write_tiled_map(folder / "map.tmx", 5, 5,
                    plain_tileset(folder) + lawn(5, 5) + "<objectgroup name='walls'>" + object + "</objectgroup>");
    CHECK(solids_with(folder, "solid = ['walls']\n") == wanted);
    run_tiled(folder, {"tiled", "--export-map", "json", "map.tmx", "map.tmj"});
    CHECK(solids_of(load(folder, "[[map]]\nfile = 'map.tmj'\nsolid = ['walls']\n").maps[0]) == wanted);
}

TEST_CASE("the defaults of a class count, wherever Tiled keeps them") {
    const ScratchFolder folder;
    const std::string tiles =
        "<tile id='1' type='Wall'/><tile id='2' class='Wall'><properties><property name='solid' type='bool' "
        "value='false'/></properties></tile>";
    std::string tileset = plain_tileset(folder, tiles);
    tileset.insert(tileset.find("tiles.png"), "../");
    write_tiled_map(folder / "maps/map.tmx", 5, 1,
                    tileset + sketched_layer("ground", {"01200"}) +
                        "<objectgroup><object type='Wall' x='48' width='16' height='16'/>"
                        "<object type='sign' x='64' width='16' height='16'/></objectgroup>");
    const std::string classes =
        R"([{"name":"Wall","type":"class","members":[{"name":"solid","type":"bool","value":true}]},)"
        R"({"name":"sign","type":"class","members":[{"name":"text","type":"string","value":"Hello"}]}])";
    SECTION("a project beside the map") {
        write_text(folder / "maps/game.tiled-project", R"({"propertyTypes":)" + classes + "}");
    }
    SECTION("a project above it") {
        write_text(folder / "game.tiled-project", R"({"folders":["."],"propertyTypes":)" + classes + "}");
    }
    SECTION("a file of object types") {
        write_text(folder / "game.tiled-project", R"({"folders":["maps"],"objectTypesFile":"types.xml"})");
        write_text(
            folder / "types.xml",
            "<objecttypes><objecttype name='Wall'><property name='solid' type='bool' default='true'/></objecttype>"
            "<objecttype name='sign'><property name='text' default='Hello'/></objecttype></objecttypes>");
    }
    const Assets assets = load(folder, "[[map]]\nfile = 'maps/map.tmx'\nsolid = ['solid']\n");
    CHECK(solids_of(assets.maps[0]) == Sketch{".#.#."});
    CHECK(assets.maps[0].objects[1].properties.at("text") == "Hello");
    CHECK(std::ranges::count(assets.inputs, ".tiled-project", [](const auto& file) { return file.extension(); }) == 1);
}

TEST_CASE("a tile object from a template is as solid as a detached one") {
    const ScratchFolder folder;
    write_text(folder / "set.tsx", plain_tileset(folder, water));
    write_text(folder / "rock.tx",
               "<template><tileset firstgid='1' source='set.tsx'/><object gid='2' width='16' height='16'/></template>");
    write_tiled_map(folder / "map.tmx", 4, 1,
                    plain_tileset(folder) + "<tileset firstgid='11' source='set.tsx'/>" + lawn(4, 1) +
                        "<objectgroup><object template='rock.tx' x='0' y='16'/><object gid='12' x='16' y='16'/>"
                        "<object template='rock.tx' x='32' y='16'><properties>" +
                        tiled_property("solid", "false", "bool") + "</properties></object></objectgroup>");
    CHECK(solids_with(folder, "solid = [11]\n") == Sketch{"###."});
    CHECK(solids_with(folder, "solid = [1]\n") == Sketch{"...."});
    CHECK(solids_with(folder, "solid = ['solid']\n") == Sketch{"##.."});
}

TEST_CASE("the report says if the player cannot leave the start") {
    const ScratchFolder folder;
    Sketch ground(12, "1111100000000000"), pier(12, "................");
    ground[5].replace(0, 3, "100"), pier[2].replace(1, 4, "2222");
    write_tiled_map(folder / "map.tmx", 16, 12,
                    plain_tileset(folder) + sketched_layer("ground", ground) + sketched_layer("pier", pier));
    const auto report = [&](const std::string& keys, const std::string& start) {
        return report_of(folder, a_map + "solid = [1]\n" + keys + "[player]\nstart = " + start + "\n");
    };
    CHECK_THAT(report("", "[1, 2]"), Catch::Contains("cannot leave the start [1, 2]") && Catch::Contains("passable"));
    CHECK_THAT(report("", "[1, 5]"), Catch::Contains("cannot leave the 2 cells around the start"));
    CHECK_THAT(report("", "[4, 2]"), Catch::Contains("the start [4, 2] is solid"));
    CHECK(report("passable = ['pier']\n", "[1, 2]").empty());
}

TEST_CASE("without a start the game begins in the middle, or else on something") {
    const ScratchFolder folder;
    Sketch sketch(48, std::string(48, '.'));
    for (int row = 0; row < 6; ++row) sketch[row].replace(40, 8, "01010101");
    const auto start_with = [&](const std::string& keys) {
        write_tiled_map(folder / "map.tmx", 48, 48, plain_tileset(folder) + sketched_layer("ground", sketch));
        return load(folder, a_map + keys).player.start;
    };
    CHECK(start_with("") == Point{40, 5});
    CHECK_THAT(report_of(folder, a_map), Catch::Contains("starts at [40, 5]"));
    CHECK(start_with("solid = [0]\n[player]\n") == Point{41, 5});

    sketch.assign(48, std::string(48, '0'));
    sketch[22][22] = '1';
    CHECK(start_with("solid = [1]\n[player]\n") == Point{24, 24});
    for (int row = 22; row < 28; ++row) sketch[row].replace(20, 9, "111111111");
    sketch[24][25] = '0';
    CHECK(start_with("solid = [1]\n[player]\n") == Point{24, 21});
    CHECK(start_with("solid = [1]\n") == Point{24, 24});
}

}  // namespace msx2kit::test
