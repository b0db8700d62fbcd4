// Tile animations and cycles, as palette entries.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <set>

#include "asmgen/fit/motions.hpp"
#include "tests/asmgen/tiled_files.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
using namespace asmgen;
namespace {

const std::string sea = "[[map]]\nfile = 'map.tmx'\nedge = 'wrap'\n";

Image image_at(Map map, int ms) {
    for (const auto& [entry, motion] : map.moving)
        map.palette[*entry] = step_at(motion, ms).colour.value_or(map.palette[map.border]);
    return image_of(map);
}

std::string animated(int tile, const std::vector<std::pair<int, int>>& frames) {
    std::string text = fmt::format("<tile id='{}'><animation>", tile);
    for (const auto& [frame, ms] : frames) text += fmt::format("<frame tileid='{}' duration='{}'/>", frame, ms);
    return text + "</animation></tile>";
}

/// Tiles 0 to 2 are entries 1 and 2 at random, 3 and 4 have holes, and 5 is still. The hero has entries 1 and 2 too.
void write_sea(const ScratchFolder& folder) {
    const std::string tileset =
        plain_tileset(folder, animated(0, {{0, 100}, {1, 250}, {2, 50}}) + animated(3, {{3, 300}, {4, 300}}));
    std::vector<std::uint8_t> pixels;
    Dice dice(1);
    for (int at = 0; at < 256 * 10; ++at) {
        const int tile = at / 256;
        pixels.push_back(tile < 3         ? dice.between(1, 2)
                         : tile > 4       ? dice.between(1, 4)
                         : at % 256 < 255 ? 15
                         : tile == 3      ? 15
                                          : 8);
    }
    write_indexed_png(folder / "tiles.png", 16, 160, pixels, sixteen_colours(), 15);
    write_tiled_map(folder / "map.tmx", 3, 2,
                    tileset + "<layer width='3' height='2'><data encoding='csv'>1,2147483649,1,6,6,1</data></layer>" +
                        sketched_layer("top", {"3..", "..."}));
    std::vector<std::uint8_t> hero(256, 1);
    hero[0] = 0, hero[20] = 2;
    write_indexed_png(folder / "hero.png", 16, 16, hero);
}

/// The entries that its sprites show, once they are ORed.
std::set<int> entries_of(const Sheet& sheet) {
    std::set<int> entries;
    for (int dot = 0; dot < 256; ++dot) {
        std::optional<int> entry;
        for (const SpriteLayer& layer : sheet.parts[0])
            if (layer.rows[dot / 16] >> dot % 16 & 1) entry = entry.value_or(0) | (layer.colours[dot / 16] & 15);
        if (entry) entries.insert(*entry);
    }
    return entries;
}

void check_that_only_tiles_move(const Map& map) {
    const std::set<int> heros = entries_of(*map.sheets.at(0));
    CHECK(heros.size() == 2);
    for (const MovingEntry& moving : map.moving) CHECK((!heros.contains(*moving.entry) && moving.entry != map.border));
}

}  // namespace

TEST_CASE("with entries enough, tile animations show what Tiled draws at every moment") {
    const ScratchFolder folder;
    write_sea(folder);
    const Assets assets = load(folder, sea + "animate = 10\n[player]\nimage = 'hero.png'\n");
    const Map& map = assets.maps[0];
    CHECK(map.moving.size() == 7);  // the 2^3 - 2 of the sea, and the pixel on top
    CHECK_THAT(assets.notes.at(0), Catch::Contains("exactly"));
    check_that_only_tiles_move(map);
    for (const int ms : {20, 120, 320, 370, 420, 620, 1170}) {
        run_tiled(folder, {"tmxrasterizer", "--advance-animations", std::to_string(ms), "map.tmx", "tiled.png"});
        CHECK(wrong_pixels(image_at(map, ms), read_image(folder / "tiled.png")) == 0);
    }
}

TEST_CASE("with too few entries no still pixel moves, and the report has the figures") {
    const ScratchFolder folder;
    write_sea(folder);
    const Map exact = load(folder, sea + "animate = 10\n").maps[0];
    const Assets assets = load(folder, sea + "animate = 3\n[player]\nimage = 'hero.png'\n");
    CHECK(assets.maps[0].moving.size() == 3);
    CHECK_THAT(assets.notes.at(0), Catch::Contains("through 3") && Catch::Contains("need 7"));
    check_that_only_tiles_move(assets.maps[0]);
    Image still = image_at(exact, 0);
    for (int ms = 0; ms < 1200; ms += 50) {
        const Image then = image_at(exact, ms);
        for (std::size_t at = 0; at < still.pixels.size(); ++at)
            if (then.pixels[at] != still.pixels[at]) still.pixels[at] = {};
    }
    for (const int ms : {0, 100, 350}) CHECK(wrong_pixels(image_at(assets.maps[0], ms), still) == 0);
    CHECK(wrong_pixels(image_at(assets.maps[0], 0), image_at(assets.maps[0], 100)) > 200);
}

TEST_CASE("without the key the report says that animated tiles are still, and names it") {
    const ScratchFolder folder;
    write_sea(folder);
    CHECK_THAT(report_of(folder, sea), Catch::Contains("stand still") && Catch::Contains("animate = "));
    CHECK(load(folder, sea).maps[0].moving.empty());
    CHECK(report_of(folder, sea + "animate = 0\n").empty());
    CHECK_THAT(refusal(folder, sea + "animate = 15\n"), Catch::Contains("14"));
}

TEST_CASE("art that uses every index gives up its numbering, and maps that share a palette each move by themselves") {
    const ScratchFolder folder;
    const std::string tileset =
        plain_tileset(folder, animated(0, {{0, 100}, {1, 100}}) + animated(2, {{2, 70}, {1, 70}}));
    std::vector<std::uint8_t> pixels = Dice(1).bytes(16 * 160, 16);
    for (int at = 0; at < 3 * 256; ++at) pixels[at] = at / 256 + 1;
    std::vector<std::uint32_t> colours = sixteen_colours();
    colours[15] = colours[14];
    write_indexed_png(folder / "tiles.png", 16, 160, pixels, colours);
    write_tiled_map(folder / "map.tmx", 2, 1, tileset + sketched_layer("all", {"05"}));
    write_tiled_map(folder / "b.tmx", 2, 1, tileset + sketched_layer("all", {"25"}));
    const Assets assets = load(folder, sea + "animate = 1\n[[map]]\nfile = 'b.tmx'\nanimate = 4\npalette_of = 'map'\n");
    for (const int ms : {10, 80, 110}) {
        for (const Map& map : assets.maps) {
            run_tiled(folder,
                      {"tmxrasterizer", "--advance-animations", std::to_string(ms), map.name + ".tmx", "tiled.png"});
            CHECK(wrong_pixels(image_at(map, ms), read_image(folder / "tiled.png")) == 0);
        }
    }
}

TEST_CASE("cycle passes each colour on to the next entry, in tiles alone") {
    const ScratchFolder folder;
    write_sea(folder);
    write_tiled_map(folder / "map.tmx", 4, 1, plain_tileset(folder) + sketched_layer("all", {"0123"}));
    const std::string hero = "[player]\nimage = 'hero.png'\n";
    std::string keys = "cycle = [1, 2, 3]\n";
    int ms = 200;
    SECTION("indexed art") {}
    SECTION("with a time") {
        keys = "cycle = [{ entries = [1, 2, 3], ms = 70 }, [8, 9]]\n", ms = 70;
    }
    SECTION("under a second tileset") {
        std::vector<std::uint32_t> colours = sixteen_colours();
        if (GENERATE(true, false)) {
            colours[0] = 0xFF00FF;
            write_indexed_png(folder / "top.png", 16, 16, std::vector<std::uint8_t>(256, 2), colours, 7);
        } else {
            write_rgba_png(folder / "top.png", 16, 16, std::vector(256, colours[2] << 8 | 255));
        }
        write_tiled_map(folder / "map.tmx", 4, 1,
                        plain_tileset(folder) +
                            "<tileset firstgid='50' name='top' tilewidth='16' tileheight='16'><image source='top.png'/>"
                            "</tileset><layer width='4' height='1'><data encoding='csv'>1,50,3,4</data></layer>");
    }
    SECTION("art without indices") {
        std::vector<std::uint32_t> pixels;
        for (int tile = 0; tile < 10; ++tile) pixels.insert(pixels.end(), 256, sixteen_colours()[tile + 1] << 8 | 255);
        write_rgba_png(folder / "tiles.png", 16, 160, pixels);
        CHECK_THAT(refusal(folder, sea + keys), Catch::Contains("not indexed") && Catch::Contains("palette"));
        keys += "palette = ['', '#2B335F', '#7E2072', '#19959C']\n";
    }
    const Map map = load(folder, sea + keys + hero).maps[0];
    check_that_only_tiles_move(map);
    const auto entries_shown = [&](int moment) {
        std::string entries;
        for (int cell = 0; cell < 4; ++cell) {
            const Colour shown = nearest_colour(image_at(map, moment).at(16 * cell, 0));
            for (int entry = 0; entry < 16; ++entry)
                if (nearest_colour(opaque(sixteen_colours()[entry])) == shown) entries += std::to_string(entry);
        }
        return entries;
    };
    CHECK(entries_shown(ms - 1) == "1234");
    CHECK(entries_shown(ms) == "3124");
    CHECK(entries_shown(2 * ms) == "2314");
    CHECK(entries_shown(3 * ms) == "1234");
    CHECK_THAT(refusal(folder, sea + "cycle = [[1, 2], [2, 3]]\n"), Catch::Contains("entry 2 twice"));
    CHECK_THAT(refusal(folder, sea + "cycle = [1]\n"), Catch::Contains("two entries or more"));
}

}  // namespace msx2kit::test
