// Font files, held against glyphs that are drawn here by hand.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "asmgen/tabulate/tabulate.hpp"
#include "asmgen/text/font_file.hpp"
#include "tests/asmgen/loaded.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test {
namespace {

using Catch::Contains;

class FontProject {
public:
    FontProject() { write_indexed_png(folder / "title.png", 2, 1, {0, 1}); }

    /// The glyphs side by side, a row of '#' and '.' a line, with '|' after each; '?' for one that the font lacks.
    std::string sketch(const std::string& keys, const std::u32string& text) const {
        const asmgen::Glyphs glyphs =
            asmgen::read_font(*load(folder, project(keys)).font, {text.begin(), text.end()}, {});
        std::string rows;
        for (int y = -2; y < 0; ++y, rows += '\n') {
            for (const char32_t character : text) {
                const auto found = glyphs.find(character);
                for (int x = 0; found != glyphs.end() && x < found->second.width; ++x)
                    rows += std::ranges::count(found->second.ink, asmgen::Point{x, y}) != 0 ? '#' : '.';
                rows += found != glyphs.end() ? "|" : "?|";
            }
        }
        return rows;
    }

    std::string build(const std::string& keys, const std::string& text = "A") const {
        try {
            asmgen::tabulate(load(folder, project(keys) + "\n[strings]\na = '" + text + "'"));
            return "built";
        } catch (const Error& error) {
            return error.what();
        }
    }

    /// '#' is ink, '.' paper, '+' a shadow and 'm' magenta. Colours are 0xRRGGBBAA.
    void draw(const std::vector<std::string>& rows, std::uint32_t ink = 0xFFFFFFFF, std::uint32_t paper = 0x000000FF,
              std::uint32_t shadow = 0x404040FF) const {
        std::vector<std::uint32_t> pixels;
        for (const std::string& row : rows)
            for (const char dot : row)
                pixels.push_back(dot == '#' ? ink : dot == '.' ? paper : dot == '+' ? shadow : 0xFF00FFFF);
        write_rgba_png(folder / "font", static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), pixels);
    }

    struct Block {
        int code, width, height;
    };

    /// Each glyph is a solid block.
    void write_bdf(const std::string& registry, const std::string& encoding, const std::vector<Block>& blocks) const {
        std::string file = fmt::format(
            "STARTFONT 2.1\nFONT blocks\nSIZE 8 72 72\nFONTBOUNDINGBOX 40 20 0 0\nSTARTPROPERTIES 5\nPIXEL_SIZE 8\n"
            "FONT_ASCENT 8\nFONT_DESCENT 0\nCHARSET_REGISTRY \"{}\"\nCHARSET_ENCODING \"{}\"\nENDPROPERTIES\nCHARS "
            "{}\n",
            registry, encoding, blocks.size());
        for (const auto [code, width, height] : blocks) {
            file += fmt::format("STARTCHAR c{0}\nENCODING {0}\nSWIDTH 500 0\nDWIDTH {1} 0\nBBX {1} {2} 0 0\nBITMAP\n",
                                code, width, height);
            for (int row = 0; row < height; ++row) file += std::string((width + 7) / 8 * 2, 'F') + '\n';
            file += "ENDCHAR\n";
        }
        write_text(folder / "font", file + "ENDFONT\n");
    }

    ScratchFolder folder;

private:
    static std::string project(const std::string& keys) {
        return "[title]\nimage = 'title.png'\n[[picture]]\nimage = 'title.png'\nname = 'p'\n[font]\nfile = 'font'\n" +
               keys;
    }
};

}  // namespace

TEST_CASE("a grid's letters are told from its paper and their shadows, in any colours") {
    const auto [ink, paper, shadow] = GENERATE(table<std::uint32_t, std::uint32_t, std::uint32_t>({
        {0xFFFFFFFF, 0x000000FF, 0x404040FF},
        {0x071821FF, 0xE0F8CFFF, 0x86C06CFF},
        {0xFFFF00FF, 0x00000000, 0x000000FF},
        {0x000000FF, 0x00000000, 0x00000000},
        {0xFFFFFFFF, 0xFF00FFFF, 0x000000FF},
    }));
    const FontProject project;
    project.draw({"....#+...##.", "....##+..#+."}, ink, paper, shadow);
    CHECK(project.sketch("cell = [4, 2]", U"\"! #") == ".##.|#...|....|?|\n.#..|##..|....|?|\n");
}

TEST_CASE("a grid's characters are listed by rows or run on") {
    const FontProject project;
    project.draw({"#...#.", "...##.", "##....", "#...#."});
    CHECK(project.sketch("cell = [3, 2]\ncharacters = 'あBé'", U"éあB") == "##.|#..|.#.|\n#..|...|##.|\n");
    const std::string rows = GENERATE("['A', 'BC']", "'''\nA\nBC\n'''");
    CHECK(project.sketch("cell = [3, 2]\ncharacters = " + rows, U"CB A") == "...|##.|...|#..|\n.#.|#..|...|...|\n");
    CHECK_THAT(project.build("cell = [3, 2]\ncharacters = ['A', 'B', 'C']"), Contains("has 4 cells in rows of 2"));
    CHECK_THAT(project.build("cell = [3, 2]"), Contains("not in the order of ASCII"));
    CHECK_THAT(project.build("cell = [4, 2]"), Contains("is 6x4, which is no whole number of 4x2 cells"));
    CHECK_THAT(project.build(""), Contains("add cell"));
}

TEST_CASE("a grid may start at code 0") {
    std::vector<std::string> rows(2, std::string(256, '.'));
    rows[0][2 * 1] = rows[0][2 * '!'] = rows[1][2 * 'A' + 1] = '#';
    const FontProject project;
    project.draw(rows);
    CHECK(project.sketch("cell = [2, 2]", U"A!") == "..|#.|\n.#|..|\n");
}

TEST_CASE("a grid's widths come from magenta columns or from the ink, and its ink can be named") {
    const FontProject project;
    project.draw({"..mm#.mm.##.", "..mm#.mm.#+."});
    CHECK(project.sketch("cell = [4, 2]", U" !\"") == "..|#.|.##.|\n..|#.|.#..|\n");
    project.draw({".....#...##.", ".....#...#+."});
    CHECK(project.sketch("cell = [4, 2]\nproportional = true", U" !\"") == "..|#.|##.|\n..|#.|#..|\n");
    CHECK(project.sketch("cell = [4, 2]\nink = '#404040'\ncharacters = 'abc'", U"c") == "....|\n..#.|\n");
}

TEST_CASE("a bitmap font from before Unicode gives the characters of its encoding") {
    const auto [registry, encoding, code, character] = GENERATE(table<std::string, std::string, int, char32_t>({
        {"ISO8859", "2", 0xB3, U'ł'},
        {"KOI8", "R", 0xD6, U'ж'},
        {"microsoft", "cp1251", 0xE6, U'ж'},
        {"ibm", "cp437", 0x82, U'é'},
        {"JISX0201.1976", "0", 0xB1, U'ｱ'},
        {"JISX0208.1983", "0", 0x2422, U'あ'},
        {"JISX0208.1990", "0", 0x2341, U'A'},
        {"GB2312.1980", "0", 0x3021, U'啊'},
        {"KSC5601.1987", "0", 0x3021, U'가'},
        {"Big5", "0", 0xA440, U'一'},
        {"Misc", "FontSpecific", 0x41, U'A'},
    }));
    const FontProject project;
    project.write_bdf(registry, encoding, {{code - 1, 1, 1}, {code, 3, 1}, {code + 1, 2, 2}});
    CHECK(project.sketch("", {character, U'☃'}) == "...|?|\n###|?|\n");
}

TEST_CASE("a BDF file may be two fonts joined") {
    const FontProject project;
    project.write_bdf("ISO8859", "1", {{'A', 1, 2}});
    const std::string latin = read_text(project.folder / "font");
    project.write_bdf("JISX0208.1983", "0", {{0x2341, 4, 2}, {0x2422, 3, 1}});
    const std::string kanji = read_text(project.folder / "font");
    write_text(project.folder / "font", GENERATE(false, true) ? latin + kanji : kanji + latin);
    CHECK(project.sketch("", U"Aあ") == "#|...|\n#|###|\n");
}

TEST_CASE("a glyph that is too wide or too high matters only if a string prints it") {
    const FontProject project;
    project.write_bdf("ISO10646", "1", {{'A', 6, 8}, {'|', 40, 2}, {'}', 4, 20}});
    CHECK(project.build("", "A") == "built");
    CHECK_THAT(project.build("", "A|"), Contains("\"|\" (U+007C) 40 pixels wide, and the limit is 32"));
    CHECK_THAT(project.build("", "A}"), Contains("20 pixels high"));
}

}  // namespace msx2kit::test
