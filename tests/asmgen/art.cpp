// Images in, palettes and sprites out.
#include <fmt/core.h>

#include <bit>
#include <catch2/catch.hpp>

#include "asmgen/fit/sprite_colours.hpp"
#include "tests/asmgen/loaded.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
using namespace asmgen;
namespace {

const std::string title_project = "[title]\nimage = 'art.png'\n";
const std::string text_map_project = "[[map]]\nfile = 'field.map'\ntiles = 'art.png'\n";

void write_gradient(const ScratchFolder& folder) {
    std::vector<std::uint32_t> pixels(64 * 64);
    for (std::uint32_t at = 0; at < pixels.size(); ++at)
        pixels[at] = (at % 64 * 4) << 24 | (at / 64 * 4) << 16 | 0x40FF;
    write_rgba_png(folder / "art.png", 64, 64, pixels);
}

}  // namespace

TEST_CASE("PNGs of every colour type and depth give the same picture, interlaced or not") {
    const auto [type, depth] = GENERATE(table<int, int>(
        {{0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}}));
    const std::string interlace = GENERATE("None", "PNG");
    const ScratchFolder folder;
    write_indexed_png(folder / "plain.png", 13, 9, Dice(1).bytes(13 * 9, 4), {0x000000, 0x555555, 0xAAAAAA, 0xFFFFFF});
    run_ok({{"convert", "plain.png", "-interlace", interlace, "-define", fmt::format("png:color-type={}", type),
             "-define", fmt::format("png:bit-depth={}", depth), "art.png"},
            folder.path()});
    const std::string header = read_text(folder / "art.png");
    REQUIRE(header[24] == depth);
    REQUIRE(header[25] == type);
    CHECK(wrong_pixels(image_of(load(folder, title_project).title.value_or(Picture{})),
                       read_image(folder / "plain.png")) == 0);
}

TEST_CASE("indexed art keeps its indices, equal entries too") {
    const ScratchFolder folder;
    const std::vector<std::uint8_t> indices{9, 3, 15, 4};
    std::vector<std::uint32_t> colours = sixteen_colours();
    colours[4] = colours[3];
    write_indexed_png(folder / "art.png", 4, 1, indices, colours);
    CHECK(load(folder, title_project).title.value_or(Picture{}).bitmap.pixels == indices);
}

TEST_CASE("transparency comes from alpha, from tRNS or from a colour key") {
    const ScratchFolder folder;
    std::string key;
    SECTION("alpha") {
        write_rgba_png(folder / "art.png", 2, 1, {0xFF00FF00, 0xFFFFFFFF});
    }
    SECTION("tRNS") {
        write_indexed_png(folder / "art.png", 2, 1, {2, 1}, {0x000000, 0xFFFFFF, 0xFF00FF}, 2);
    }
    SECTION("key") {
        write_rgba_png(folder / "art.png", 2, 1, {0xFF00FFFF, 0xFFFFFFFF});
        key = "transparent = '#FF00FF'\n";
    }
    const Picture title = load(folder, title_project + key).title.value_or(Picture{});
    CHECK(title.bitmap.pixels.at(0) == 0);
    CHECK(title.palette[0] == Colour{0, 0, 0});
    CHECK(title.palette[title.bitmap.pixels[1]] == Colour{7, 7, 7});
}

TEST_CASE("too many colours are reduced, with a note, a picture and the fixed entries kept") {
    const ScratchFolder folder;
    write_gradient(folder);
    const Assets assets = load(folder, title_project + "palette = ['#000000', '', '#FFFFFF']\n");
    const Picture title = assets.title.value_or(Picture{});
    CHECK(title.palette[2] == Colour{7, 7, 7});
    CHECK_THAT(assets.notes.at(0), Catch::Contains("reduced"));
    CHECK(assets.illustrations.size() == 1);
    const Image shown = image_of(title), wanted = read_image(folder / "art.png");
    int error = 0;
    for (std::size_t at = 0; at < shown.pixels.size(); ++at)
        error += std::abs(shown.pixels[at].red - wanted.pixels[at].red) +
                 std::abs(shown.pixels[at].green - wanted.pixels[at].green);
    // An even grid of 4x4 colours would be 16 off in each channel.
    CHECK(error / (2 * 64 * 64) < 26);
    CHECK(load(folder, title_project + "dither = true\n").title.value_or(Picture{}).bitmap.pixels !=
          load(folder, title_project).title.value_or(Picture{}).bitmap.pixels);
}

TEST_CASE("ramps may name colours") {
    const ScratchFolder folder;
    write_rgba_png(folder / "art.png", 2, 1, {0x000000FF, 0xFFFF00FF});
    const Picture title = load(folder, title_project + "ramps = [['#0000FF', '#FFFF00']]\n").title.value_or(Picture{});
    CHECK(title.palette[title.ramps.at(0).at(0)] == Colour{0, 0, 7});
    CHECK(title.ramps[0].at(1) == title.bitmap.pixels[1]);
}

TEST_CASE("tiles of doubled pixels are shrunk, and other large tiles are cut in four") {
    const ScratchFolder folder;
    write_text(folder / "field.map", "1 2\n0\n0 0\n");
    write_indexed_png(folder / "small.png", 16, 16, Dice(1).bytes(256, 16));
    run_ok({{"convert", "small.png", "-scale", "200%", "art.png"}, folder.path()});
    const Assets shrunk = load(folder, text_map_project + "tile_size = 32\n");
    CHECK(wrong_pixels(crop(image_of(shrunk.maps[0]), {16, 0, 16, 16}), read_image(folder / "small.png")) == 0);
    CHECK_THAT(shrunk.notes.at(0), Catch::Contains("shrunk"));

    write_indexed_png(folder / "art.png", 32, 32, Dice(1).bytes(1024, 16));
    const Map cut = load(folder, text_map_project + "tile_size = 32\n").maps[0];
    CHECK(wrong_pixels(crop(image_of(cut), {32, 0, 32, 32}), read_image(folder / "art.png")) == 0);
}

TEST_CASE("a line's colours take the fewest sprites, by the OR of those that overlap") {
    const auto layers = [](std::initializer_list<int> colours) {
        unsigned set = 0;
        for (const int colour : colours) set |= 1U << colour;
        return std::popcount(fewest_layers(set));
    };
    CHECK(layers({5}) == 1);
    CHECK(layers({1, 2, 3}) == 2);
    CHECK(layers({1, 2, 4}) == 3);
    CHECK(layers({1, 2, 3, 4, 5, 6, 7}) == 3);
}

TEST_CASE("a character's layers give back its pixels, and one over its limit is refused with its lines marked") {
    const ScratchFolder folder;
    write_text(folder / "field.map", "1 1\n0\n0\n");
    write_indexed_png(folder / "art.png", 16, 16, Dice(1).bytes(256, 16));
    const std::vector<std::uint8_t> pixels = Dice(2).bytes(256, 8);
    write_indexed_png(folder / "hero.png", 16, 16, pixels);
    const std::string project = text_map_project + "[player]\nimage = 'hero.png'\nmax_sprites = ";
    const SpriteFrame frame = load(folder, project + "3").maps[0].sheets.at(0)->parts.at(0);
    std::vector<std::uint8_t> shown(256);
    for (const SpriteLayer& layer : frame)
        for (int at = 0; at < 256; ++at)
            shown[at] |= layer.rows[at / 16] << at % 16 & 0x8000 ? layer.colours[at / 16] & 15 : 0;
    CHECK(shown == pixels);

    write_text(folder / "msx2kit.toml", project + "2\nreduce = false");
    CHECK_THAT(msx2kit_fails({"gen", folder.path().string()}),
               Catch::Contains("needs 3 sprites, and max_sprites is 2"));
    CHECK(std::filesystem::exists(folder / "out/player_lines.png"));
}

TEST_CASE("too many tiles, in all or in one place, are refused with the count and a picture") {
    const ScratchFolder folder;
    write_indexed_png(folder / "art.png", 16, 16 * 2100, Dice(1).bytes(256 * 2100, 16));
    const auto write_map = [&](int columns, const auto& tile_at, const std::string& more = "") {
        std::string map = fmt::format("14 {}\n0\n", columns);
        for (int cell = 0; cell < 14 * columns; ++cell)
            map += fmt::format("{}{}", tile_at(cell % columns, cell / columns), (cell + 1) % columns ? ' ' : '\n');
        write_text(folder / "field.map", map);
        write_text(folder / "msx2kit.toml", text_map_project + more);
        std::filesystem::remove(folder / "out/field_tiles.png");
    };
    const auto check_refusal = [&](const char* message) {
        CHECK_THAT(msx2kit_fails({"gen", folder.path().string()}), Catch::Contains(message));
        CHECK(std::filesystem::exists(folder / "out/field_tiles.png"));
    };
    // 100 tiles from column 0 on, and a crowd of others from column 40 on.
    const auto with_crowd = [](int crowd) {
        return [=](int column, int row) {
            return column < 10 ? column * 10 + row % 10 : column < 40 ? 100 : 100 + ((column - 40) * 14 + row) % crowd;
        };
    };
    write_map(58, with_crowd(200));
    msx2kit_ok({"gen", folder.path().string()});
    write_map(58, with_crowd(201));
    check_refusal("hold 201 different tiles, and on a map of over 256 (this has 301) the limit is 200");
    write_map(54, with_crowd(200), "edge = 'clamp'\n");
    msx2kit_ok({"gen", folder.path().string()});
    write_map(54, with_crowd(200), "edge = 'wrap'\n");
    check_refusal("the 18x14 cells from column 40, row 0 hold 236 different tiles");
    write_map(210, [](int column, int row) { return column * 10 + row % 10; });
    check_refusal("the map has 2100 different tiles of 16x16, and the limit is 2048");
}

TEST_CASE("a text map is read the same however it was saved") {
    const ScratchFolder folder;
    write_indexed_png(folder / "art.png", 64, 16, Dice(1).bytes(1024, 16));
    write_text(folder / "field.map", "2 4\n0\n0123\n3210\n");
    const Image clean = image_of(load(folder, text_map_project).maps[0]);
    CHECK(wrong_pixels(crop(clean, {0, 0, 64, 16}), read_image(folder / "art.png")) == 0);
    write_text(folder / "地図 1/field.map",
               GENERATE("\xEF\xBB\xBF"
                        "2 4\r\n0\r\n\r\n0123  \r\n3210",
                        "2 4\n0123\n3210\n\n", "2,4,,\n0,,,\n0,1,2,3\n3,2,1,0\n", "2\t4\n0\t1\t2\t3\n3 2  1 0\n"));
    const std::string project = "\xEF\xBB\xBF[[map]]\r\nfile = '地図 1\\field.map'  \r\n\r\ntiles = 'art.png'\r\n";
    CHECK(wrong_pixels(image_of(load(folder, project).maps[0]), clean) == 0);
}

}  // namespace msx2kit::test
