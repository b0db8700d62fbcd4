// Maps and pictures that have one palette: by palette_of, or because nothing stands against it.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <numeric>

#include "asmgen/tabulate/tabulate.hpp"
#include "asmgen/write/listing.hpp"
#include "tests/asmgen/loaded.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
using namespace asmgen;
namespace {

/// NAME.png is a column of plain tiles in these colours, and NAME.map shows them all in that order.
std::string plain_map(const ScratchFolder& folder, const std::string& name, const std::vector<std::uint32_t>& colours,
                      const std::string& more = "") {
    std::vector<std::uint32_t> pixels;
    std::vector<int> cells(colours.size());
    std::iota(cells.begin(), cells.end(), 0);
    for (const std::uint32_t colour : colours) pixels.insert(pixels.end(), 256, colour << 8 | 0xFF);
    write_rgba_png(folder / (name + ".png"), 16, 16 * static_cast<int>(colours.size()), pixels);
    write_text(folder / (name + ".map"), fmt::format("{} 1\n0\n{}\n", cells.size(), fmt::join(cells, "\n")));
    return fmt::format("[[map]]\nfile = '{0}.map'\ntiles = '{0}.png'\n{1}\n", name, more);
}

std::vector<std::uint32_t> some_colours(std::initializer_list<int> indices) {
    std::vector<std::uint32_t> colours;
    for (const int index : indices) colours.push_back(sixteen_colours()[index]);
    return colours;
}

bool shows_its_art(const ScratchFolder& folder, const auto& asset) {
    return wrong_pixels(image_of(asset), read_image(folder / (asset.name + ".png"))) == 0;
}

const std::vector<std::uint32_t> reds{0x240000, 0x490000, 0x6D0000, 0x920000, 0xB60000,
                                      0xDB0000, 0xFF0000, 0xFF2424, 0xFF4949, 0xFF9292},
    blues{0x000024, 0x000049, 0x00006D, 0x000092, 0x0000B6, 0x0000DB, 0x0000FF, 0x2424FF, 0x4949FF, 0x9292FF};

}  // namespace

TEST_CASE("maps with other parts of one tileset share a palette and their tiles, under the labels of each") {
    const ScratchFolder folder;
    const Assets assets = load(folder, plain_map(folder, "inn", some_colours({7, 1, 2, 3, 4, 5})) +
                                           plain_map(folder, "shop", some_colours({9, 5, 4, 8, 3, 7})));
    CHECK(assets.maps[0].palette == assets.maps[1].palette);
    CHECK((shows_its_art(folder, assets.maps[0]) && shows_its_art(folder, assets.maps[1])));
    const TableSet tables = tabulate(assets);
    const Files binary = write_tables(tables, Syntax::bin), listing = write_tables(tables, Syntax::sjasm);
    CHECK(binary.at("inn_tiles_line_3.bin").size() == 8 * 8);
    CHECK(binary.at("shop_tiles_line_3.bin") == binary.at("inn_tiles_line_3.bin"));
    CHECK(binary.at("shop_tile_index.bin") == std::string{6 * 8, 5 * 8, 4 * 8, 7 * 8, 3 * 8, 0});
    CHECK_THAT(listing.at("inn_tiles.asm"), Catch::Contains("inn_tiles_line_3:\nshop_tiles_line_3:\n"));
    CHECK_THAT(listing.at("asset_tables.h"),
               Catch::Contains("#define shop_palette inn_palette\n#define SHOP_PALETTE_BANK"));
}

TEST_CASE("maps keep their own palettes where one would change a colour on the screen") {
    const ScratchFolder folder;
    const auto [why, one, other] = GENERATE(table<std::string, std::vector<std::uint32_t>, std::vector<std::uint32_t>>(
        {{"too many colours", reds, blues},
         {"the ink", some_colours({1, 2, 7}), some_colours({1, 2, 3})},
         {"the border", some_colours({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}), {0xFFFFFF, 0x490000}}}));
    CAPTURE(why);
    const std::string first = plain_map(folder, "one", one), second = plain_map(folder, "other", other);
    const Assets both = load(folder, first + second);
    CHECK(both.maps[0].palette == load(folder, first).maps[0].palette);
    CHECK(both.maps[1].palette == load(folder, second).maps[0].palette);
}

TEST_CASE("a few maps do not share a palette at the cost of a sprite") {
    const ScratchFolder folder;
    // No palette gives two layers to more than one of these, as any two have two colours in common.
    const std::vector<std::vector<int>> trios{{1, 2, 3}, {1, 2, 4}, {1, 3, 4}, {2, 3, 4}};
    std::string project = "[code]\nsources = ['main.c']\n";
    write_text(folder / "main.c", "");
    for (std::size_t n = 0; n < trios.size(); ++n) {
        std::vector<std::uint8_t> pixels(256);
        std::ranges::copy(trios[n], pixels.begin() + 1);
        write_indexed_png(folder / fmt::format("c{}.png", n), 16, 16, pixels);
        project += plain_map(folder, fmt::format("m{}", n), some_colours({7}), fmt::format("characters = ['c{}']", n)) +
                   fmt::format("[[character]]\nimage = 'c{}.png'\n", n);
    }
    for (const Map& map : load(folder, project).maps) CHECK(map.sheets.at(0)->parts.at(0).size() == 2);
}

TEST_CASE("palette_of gives one palette to a chain of maps and pictures, fitted to all") {
    const ScratchFolder folder;
    plain_map(folder, "sign", {0x00FF00, 0x000000});
    const std::string picture = "[[picture]]\nimage = 'sign.png'\npalette_of = 'blue'\n";
    SECTION("exactly, if they fit") {
        const Assets assets = load(folder, picture + plain_map(folder, "blue", {0x0000FF}, "palette_of = 'red'") +
                                               plain_map(folder, "red", reds, "palette = ['', '', '#FFFF00']"));
        CHECK(assets.maps[0].palette == assets.maps[1].palette);
        CHECK(assets.pictures[0].palette == assets.maps[1].palette);
        CHECK(assets.maps[0].palette[0] == Colour{0, 0, 0});
        CHECK(assets.maps[0].palette[2] == Colour{7, 7, 0});
        CHECK((shows_its_art(folder, assets.maps[0]) && shows_its_art(folder, assets.maps[1])));
        CHECK(shows_its_art(folder, assets.pictures[0]));
        const Files files = write_tables(tabulate(assets), Syntax::bin);
        CHECK(files.at("sign_palette.bin") == files.at("red_palette.bin"));
    }
    SECTION("or else reduced, with colours of each") {
        const std::string project =
            picture + plain_map(folder, "red", reds) + plain_map(folder, "blue", blues, "palette_of = 'red'");
        const Assets assets = load(folder, project);
        const Palette& palette = assets.maps[0].palette;
        CHECK(palette == assets.maps[1].palette);
        CHECK(std::ranges::count(palette, Colour{0, 7, 0}) == 1);
        CHECK(std::ranges::count_if(palette, [](Colour colour) { return colour.red > colour.blue; }) >= 5);
        CHECK(std::ranges::count_if(palette, [](Colour colour) { return colour.red < colour.blue; }) >= 5);
        CHECK(assets.illustrations.size() == 1);
        CHECK_THAT(refusal(folder, project + "reduce = false"), Catch::Contains("22 colours"));
    }
}

TEST_CASE("the indexed art that palette_of names keeps its indices, and other indexed art its colours and ramps") {
    const ScratchFolder folder;
    write_indexed_png(folder / "owner.png", 3, 1, {0, 9, 12});
    write_indexed_png(folder / "same.png", 2, 1, {3, 9});
    write_indexed_png(folder / "other.png", 2, 1, {1, 2}, {0x000000, 0x00FF00, sixteen_colours()[12]});
    const Assets assets = load(folder,
                               "[title]\nimage = 'owner.png'\n[[picture]]\nimage = 'same.png'\npalette_of = 'title'\n"
                               "[[picture]]\nimage = 'other.png'\npalette_of = 'title'\nramps = [[2, 1]]\n");
    CHECK(assets.title->bitmap.pixels == std::vector<std::uint8_t>{0, 9, 12});
    CHECK(assets.pictures[0].bitmap.pixels == std::vector<std::uint8_t>{3, 9});
    const Picture& other = assets.pictures[1];
    CHECK(other.palette == assets.title->palette);
    CHECK(shows_its_art(folder, other));
    CHECK(other.ramps.at(0) == Ramp{12, other.bitmap.pixels[0]});
    CHECK_THAT(assets.notes.at(0), Catch::Contains("other: its colours were numbered afresh"));
}

TEST_CASE("a palette_of that leads nowhere is refused at its line") {
    const ScratchFolder folder;
    const auto refused = [&](const std::string& inn, const std::string& shop, const std::string& more = "") {
        return refusal(folder, plain_map(folder, "inn", reds, inn) + plain_map(folder, "shop", reds, shop) + more);
    };
    using Catch::Contains;
    CHECK_THAT(refused("palette_of = 'shopp'", ""), Contains("toml:4:") && Contains("did you mean \"shop\""));
    CHECK_THAT(refused("palette_of = 'inn'", ""), Contains("itself"));
    CHECK_THAT(refused("palette_of = 'shop'", "palette_of = 'inn'"), Contains(R"("inn" to "shop" to "inn")"));
    CHECK_THAT(refused("palette_of = 'shop'", "", "[[picture]]\nimage = 'shop.png'"),
               Contains("both a map and a picture"));
    CHECK_THAT(refused("palette = ['#000000']", "palette_of = 'inn'\npalette = ['#FFFFFF']"), Contains("entry 0"));
}

}  // namespace msx2kit::test
