// Maps that are not Tiled's own files: one image, an exported CSV, or something that has to be refused.
#include <catch2/catch.hpp>

#include "tests/asmgen/tiled_files.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
using namespace asmgen;
namespace {

const std::string painted = "[[map]]\nfile = 'town.png'\nedge = 'wrap'\n";

/// Each letter is a square of that side, in the entry that it spells; "." is entry 0.
void paint(const std::filesystem::path& file, const Sketch& sketch, int side, int transparent = -1) {
    const int width = side * static_cast<int>(sketch[0].size()), height = side * static_cast<int>(sketch.size());
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) pixels.push_back(std::max(0, sketch[y / side][x / side] - '0'));
    write_indexed_png(file, width, height, pixels, sixteen_colours(), transparent);
}

}  // namespace

TEST_CASE("a painted map shows its image, whatever its size") {
    const ScratchFolder folder;
    write_indexed_png(folder / "town.png", 72, 40, Dice(1).bytes(72 * 40, 16));
    const Image image = read_image(folder / "town.png");
    const Map map = load(folder, painted).maps[0];
    REQUIRE((map.columns == 5 && map.rows == 3));
    CHECK(wrong_pixels(crop(image_of(map), {0, 0, 72, 40}), image) == 0);
    CHECK(wrong_pixels(image_of(load(folder, painted + "region = [8, 4, 32, 16]\n").maps[0]),
                       crop(image, {8, 4, 32, 16})) == 0);
    CHECK(wrong_pixels(crop(image_of(load(folder, painted + "scale = 2\n").maps[0]), {0, 0, 144, 80}),
                       resize(image, 144, 80)) == 0);
}

TEST_CASE("a painted map is solid where a second image says, or in the cells that look like a given one") {
    const ScratchFolder folder;
    paint(folder / "town.png", {"1121", "2311"}, 16);
    CHECK(load(folder, painted).maps[0].tiles.size() == 3);
    CHECK(solids_of(load(folder, painted + "solid = [4]\n").maps[0]) == Sketch{"..#.", "#..."});

    SECTION("as large as the map") {
        paint(folder / "walls.png", {"8..8", ".8.."}, 16, 0);
    }
    SECTION("a pixel a cell, on black") {
        paint(folder / "walls.png", {"7..7", ".7.."}, 1);
    }
    SECTION("a pixel for each 8x8") {
        paint(folder / "walls.png", {"77....77", "777.....", "..77....", "..7....7"}, 1, 0);
    }
    CHECK(solids_of(load(folder, painted + "solid = 'walls.png'\n").maps[0]) == Sketch{"#..#", ".#.."});
    CHECK(solids_of(load(folder, painted + "solid = 'walls.png'\nregion = [16, 0, 48, 32]\n").maps[0]) ==
          Sketch{"..#", "#.."});
    CHECK(solids_of(load(folder, painted + "solid = [0]\npassable = 'walls.png'\n").maps[0]) == Sketch{".#..", "..##"});

    paint(folder / "walls.png", {"777"}, 5);
    CHECK_THAT(refusal(folder, painted + "solid = 'walls.png'\n"), Catch::Contains("15x5") && Catch::Contains("64x32"));
    CHECK_THAT(refusal(folder, painted + "solid = 'walls'\n"), Catch::Contains("name an image"));
}

TEST_CASE("an image over a painted map is drawn, and hides actors") {
    const ScratchFolder folder;
    paint(folder / "town.png", {"11"}, 16);
    paint(folder / "roofs.png", {"...5", "..55"}, 8, 0);
    const Map map = load(folder, painted + "over = 'roofs.png'\n").maps[0];
    CHECK(wrong_pixels(image_of(map), read_image(folder / "roofs.png")) == 0);
    CHECK(map.over.cells == std::vector{0, 1});
    CHECK((map.over.masks[1][7] == 0x00FF && map.over.masks[1][8] == 0xFFFF));
}

TEST_CASE("a layer that Tiled exports as CSV is a map, with its empty cells and its flips") {
    const ScratchFolder folder;
    write_tiled_map(folder / "map.tmx", 4, 2,
                    plain_tileset(folder) +
                        "<layer width='4' height='2'><data encoding='csv'>0,2,2147483650,1073741826,"
                        "3758096387,0,1,536870913</data></layer>");
    write_indexed_png(folder / "tiles.png", 16, 160, Dice(1).bytes(16 * 160, 16));
    run_tiled(folder, {"tiled", "--export-map", "csv", "map.tmx", "map.csv"});
    const std::string project = "[[map]]\nfile = 'map.csv'\ntiles = 'tiles.png'\nsolid = [1]\n";
    const Image wanted = image_of(load(folder, "[[map]]\nfile = 'map.tmx'\n").maps[0]);
    CHECK(wrong_pixels(image_of(load(folder, project).maps[0]), wanted) == 0);
    write_text(folder / "map.csv", "2 4\n-1\n" + read_text(folder / "map.csv"));
    CHECK(wrong_pixels(image_of(load(folder, project).maps[0]), wanted) == 0);
    CHECK(solids_of(load(folder, project).maps[0]) == Sketch{".###", "...."});

    write_text(folder / "map.csv", "0110\n1001\n");
    CHECK(solids_of(load(folder, project).maps[0]) == Sketch{".##.", "#..#"});
    write_text(folder / "map.csv", R"("0","1","-1")");
    CHECK(solids_of(load(folder, project).maps[0]) == Sketch{".#."});
    write_text(folder / "map.csv", "0,1,1\n1,0\n");
    CHECK_THAT(refusal(folder, project), Catch::Contains("map.csv:2") && Catch::Contains("3 columns"));
    write_text(folder / "map.csv", "0,1,-2\n");
    CHECK_THAT(refusal(folder, project), Catch::Contains("\"-2\" is not"));
}

TEST_CASE("files of other editors are refused by name, with the way out") {
    const auto [file, text, name, way_out] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"a.ldtk", "{}", "LDtk", ".tmx"},
        {"a.json", R"({"__header__":{},"levels":[]})", "LDtk", ".tmx"},
        {"a.world", R"({"maps":[]})", "Tiled world", "[[map]]"},
        {"a.txt", R"({"maps":[{"fileName":"a.tmx"}]})", "Tiled world", "[[map]]"},
        {"a.tsx", "<tileset/>", "Tiled tileset", ".tmx"},
        {"a.json", R"({"ogmoVersion":"3.4.0"})", "Ogmo", "PNG"},
        {"a.gbsres", "{}", "GB Studio", "PNG"},
    }));
    const ScratchFolder folder;
    write_text(folder / file, text);
    CHECK_THAT(refusal(folder, "[[map]]\nfile = '" + file + "'\n"), Catch::Contains(name) && Catch::Contains(way_out));
}

}  // namespace msx2kit::test
