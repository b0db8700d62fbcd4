// Text on the screen, held against pixels that are drawn here: by hand, by a rule, or by ImageMagick.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <set>

#include "asmgen/read/png.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

/// Rows of '#' for ink and '.' for paper.
using Sketch = std::vector<std::string>;
using Lines = std::vector<std::u32string>;

struct TextArea {
    int x, y, width, height;  // in a frame
};
constexpr int plain_left = 32, plain_top = 24;
constexpr TextArea whole_plain_screen{plain_left, plain_top, 256, 192};
constexpr TextArea plain_window{plain_left + 24, plain_top + 128, 208, 48};
constexpr TextArea map_window{40 + 16, 24 + 128, 208, 48};

Sketch blank_sketch(const TextArea& area) {
    return {static_cast<std::size_t>(area.height), std::string(area.width, '.')};
}

void paste(Sketch& onto, int x, int y, const Sketch& part) {
    for (const std::string& row : part) onto.at(y++).replace(x, row.size(), row);
}

std::string printed(const Sketch& sketch) {
    return fmt::format("\n{}\n", fmt::join(sketch, "\n"));
}

/// A game whose game_start makes `calls`, in white on black.
class Reader {
public:
    Reader(const std::string& calls, const std::string& more, bool on_z80, const std::string& font = "") {
        MapCase({}).write(folder_.path(), "[code]\nsources = ['main.c']\n" + more);
        write_text(folder_ / "font.bdf", font);
        write_text(folder_ / "main.c",
                   "#include \"assets.h\"\n#include \"msx2kit.h\"\n"
                   "void game_start(void) { text_colors(7, 0); " +
                       calls + " game_wait_for_space(); }\n");
        machine_ = start_game(folder_.path(), on_z80);
        hold(0, 300);
    }

    void turn_page() { hold(sim::key::space, 2), hold(0, 90); }
    void press(std::initializer_list<sim::Keys> keys, int frames = 2) {
        for (const sim::Keys key : keys) hold(key, frames), hold(0, 40);
    }

    std::string read(const TextArea& area) const {
        Sketch sketch = blank_sketch(area);
        for (int y = 0; y < area.height; ++y) {
            for (int x = 0; x < area.width; ++x) {
                const vdp::Colour colour =
                    machine_->vdp().frame().pixels[(area.y + y) * vdp::Frame::width + area.x + x];
                sketch[y][x] = colour == shown_colour(7) ? '#' : colour == shown_colour(0) ? '.' : '?';
            }
        }
        return printed(sketch);
    }

private:
    void hold(sim::Keys keys, int frames) {
        while (frames-- > 0) machine_->run_frame(keys);
    }

    ScratchFolder folder_;
    std::unique_ptr<sim::Machine> machine_;
};

/// Every character is a pattern of its own, with a full first column. Latin ones are 8 wide, so 26 fill a line.
struct PatternFont {
    int height, wide;  // the width of all others

    Sketch glyph(char32_t character) const {
        const int width = character < 0x2000 ? 8 : wide;
        Sketch sketch(height, std::string(width, '.'));
        std::uint32_t noise = character;
        for (int y = 0; y < height && character != U' '; ++y) {
            for (int x = 0; x < width; ++x) {
                noise = (noise ^ noise >> 15) * 0x2C1B3C6D + 1;
                if (x == 0 || noise >> 31 != 0) sketch[y][x] = '#';
            }
        }
        return sketch;
    }

    std::string bdf(std::u32string_view text) const {
        const std::set<char32_t> characters(text.begin(), text.end());
        std::string file = fmt::format(
            "STARTFONT 2.1\nFONT patterns\nSIZE {0} 72 72\nFONTBOUNDINGBOX {1} {0} 0 0\nSTARTPROPERTIES 5\n"
            "PIXEL_SIZE {0}\nFONT_ASCENT {0}\nFONT_DESCENT 0\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\n"
            "ENDPROPERTIES\nCHARS {2}\n",
            height, wide, characters.size());
        for (const char32_t character : characters) {
            const Sketch sketch = glyph(character);
            file += fmt::format("STARTCHAR c{0}\nENCODING {0}\nSWIDTH 500 0\nDWIDTH {1} 0\nBBX {1} {2} 0 0\nBITMAP\n",
                                std::uint32_t{character}, sketch[0].size(), height);
            for (const std::string& row : sketch) {
                unsigned bits = 0;
                for (std::size_t x = 0; x < row.size(); ++x) bits |= row[x] == '#' ? 0x8000U >> x : 0;
                file += row.size() > 8 ? fmt::format("{:04X}\n", bits) : fmt::format("{:02X}\n", bits >> 8);
            }
            file += "ENDCHAR\n";
        }
        return file + "ENDFONT\n";
    }

    std::string page(const Lines& lines, int spacing, const TextArea& area = plain_window) const {
        Sketch sketch = blank_sketch(area);
        for (int line = 0; line < std::ssize(lines); ++line) {
            int x = 0;
            for (const char32_t character : lines[line]) {
                paste(sketch, x, line * spacing, glyph(character));
                x += static_cast<int>(glyph(character)[0].size());
            }
        }
        return printed(sketch);
    }
};

std::string toml_entry(std::string_view name, std::u32string_view text) {
    std::string entry = fmt::format("{} = \"", name);
    for (const char32_t character : text) entry += fmt::format("\\u{:04X}", std::uint32_t{character});
    return entry + "\"\n";
}

const std::string with_font = "[font]\nfile = 'font.bdf'\n[strings]\n";

}  // namespace

TEST_CASE("the built-in font's letters, accents and digits are these pixels") {
    Reader reader(
        "screen_print(3, 5, STRING_A); screen_print_number(100, 30, 407);"
        "screen_print_ascii(243, 180, \"T\\200HH\");",
        "[strings]\na = \"Hi, \\u00C9g e\\u0301!\\nT\"\n", GENERATE(false, true));
    Sketch wanted = blank_sketch(whole_plain_screen);
    paste(wanted, 3, 5,
          {"..................#..................",  //
           ".................#...................",  //
           "................................#....",  //
           "#...#.#........#####...........#...#.",  //
           "#...#..........#...................#.",  //
           "#...#.#........#......###......##..#.",  //
           "#####.#........####..#..#.....#..#.#.",  //
           "#...#.#........#.....#..#.....####.#.",  //
           "#...#.#........#.....#..#.....#......",  //
           "#...#.#..#.....#####..###......###.#.",  //
           "........#...............#............",  //
           "......................##............."});
    paste(wanted, 3, 20, {"#####", "..#..", "..#..", "..#..", "..#..", "..#..", "..#.."});
    paste(wanted, 100, 33,
          {"...#...###..#####",  //
           "..##..#...#.....#",  //
           ".#.#..#...#....#.",  //
           "#..#..#.#.#....#.",  //
           "#####.#...#...#..",  //
           "...#..#...#...#..",  //
           "...#...###....#.."});
    // A box stands for what is not ASCII, and the screen's side cuts the line off.
    paste(wanted, 243, 183,
          {"#####.####.#.",  //
           "..#...#..#.#.",  //
           "..#...#..#.#.",  //
           "..#...#..#.##",  //
           "..#...#..#.#.",  //
           "..#...#..#.#.",  //
           "..#...####.#."});
    CHECK(reader.read(whole_plain_screen) == printed(wanted));
}

TEST_CASE("a window breaks lines at spaces and dashes, and shows four a page") {
    const PatternFont font{8, 8};
    const std::u32string text =
        U"This line has just 26 of'm and this one stops short, as twenty-seven would not fit on the line.\n"
        U"abcdefghijklmnopqrstuvwxyz0123\fA word of a well-thought-of kind";
    const std::vector<Lines> pages{{U"This line has just 26 of'm", U"and this one stops short,",
                                    U"as twenty-seven would not", U"fit on the line."},
                                   {U"abcdefghijklmnopqrstuvwxyz", U"0123"},
                                   {U"A word of a well-thought-", U"of kind"}};
    const bool on_map = GENERATE(false, true);
    Reader reader(fmt::format("{} dialogue_say(STRING_A);", on_map ? "" : "screen_clear();"),
                  with_font + toml_entry("a", text), GENERATE(false, true), font.bdf(text));
    for (const Lines& page : pages) {
        CHECK(reader.read(on_map ? map_window : plain_window) == font.page(page, 12));
        reader.turn_page();
    }
}

TEST_CASE("Japanese breaks anywhere but before a stop or after a bracket, and tall lines come three a page") {
    const PatternFont font{16, 16};
    const std::u32string text =
        U"むかしむかしあるところに王様がいました。村人はみんな、こう「勇者よ」と呼びかけるのでした。か\u3099んばれ";
    const std::vector<Lines> pages{
        {U"むかしむかしあるところに王", U"様がいました。村人はみん", U"な、こう「勇者よ」と呼びか"},
        {U"けるのでした。がんばれ"},
        {U"あいうえおかきくけこさし", U"「す」"}};
    const std::u32string second = U"あいうえおかきくけこさし「す」";
    Reader reader("screen_clear(); dialogue_say(STRING_A); dialogue_say(STRING_B);",
                  with_font + toml_entry("a", text) + toml_entry("b", second), GENERATE(false, true),
                  font.bdf(text + second));
    for (const Lines& page : pages) {
        CHECK(reader.read(plain_window) == font.page(page, 16));
        reader.turn_page();
    }
}

TEST_CASE("a name typed in kana, a number and a string wrap as if they had been written there") {
    using namespace sim::key;
    const PatternFont font{16, 16};
    const std::u32string text = U"むかしあるところの勇者「{name}」は{item}を{count}こてにいれた。{unset}",
                         item = U"やくそう";
    std::u32string characters = text + item + U"OK0123456789ー ";
    for (char32_t kana = U'ぁ'; kana <= U'ン'; ++kana) characters += kana;
    Reader reader(
        "static char name[NAME_SIZE(3)] = \"ポえ\"; screen_clear(); name_enter(NO_TEXT, name, 3);"
        "value_set_name(VALUE_NAME, name); value_set_text(VALUE_ITEM, STRING_ITEM);"
        "value_set_number(VALUE_COUNT, 70123); dialogue_say(STRING_A);",
        "[window]\nname_letters = 'kana'\n" + with_font + toml_entry("a", text) + toml_entry("item", item),
        GENERATE(false, true), font.bdf(characters));
    // Delete one; take the last key of the fifth row, and the first of katakana's last. The cursor then goes to OK.
    reader.press({m, down, down, down, down, left, space, right, up, up, up, up, up, space, space});
    CHECK(reader.read(plain_window) ==
          font.page({U"むかしあるところの勇者", U"「ポょー」はやくそうを", U"70123こてにいれた。{unset}"}, 16));
}

TEST_CASE("a menu has any number of choices, shows a long one whole, and is cancelled only if the game allows it") {
    using namespace sim::key;
    const PatternFont font{8, 8};
    const std::u32string long_choice = U"Buy the enormous two-handed sword of legend";
    Reader reader(
        "static Text c[30]; for (uint8_t n = 0; n != 30; ++n) c[n] = n ? STRING_NO : STRING_LONG; screen_clear();"
        "uint16_t sum = dialogue_choose(NO_TEXT, c, 7); sum += 10 * dialogue_choose(NO_TEXT, c, 30);"
        "dialogue_on_cancel(5); sum += 1000 * dialogue_choose(NO_TEXT, c, 2);"
        "value_set_number(VALUE_SUM, sum); dialogue_say(STRING_SUM);",
        with_font + toml_entry("long", long_choice) + "no = 'No'\nsum = '{sum}'\n", GENERATE(false, true),
        font.bdf(long_choice + U"No0123456789"));
    // Eight lines end at y = 112, and the widest has 22 letters.
    constexpr TextArea first_lines{plain_left + 232 - 22 * 8, plain_top + 16, 22 * 8, 48};
    CHECK(reader.read(first_lines) ==
          font.page({U"Buy the enormous two-", U"handed sword of legend", U"No", U"No"}, 12, first_lines));
    reader.press({m, up, space});
    reader.press({down}, 400);
    reader.press({space, m});
    CHECK(reader.read(plain_window) == font.page({U"5296"}, 12));
}

TEST_CASE("each of 7,000 kanji is its own glyph") {
    const PatternFont font{12, 13};
    constexpr int kanji = 7000, a_string = 1000;
    std::u32string all;
    for (char32_t character = U'一'; all.size() < kanji; ++character) all += character;
    std::string strings;
    for (int first = 0; first < kanji; first += a_string)
        strings += toml_entry(fmt::format("s{}", first), all.substr(first, a_string));
    // What is shown is no commoner than the rest, and is taken from all over it.
    Lines page(4);
    for (int n = 0; n < 64; ++n) page[n / 16] += all[n * 111];
    const std::u32string shown = page[0] + page[1] + page[2] + page[3];
    std::u32string others = all;
    std::erase_if(others, [&](char32_t character) { return shown.find(character) != std::u32string::npos; });
    for (std::size_t first = 0; first < others.size(); first += a_string)
        strings += toml_entry(fmt::format("t{}", first), others.substr(first, a_string));
    Reader reader("screen_clear(); dialogue_say(STRING_SHOWN);", with_font + strings + toml_entry("shown", shown),
                  GENERATE(false, true), font.bdf(all));
    CHECK(reader.read(plain_window) == font.page(page, 12));
}

TEST_CASE("a TrueType font is drawn as ImageMagick draws it") {
    const std::string file = "/usr/share/fonts/truetype/misaki/misaki_gothic.ttf",
                      text = "勇者よ、目をさましなさい。ABC";
    const ScratchFolder folder;
    // ImageMagick is given the baseline, which lies six rows below the top of the line.
    run_ok({{"convert", "-size", "256x192", "xc:black", "+antialias", "-font", file, "-pointsize", "8", "-fill",
             "white", "-annotate", "+9+26", text, "PNG24:" + (folder / "wanted.png").string()}});
    const asmgen::Image image = asmgen::parse_png(read_text(folder / "wanted.png"), "wanted.png");
    Sketch wanted = blank_sketch(whole_plain_screen);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) wanted[y][x] = image.at(x, y).red > 127 ? '#' : '.';
    REQUIRE(printed(wanted).find('#') != std::string::npos);
    const Reader reader("screen_print(9, 20, STRING_A);",
                        fmt::format("[font]\nfile = '{}'\n[strings]\na = '{}'\n", file, text), GENERATE(false, true));
    CHECK(reader.read(whole_plain_screen) == printed(wanted));
}

}  // namespace msx2kit::test
