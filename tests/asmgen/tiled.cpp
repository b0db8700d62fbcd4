// Tiled maps, against Tiled's own tmxrasterizer.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "tests/asmgen/loaded.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
using namespace asmgen;
namespace {

const std::string tiled_project = "[[map]]\nfile = 'map.tmx'\n";
const std::map<std::string, std::string> no_display{{"QT_QPA_PLATFORM", "offscreen"}, {"XDG_CONFIG_HOME", "."}};

/// Four tiles with holes in them.
std::string tileset(const ScratchFolder& folder, int size, int first_gid = 1, int margin = 0, int spacing = 0) {
    const int side = 2 * size + 2 * margin + spacing;
    const std::string file = fmt::format("tiles{}.png", first_gid);
    write_indexed_png(folder / file, side, side, Dice(first_gid).bytes(side * side, 12), sixteen_colours(), 11);
    return fmt::format(
        R"(<tileset firstgid="{}" name="t" tilewidth="{}" tileheight="{}" margin="{}" spacing="{}" tilecount="4" columns="2">)"
        R"(<image source="{}" width="{}" height="{}"/></tileset>)",
        first_gid, size, size, margin, spacing, file, side, side);
}

std::string random_cells(unsigned seed, int count, int gids, bool flips) {
    Dice dice(seed);
    std::vector<std::uint32_t> cells(count);
    for (std::uint32_t& cell : cells)
        cell = dice.one_in(4) ? 0 : dice.between(1, gids) | (flips ? unsigned(dice.below(8)) << 29 : 0);
    return fmt::format("{}", fmt::join(cells, ","));
}

std::string layer(unsigned seed, int gids = 4, const std::string& attributes = "") {
    return fmt::format(R"(<layer name="layer{}" width="6" height="4" {}><data encoding="csv">{}</data></layer>)", seed,
                       attributes, random_cells(seed, 24, gids, true));
}

void write_map(const ScratchFolder& folder, int size, const std::string& body,
               const std::string& attributes = R"(orientation="orthogonal")") {
    write_text(folder / "map.tmx",
               fmt::format(R"(<map version="1.8" {} width="6" height="4" tilewidth="{}" tileheight="{}">{}</map>)",
                           attributes, size, size, body));
}

Image drawn_by_tiled(const ScratchFolder& folder) {
    run_ok({{"tmxrasterizer", "--no-smoothing", "map.tmx", "tiled.png"}, folder.path(), no_display});
    return read_image(folder / "tiled.png");
}

}  // namespace

TEST_CASE("a map shows what Tiled draws") {
    const ScratchFolder folder;
    SECTION("flips, layers and groups, at each tile size") {
        const int size = GENERATE(8, 16, 32);
        write_map(folder, size,
                  tileset(folder, size) + layer(1) + "<group>" + layer(2) + "</group>" + layer(3, 4, R"(visible="0")") +
                      R"(<group visible="0">)" + layer(4) + "</group>");
    }
    SECTION("several tilesets, with margin and spacing") {
        write_map(folder, 16, tileset(folder, 16, 1, 3, 1) + tileset(folder, 16, 5) + layer(1, 8) + layer(2, 8));
    }
    SECTION("an external collection of images, some larger than the grid") {
        write_indexed_png(folder / "art/tall.png", 16, 32, Dice(1).bytes(512, 16));
        write_indexed_png(folder / "art/small.png", 8, 8, Dice(2).bytes(64, 16));
        write_text(
            folder / "art/set.tsx",
            R"(<tileset name="c" tilewidth="16" tileheight="32" columns="0"><tile id="0"><image source="tall.png"/></tile>)"
            R"(<tile id="1"><image source="small.png"/></tile></tileset>)");
        write_map(folder, 16,
                  R"(<tileset firstgid="1" source="art/set.tsx"/><layer width="6" height="4"><data encoding="csv">)" +
                      random_cells(1, 24, 2, false) + "</data></layer>");
    }
    SECTION("an infinite map whose chunks are larger than Tiled's") {
        std::string cells = random_cells(1, 32 * 10, 4, false);
        for (int n = 0; n < 32 * 22; ++n) cells += ",0";
        write_map(
            folder, 16,
            tileset(folder, 16) +
                R"(<layer width="6" height="4"><data encoding="csv"><chunk x="-32" y="-32" width="32" height="32">)" +
                cells + "</chunk></data></layer>",
            R"(orientation="orthogonal" infinite="1")");
    }
    CHECK(wrong_pixels(image_of(load(folder, tiled_project).maps[0]), drawn_by_tiled(folder)) == 0);
}

TEST_CASE("an offset moves a layer as in Tiled, whose picture grows by it") {
    const ScratchFolder folder;
    write_map(folder, 16,
              tileset(folder, 16) + layer(1) + R"(<group offsetx="2">)" + layer(2, 4, R"(offsetx="3" offsety="7")") +
                  "</group>");
    CHECK(wrong_pixels(image_of(load(folder, tiled_project).maps[0]), crop(drawn_by_tiled(folder), {0, 0, 96, 64})) ==
          0);
}

TEST_CASE("every encoding of a layer gives the same map, in XML and in JSON") {
    const ScratchFolder folder;
    write_map(folder, 16, tileset(folder, 16) + layer(1));
    const Image wanted = drawn_by_tiled(folder);
    const std::string encoding =
        GENERATE("", R"(encoding="csv")", R"(encoding="base64")", R"(encoding="base64" compression="gzip")",
                 R"(encoding="base64" compression="zlib")", R"(encoding="base64" compression="zstd")");
    const std::string extension = GENERATE("tmx", "tmj");
    CAPTURE(encoding, extension);
    // Tiled saves every layer in the encoding of the last one that it read.
    write_map(folder, 16,
              tileset(folder, 16) + layer(1) + R"(<layer width="6" height="4"><data )" + encoding + "/></layer>");
    run_ok({{"tiled", "--export-map", "tmx", "map.tmx", "saved.tmx"}, folder.path(), no_display});
    run_ok({{"tiled", "--export-map", "json", "map.tmx", "saved.tmj"}, folder.path(), no_display});
    REQUIRE_THAT(read_text(folder / "saved.tmx"), Catch::Contains(encoding.empty() ? "<data>" : encoding + ">"));
    CHECK(wrong_pixels(image_of(load(folder, "[[map]]\nfile = 'saved." + extension + "'\n").maps[0]), wanted) == 0);
}

TEST_CASE("the project picks layers, a layer makes cells solid, and an object gives the start") {
    const ScratchFolder folder;
    const std::string walls =
        R"(<layer name="walls" width="6" height="4" visible="0"><data encoding="csv">0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>)";
    write_map(folder, 16, tileset(folder, 16) + layer(1));
    const Image first_layer = drawn_by_tiled(folder);
    write_map(folder, 16,
              tileset(folder, 16) + layer(1) + layer(2) + walls +
                  R"(<objectgroup><object type="start" x="48" y="32" width="16" height="16"/></objectgroup>)");
    const Assets assets = load(folder, tiled_project + "layers = ['layer1']\nsolid = ['walls']\n[player]\n");
    const Map& map = assets.maps[0];
    CHECK(wrong_pixels(image_of(map), first_layer) == 0);
    for (int cell = 0; cell < 24; ++cell) CHECK(map.tiles[map.cells[cell]].solid == (cell == 1));
    CHECK(assets.player.start == Point{3, 2});
}

TEST_CASE("what would change the picture and is not supported is refused by name") {
    const ScratchFolder folder;
    write_map(folder, 16, tileset(folder, 16) + layer(1), R"(orientation="isometric")");
    CHECK_THAT(refusal(folder, tiled_project), Catch::Contains("isometric"));
    write_map(folder, 16, tileset(folder, 16) + layer(1, 4, R"(parallaxx="0.5")"));
    CHECK_THAT(refusal(folder, tiled_project), Catch::Contains("parallax") && Catch::Contains("layer1"));
    write_map(folder, 16, tileset(folder, 16) + layer(1, 5));
    CHECK_THAT(refusal(folder, tiled_project), Catch::Contains("no such tile"));
}

TEST_CASE("files past the stated limits are refused") {
    const ScratchFolder folder;
    std::string nested = layer(1);
    for (int depth = 0; depth < 100; ++depth) nested.insert(0, "<group>").append("</group>");
    write_map(folder, 16, tileset(folder, 16) + nested);
    CHECK_THAT(refusal(folder, tiled_project), Catch::Contains("64"));
    write_text(folder / "map.tmj", R"({"layers":)" + std::string(100'000, '['));
    CHECK_THAT(refusal(folder, "[[map]]\nfile = 'map.tmj'\n"), Catch::Contains("64"));
    write_map(folder, 16,
              R"(<layer width="90000" height="90000"><data encoding="base64" compression="zlib">AAAA</data></layer>)");
    CHECK_THAT(refusal(folder, tiled_project), Catch::Contains("limit"));
    std::filesystem::resize_file(folder / "map.tmx", 17 << 20);
    CHECK_THAT(refusal(folder, tiled_project), Catch::Contains("limit"));
    write_indexed_png(folder / "huge.png", 5000, 5000, std::vector<std::uint8_t>(5000 * 5000));
    CHECK_THAT(refusal(folder, "[title]\nimage = 'huge.png'\n"), Catch::Contains("5000x5000"));
}

}  // namespace msx2kit::test
