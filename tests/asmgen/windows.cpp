// What a project may say about text and windows, and what it is told when it cannot be done.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "asmgen/tabulate/tabulate.hpp"
#include "game/tables/text_tables.h"
#include "tests/asmgen/loaded.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
namespace {

/// One map of four colours, with a sign.
class SignProject {
public:
    explicit SignProject(const std::string& properties = "<property name='text' value='Hi'/>") {
        std::vector<std::uint8_t> tile(256);
        for (std::size_t at = 0; at < tile.size(); ++at) tile[at] = at % 4;
        write_indexed_png(folder / "tile.png", 16, 16, tile);
        write_text(folder / "main.c", "");
        write_text(folder / "a.tmx",
                   "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                   "<image source='tile.png' width='16' height='16'/></tileset>"
                   "<layer name='g' width='1' height='1'><data encoding='csv'>1</data></layer><objectgroup name='o'>"
                   "<object id='1' type='sign' x='0' y='0' width='16' height='16'><properties>" +
                       properties + "</properties></object></objectgroup></map>");
    }

    asmgen::Assets assets(const std::string& more) const { return load(folder, "[[map]]\nfile = 'a.tmx'\n" + more); }

    std::vector<asmgen::Bytes> strings(const std::string& more) const {
        const asmgen::TableSet tables = asmgen::tabulate(assets(more));
        std::vector<asmgen::Bytes> all;
        for (const asmgen::PlacedTable& placed : tables.tables())
            if (placed.table.label.starts_with("text_string_")) all.push_back(asmgen::bytes_of(placed.table));
        return all;
    }

    ScratchFolder folder;
};

}  // namespace

TEST_CASE("breaks are typed in Tiled as in the project file") {
    const SignProject project(R"(<property name='text' value='a\fa\na\\na\a\'/>)");
    constexpr std::uint8_t a = TEXT_FIRST_CODE, backslash = a + 1, n = a + 2;
    CHECK(project.strings("") == std::vector<asmgen::Bytes>{{a, TEXT_NEXT_PAGE, a, TEXT_NEXT_LINE, a, backslash, n, a,
                                                             backslash, a, backslash, TEXT_END}});
}

TEST_CASE("an object's text has the portrait that it names") {
    const SignProject project("<property name='text' value='a'/><property name='portrait' value='elder'/>");
    const std::string first = "[strings]\na = 'a'\n[[portrait]]\nimage = 'tile.png'\n";
    CHECK(project.strings(first + "[[portrait]]\nname = 'elder'\nimage = 'tile.png'\n") ==
          std::vector<asmgen::Bytes>{{TEXT_FIRST_CODE, TEXT_END}, {TEXT_PORTRAIT, 1, TEXT_FIRST_CODE, TEXT_END}});
    CHECK_THROWS_WITH(project.strings(first),
                      Catch::Contains("names the portrait \"elder\"") && Catch::Contains("tile"));
}

TEST_CASE("only a word in braces is a value") {
    const asmgen::TableSet tables = asmgen::tabulate(
        SignProject().assets("[code]\nsources = ['main.c']\n[strings]\na = '{} {a b} {{Gold}} {gold} {0} {x'\n"));
    std::vector<std::string> values;
    for (const asmgen::Constant& constant : tables.constants())
        if (constant.name.starts_with("value_")) values.push_back(constant.name);
    CHECK(values == std::vector<std::string>{"value_gold", "value_0"});
}

TEST_CASE("a light skin with nothing inside it gets a black inside, white ink, and the palette's free entries") {
    const SignProject project;
    std::vector<std::uint32_t> frame(81, 0xFFDB92FF);
    frame[0] = 0;
    for (int at = 0; at < 25; ++at) frame[(2 + at / 5) * 9 + 2 + at % 5] = 0;
    write_rgba_png(project.folder / "skin.png", 9, 9, frame);
    const asmgen::Assets assets = project.assets("[window]\nskin = 'skin.png'\n");
    const asmgen::Skin& skin = assets.look.skin.value();
    CHECK(skin.border == 3);
    CHECK(std::ranges::count(skin.art.bitmap.pixels, 0) == 1);
    CHECK(skin.art.colours[skin.paper - 1] == asmgen::Colour{});
    CHECK(skin.ink == asmgen::Colour{7, 7, 7});
    CHECK(std::ranges::count(assets.maps[0].palette, asmgen::Colour{7, 6, 4}) == 1);

    write_rgba_png(project.folder / "skin.png", 9, 9, std::vector<std::uint32_t>(81, 0xFFDB92FF));
    CHECK(project.assets("[window]\nskin = 'skin.png'\n").look.skin->ink == asmgen::Colour{});
}

TEST_CASE("a portrait of many colours is reduced to 15") {
    const SignProject project;
    std::vector<std::uint32_t> pixels;
    for (std::uint32_t at = 0; at < 64; ++at) pixels.push_back(at / 8 * 36 << 24 | at % 8 * 36 << 16 | 0xFF);
    write_rgba_png(project.folder / "face.png", 8, 8, pixels);
    const asmgen::Assets assets = project.assets("[[portrait]]\nimage = 'face.png'\n");
    CHECK(assets.look.portraits[0].art.colours.size() == 15);
    // The map leaves 12 entries, and its black is one of the portrait's.
    CHECK(std::ranges::count(assets.look.portraits[0].art.colours, asmgen::Colour{}) == 1);
    CHECK_THAT(fmt::format("{}", fmt::join(assets.notes, "\n")),
               Catch::Contains("face: 64 colours were reduced to 15") && Catch::Contains("2 on a"));
}

TEST_CASE("what windows cannot do is refused with the reason") {
    std::string many = "[strings]\na = '";
    for (int value = 0; value < 49; ++value) many += fmt::format("{{v{}}}", value);
    const auto [keys, reason] = GENERATE_REF(table<std::string, std::string>(
        {{many + "'", "{v48} in the string \"a\" is value 49, and the limit is 48"},
         {"[window]\nskin = 'tile.png'\nscale = 4", "the skin is 64x64, and the limit is 48x48"},
         {"[window]\nskin = 'tile.png'\nborder = 8", "leaves no middle inside a border of 8"},
         {"[window]\nborder = 8", "skin"},
         {"[window]\nblip = 'talk'", "there is no [[sound]] named \"talk\""},
         {"[window]\nname_letters = 'kana'", "the built-in font lacks \"あ\""},
         {"[window]\nname_letters = 'kanji'", "kana"},
         {"[[portrait]]\nimage = 'tile.png'\nscale = 4", "the portrait is 64x64, and the limit is 48x48"}}));
    CHECK_THROWS_WITH(SignProject().strings("[code]\nsources = ['main.c']\n" + keys), Catch::Contains(reason));
}

}  // namespace msx2kit::test
