// Sheets in, walks, animations and sprites out.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "asmgen/files.hpp"
#include "asmgen/read/png.hpp"
#include "tests/asmgen/loaded.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test::sheets {
using namespace asmgen;
using Catch::Contains;
namespace {

/// Noise in three colours, which no other number has, and whose corners are opaque.
Image figure(int number, Point size) {
    const std::array inks{opaque(0xFF0000), opaque(0x00FF00), opaque(0x0000FF), Pixel{}};
    Dice dice(number);
    Image image = filled_image(size.x, size.y);
    for (Pixel& pixel : image.pixels) pixel = inks[dice.below(4)];
    image.pixels.front() = image.pixels.back() = inks[0];
    return image;
}

Image flipped(Image image) {
    for (int y = 0; y < image.height; ++y) std::reverse(&image.at(0, y), &image.at(0, y) + image.width);
    return image;
}

Image grid_of(Point cells, Point size, int margin = 0, int spacing = 0) {
    Image image = filled_image(2 * margin + cells.x * (size.x + spacing) - spacing,
                               2 * margin + cells.y * (size.y + spacing) - spacing);
    for (int n = 0; n < cells.x * cells.y; ++n)
        draw(image, figure(n, size), margin + n % cells.x * (size.x + spacing),
             margin + n / cells.x * (size.y + spacing));
    return image;
}

/// A project of one map and a player, and what becomes of the player.
class Hero {
public:
    Hero() {
        write_text(folder / "field.map", "1 1\n0\n0\n");
        write_rgba_png(folder / "tile.png", 16, 16, std::vector<std::uint32_t>(256, 0x000000FF));
    }

    void set_image(const Image& image, Point figure_size = {16, 16}) {
        write_if_changed(folder / "hero", encode_png(image));
        size_ = figure_size;
    }
    void set_grid(Point cells, Point size = {16, 16}) { set_image(grid_of(cells, size), size); }
    void set_timeline(int frames, const std::vector<AseTagChunk>& tags, const std::vector<int>& milliseconds = {}) {
        size_ = {12, 20};
        AsepriteFile file{.width = size_.x, .height = size_.y, .milliseconds = milliseconds};
        for (int n = 0; n < frames; ++n) {
            std::string bytes;
            for (const Pixel& pixel : figure(n, size_).pixels)
                bytes += {char(pixel.red), char(pixel.green), char(pixel.blue), char(pixel.alpha)};
            file.frames.push_back({ase_cel({}, size_.x, size_.y, bytes)});
        }
        file.frames[0].insert(file.frames[0].begin(), {ase_layer({}), ase_tags(tags)});
        write_text(folder / "hero", file.bytes());
    }

    static std::string project(const std::string& keys) {
        return "[[map]]\nfile = 'field.map'\ntiles = 'tile.png'\n[player]\nimage = 'hero'\n" + keys;
    }
    const Sheet& read(const std::string& keys) { return assets = load(folder, project(keys)), sheet(); }
    std::string refusal_of(const std::string& keys) const { return refusal(folder, project(keys)); }
    const Sheet& sheet() const { return *assets.maps.at(0).sheets.at(0); }
    std::string report() const { return fmt::format("{}", fmt::join(assets.notes, "\n")); }

    /// As the V9938 draws it: a layer with CC is ORed into the one before, and any other lies behind.
    Image shown(int frame) const {
        Image image = filled_image(16 * sheet().parts_across, 16 * sheet().parts_down);
        for (int at = 0; at < std::ssize(image.pixels); ++at) {
            const int x = at % image.width, y = at / image.width;
            int entry = -1;
            bool has_leader = false;
            for (const SpriteLayer& layer :
                 sheet().parts.at(frame * sheet().parts_a_frame() + y / 16 * sheet().parts_across + x / 16)) {
                const bool joins = (layer.colours[y % 16] & 0x40) != 0;
                if (!joins && entry >= 0) break;
                has_leader = has_leader || !joins;
                if (has_leader && (layer.rows[y % 16] << x % 16 & 0x8000))
                    entry = std::max(entry, 0) | (layer.colours[y % 16] & 15);
            }
            if (entry >= 0) image.pixels[at] = to_pixel(assets.maps[0].palette[entry]);
        }
        return image;
    }

    /// The number of the figure that stands at the frame's bottom middle, with m if it is mirrored.
    std::string name_of(int frame) const {
        const Image image = shown(frame);
        const Image part = crop(image, {(image.width - size_.x) / 2, image.height - size_.y, size_.x, size_.y});
        const Image mirrored = flipped(part);
        for (int number = 0; number < 300; ++number) {
            const Image wanted = figure(number, size_);
            if (part.pixels == wanted.pixels) return std::to_string(number);
            if (mirrored.pixels == wanted.pixels) return std::to_string(number) + 'm';
        }
        return "?";
    }

    /// Down | left | right | up.
    std::string walk(const std::string& keys) {
        read(keys);
        std::string text;
        for (int frame = 0; frame < sheet().directions * sheet().frames_a_direction; ++frame)
            text += (frame == 0 ? "" : frame % sheet().frames_a_direction == 0 ? " | " : " ") + name_of(frame);
        return text;
    }

    /// Each pose as figure/ticks, and one direction if all are the same.
    std::string animation(const std::string& name) const {
        const auto found = std::ranges::find(sheet().animations, name, &Animation::name);
        if (found == sheet().animations.end()) return "missing";
        std::vector<std::string> ways;
        for (const std::vector<Pose>& poses : found->poses) {
            std::string& way = ways.emplace_back();
            for (const Pose& pose : poses)
                way += fmt::format("{}{}/{}", way.empty() ? "" : " ", name_of(pose.frame), pose.ticks);
        }
        if (std::ranges::count(ways, ways[0]) == 4) ways.resize(1);
        return fmt::format("{}{}", fmt::join(ways, " | "), found->loops ? "" : ", once");
    }

    ScratchFolder folder;
    Assets assets;

private:
    Point size_;
};

/// Its first lines are given as indices into `inks`.
Image striped(int width, const std::vector<std::uint32_t>& inks, const std::vector<std::string>& lines) {
    Image image = filled_image(width, 16);
    for (int y = 0; y < std::ssize(lines); ++y) {
        for (int x = 0; x < std::ssize(lines[y]); ++x)
            if (lines[y][x] != '.') image.at(x, y) = opaque(inks[lines[y][x] - '0']);
    }
    return image;
}

}  // namespace

TEST_CASE("each layout walks by the right cells") {
    const auto [cells, size, keys, wanted] = GENERATE(table<Point, Point, std::string, std::string>(
        {{{3, 1}, {16, 16}, "", "0 1 2"},
         {{2, 4}, {16, 16}, "", "0 1 | 2 3 | 4 5 | 6 7"},
         {{2, 1}, {16, 16}, "mirror = true", "0 1 | 0m 1m | 0 1 | 0 1"},
         {{2, 1}, {9, 16}, "frame = [9, 16]\nmirror = true\nfaces = 'left'", "0 1 | 0 1 | 0m 1m | 0 1"},
         {{2, 3}, {16, 16}, "directions = ['down', 'right', 'up']", "0 1 | 2m 3m | 2 3 | 4 5"},
         {{1, 4}, {16, 16}, "directions = ['up', '', 'left']", "2m | 2 | 2m | 0"},
         {{4, 1}, {16, 16}, "directions = ['left', 'right']", "2 3 | 0 1 | 2 3 | 2 3"},
         {{2, 2}, {32, 32}, "frame = 32", "0 1 2 3"},
         {{4, 2}, {16, 16}, "layout = 'columns'", "0 4 | 2 6 | 3 7 | 1 5"},
         {{2, 2},
          {16, 24},
          "layout = 'columns'\nframe = [16, 24]\ndirections = ['right', 'down']",
          "1 3 | 0m 2m | 0 2 | 0 2"},
         {{3, 4}, {16, 16}, "layout = 'rpg-maker'", "1 2 1 0 | 4 5 4 3 | 7 8 7 6 | 10 11 10 9"},
         {{3, 4}, {24, 32}, "layout = 'rpg-maker'", "1 2 1 0 | 4 5 4 3 | 7 8 7 6 | 10 11 10 9"},
         {{4, 4}, {16, 24}, "layout = 'rpg-maker'", "0 1 2 3 | 4 5 6 7 | 8 9 10 11 | 12 13 14 15"},
         {{12, 8}, {16, 16}, "layout = 'rpg-maker'", "1 2 1 0 | 13 14 13 12 | 25 26 25 24 | 37 38 37 36"},
         {{12, 8},
          {16, 32},
          "layout = 'rpg-maker'\nindex = 6",
          "55 56 55 54 | 67 68 67 66 | 79 80 79 78 | 91 92 91 90"},
         {{3, 1}, {16, 16}, "layout = 'gb-studio'", "0 | 2m | 2 | 1"},
         {{6, 1}, {16, 16}, "layout = 'gb-studio'", "0 1 | 4m 5m | 4 5 | 2 3"},
         {{4, 1}, {16, 16}, "layout = 'gb-studio'", "0 1 2 3"}}));
    CAPTURE(keys);
    Hero hero;
    hero.set_grid(cells, size);
    CHECK(hero.walk(keys) == wanted);
    CHECK_FALSE(hero.sheet().rests_apart);
}

TEST_CASE("an LPC sheet is halved, walks by rows 8 to 11, and stands on their first frames") {
    Hero hero;
    const Image small = grid_of({13, 16}, {8, 8});
    hero.set_image(resize(small, 8 * small.width, 8 * small.height));
    const Sheet& sheet = hero.read("layout = 'lpc'\nanimations.slash = { row = 12 }");
    CHECK((sheet.rests_apart && sheet.frames_a_direction == 9));
    const auto is = [&](int frame, int cell) {
        return hero.shown(frame).pixels == resize(figure(cell, {8, 8}), 32, 32).pixels;
    };
    CHECK((is(0, 130) && is(8, 138) && is(9, 117) && is(18, 143) && is(27, 104)));
    CHECK((is(sheet.animations.at(0).poses[0].at(0).frame, 182) && is(sheet.animations[0].poses[3].at(1).frame, 157)));
    CHECK_THAT(hero.report(), Contains("rows 8 to 11") && Contains("scaled to 32x32"));
}

TEST_CASE("RPG Maker 2000's order is told by its mirrored rows") {
    Hero hero;
    Image image = grid_of({3, 4}, {24, 32});
    const Image left = flipped(figure(4, {24, 32}));
    for (int at = 0; at < 24 * 32; ++at) image.at(24 + at % 24, 96 + at / 24) = left.pixels[at];
    hero.set_image(image, {24, 32});
    CHECK(hero.walk("layout = 'rpg-maker'") == "7 8 7 6 | 4m 11 4m 9 | 4 5 4 3 | 1 2 1 0");
}

TEST_CASE("a frame stands at the bottom middle of its parts, and the box goes with it") {
    const auto [size, parts, box] = GENERATE(table<Point, Point, Rectangle>({{{8, 8}, {1, 1}, {4, 8, 8, 8}},
                                                                             {{16, 24}, {1, 2}, {0, 8, 16, 24}},
                                                                             {{32, 16}, {2, 1}, {0, 0, 32, 16}},
                                                                             {{24, 32}, {2, 2}, {4, 0, 24, 32}}}));
    Hero hero;
    hero.set_image(grid_of({2, 4}, size, 3, 2), size);
    const std::string keys = fmt::format("frame = [{}, {}]\nmargin = 3\nspacing = [2, 2]\n", size.x, size.y);
    CHECK(hero.walk(keys) == "0 1 | 2 3 | 4 5 | 6 7");
    CHECK(Point{hero.sheet().parts_across, hero.sheet().parts_down} == parts);
    CHECK(hero.sheet().box == box);
    CHECK(hero.read(keys + "box = [1, 2, 5, 6]").box == Rectangle{box.x + 1, box.y + 2, 5, 6});
    CHECK_THAT(hero.refusal_of(keys + "box = [1, 2, 32, 6]"), Contains("reaches outside the frame"));
}

TEST_CASE("frames over 32x32 are taken if that loses no pixel") {
    Hero hero;
    SECTION("enlarged") {
        hero.set_image(resize(grid_of({2, 1}, {16, 16}), 96, 48));
        const std::string keys = GENERATE("", "frame = 48\n");
        CHECK(hero.walk(keys + "box = [3, 6, 12, 9]") == "0 1");
        CHECK(hero.sheet().box == Rectangle{1, 2, 4, 3});
    }
    SECTION("with blank edges, which take no sprites") {
        Image image = filled_image(96, 48);
        for (int n = 0; n < 2; ++n) draw(image, figure(n, {16, 20}), 16 + 48 * n, 11);
        hero.set_image(image, {16, 20});
        CHECK(hero.walk("frame = 48") == "0 1");
        CHECK(hero.sheet().parts_a_frame() == 2);
    }
    SECTION("or else need a scale") {
        hero.set_grid({2, 1}, {48, 40});
        CHECK_THAT(hero.refusal_of("frame = [48, 40]"), Contains("spans 48x40") && Contains("scale = 0.65"));
        CHECK(hero.read("frame = [48, 40]\nscale = 0.65").frame_count() == 2);
    }
}

TEST_CASE("a background colour is transparent, but a plain block is not") {
    Hero hero;
    Image image = filled_image(50, 18, opaque(0x65FF00));
    draw(image, grid_of({3, 1}, {16, 16}), 1, 1);
    hero.set_image(crop(image, {1, 1, 48, 16}));
    CHECK(hero.walk("layout = 'gb-studio'") == "0 | 2m | 2 | 1");
    hero.set_image(filled_image(4, 4, opaque(0xFFFFFF)));
    hero.read("frame = 4");
    CHECK(hero.shown(0).at(6, 12) == opaque(0xFFFFFF));
}

TEST_CASE("animations have their own frames, times and directions") {
    Hero hero;
    hero.set_grid({4, 2}, {16, 32});
    CHECK(hero.walk("frame = [16, 32]\nticks = 5\n[player.animations]\n"
                    "run = { frames = [1, 2], ticks = 6, mirror = true }\n"
                    "Die = { frames = [7, 6], ticks = [4, 30], loop = false }\n"
                    "jump = 3\n"
                    "hit = { down = [0], left = [4], up = [5] }\n"
                    "aim = { frames = [1], up = [2] }\n"
                    "swim = { row = 1 }\n") == "1 2 | 1m 2m | 1 2 | 1 2");
    CHECK(hero.sheet().walk_ticks == 6);
    CHECK(hero.animation("run") == "1/6 2/6 | 1m/6 2m/6 | 1/6 2/6 | 1/6 2/6");
    CHECK(hero.animation("die") == "7/4 6/30, once");
    CHECK(hero.animation("jump") == "3/5");
    CHECK(hero.animation("hit") == "0/5 | 4/5 | 4m/5 | 5/5");
    CHECK(hero.animation("aim") == "1/5 | 1/5 | 1/5 | 2/5");
    CHECK(hero.animation("swim") == "4/5 5/5 6/5 7/5");
}

TEST_CASE("the animation named walk is the plain walk, and idle's first frame is its rest") {
    Hero hero;
    hero.set_grid({5, 1});
    CHECK(hero.walk("animations.run = [1, 2]") == "0 1 2 3 4");
    CHECK(hero.walk("mirror = true\nanimations = { walk = [1, 2], idle = [4, 3] }") ==
          "4 1 2 | 4m 1m 2m | 4 1 2 | 4 1 2");
    CHECK(hero.sheet().rests_apart);
    CHECK(hero.walk("animations = { walk = { right = [1], up = [2, 3] }, idle = [4] }") == "1 1 | 1m 1m | 1 1 | 2 3");
    CHECK(hero.walk("animations.walk = { frames = [0, 1], ticks = [4, 8] }") == "0 1 1");
    CHECK(hero.sheet().walk_ticks == 4);
}

TEST_CASE("Aseprite's tags are animations, with their times, directions and repeats") {
    Hero hero;
    hero.set_timeline(4,
                      {{"Run", 0, 1},
                       {"back out", 1, 3, 1},
                       {"sway", 0, 2, 2},
                       {"bob", 0, 2, 3, 2},
                       {"twice", 0, 1, 0, 2},
                       {"nap", 3, 3}},
                      {100, 50, 1, 5000});
    CHECK(hero.walk("") == "0 0 1");
    CHECK(hero.animation("run") == "0/6 1/3");
    CHECK(hero.animation("back_out") == "3/255 3/45 2/1 1/3");
    CHECK(hero.animation("sway") == "0/6 1/3 2/1 1/3");
    CHECK(hero.animation("bob") == "2/1 1/3 0/6 1/3 2/1, once");
    CHECK(hero.animation("twice") == "0/6 1/3 0/6 1/3, once");
    CHECK(hero.walk("animations = { walk = { tag = 'Sway', ticks = 2 }, run = { loop = false, mirror = true } }") ==
          "0 1 2 1");
    CHECK(hero.animation("run") == "0/6 1/3 | 0m/6 1m/3 | 0/6 1/3 | 0/6 1/3, once");
    hero.read("animations.nap = false");
    CHECK((hero.animation("nap") == "missing" && hero.animation("run") == "0/6 1/3"));
    CHECK_THAT(hero.refusal_of("animations.naps = false"), Contains("no tag \"naps\""));
    CHECK_THAT(hero.refusal_of("animations.x = { tag = 'swai' }"),
               Contains("no tag \"swai\"") && Contains("\"sway\"?"));
}

TEST_CASE("tags that name directions make one walk") {
    Hero hero;
    hero.set_timeline(
        6,
        GENERATE(values<std::vector<AseTagChunk>>({{{"walk_up", 0, 1}, {"walk_down", 2, 3}, {"walk_right", 4, 5}},
                                                   {{"WalkNorth", 0, 1}, {"South Walk", 2, 3}, {"walk-side", 4, 5}},
                                                   {{"up", 0, 1}, {"down", 2, 3}, {"right", 4, 5}},
                                                   {{"Move", 0, 5}, {"Up", 0, 1}, {"Down", 2, 3}, {"Right", 4, 5}}})));
    CHECK(hero.walk("") == "2 3 | 4m 5m | 4 5 | 0 1");
}

TEST_CASE("the frames of an animated file without tags are its walk") {
    Hero hero;
    hero.set_timeline(3, {}, {200, 200, 200});
    CHECK(hero.walk("") == "0 1 2");
    CHECK(hero.sheet().walk_ticks == 12);
    write_text(hero.folder / "hero",
               gif_file(2, 1, {{.width = 2, .indices = {1, 0}, .disposal = 2}, {.width = 2, .indices = {0, 3}}}));
    CHECK(hero.read("").walk_ticks == 6);
    CHECK((hero.shown(0).at(7, 15) == opaque(0xFF0000) && hero.shown(1).at(8, 15) == opaque(0x0000FF)));
}

TEST_CASE("an Aseprite file of one frame is one figure if it is small, and else a sheet") {
    const auto [width, height, frames] =
        GENERATE(table<int, int, int>({{16, 8, 1}, {24, 32, 1}, {48, 16, 3}, {32, 64, 8}}));
    Hero hero;
    const AsepriteFile file{
        .width = width,
        .height = height,
        .frames = {{ase_layer({}), ase_tags({{"all"}}), ase_cel({}, 1, 1, ase_pixels({0xFF0000FF}))}}};
    write_text(hero.folder / "hero", file.bytes());
    CHECK(hero.read("").frame_count() == frames);
}

TEST_CASE("a sheet that cannot be read is refused with the true reason") {
    const auto [size, keys, reason] = GENERATE(table<Point, std::string, std::string>(
        {{{64, 48}, "", "3 rows of 16x16"},
         {{64, 24}, "", "no whole number of 16x16"},
         {{16, 16}, "frame = [16, 32]", "no room for a frame of 16x32"},
         {{32, 32}, "layout = 'columns'", "too few for 4 columns"},
         {{50, 64}, "layout = 'rpg-maker'", "not 3x4, 4x4 or 12x8"},
         {{48, 64}, "layout = 'rpg-maker'\nframe = 16\nindex = 1", "a sheet of eight is 12x8"},
         {{48, 64}, "index = 1", "layout = \"rpg-maker\""},
         {{16, 32}, "directions = ['up', 'up']", "twice"},
         {{32, 16}, "animations.a = [2]", "has frame 2, and the image has 2"},
         {{32, 16}, "animations.a = { row = 1 }", "has row 1"},
         {{32, 16}, "animations.a = { frames = [0], ticks = [1, 2] }", "1 frames and 2 ticks"},
         {{32, 16}, "animations.a = { ticks = 1 }", "has no frames"},
         {{32, 16}, "animations.a = { frames = [0], row = 0 }", "two ways"},
         {{32, 16}, "animations = { a = 0, A = 1 }", "same constant"},
         {{32, 16}, "frame = [32, 16]\nmax_sprites = 1", "needs 2 sprites"},
         {{64, 4}, "frame = 1", "the limit is 255"}}));
    Hero hero;
    Image image = figure(0, size);
    hero.set_image(image);
    CHECK_THAT(hero.refusal_of(keys), Contains(reason) && Contains("msx2kit.toml:"));
}

TEST_CASE("the report says how a sheet was read and what it costs, with a picture and the constants") {
    Hero hero;
    hero.set_grid({2, 4}, {16, 32});
    write_text(hero.folder / "main.c", "");
    write_text(hero.folder / "msx2kit.toml",
               Hero::project("frame = [16, 32]\nanimations = { run = 0, jump = 1 }\n[code]\nsources = ['main.c']\n"
                             "[[character]]\nimage = 'hero'\nframe = 32\nanimations = { 'big hit' = 0, Jump = 1 }"));
    CHECK_THAT(
        msx2kit_ok({"gen", hero.folder.path().string()}),
        Contains("player: read as 4 rows of 2 frames of 16x32; the rows face down, left, right, up; 4 sprites, 2 of "
                 "them side by side, so 4 fit on a line") &&
            Contains("8 sprites, 4 of them side by side, so 2 fit") && Contains("player_frames.png"));
    CHECK(read_image(hero.folder / "out/player_frames.png").height > 6 * 64);
    CHECK_THAT(read_text(hero.folder / "out/assets.h"),
               Contains("ANIMATION_RUN 0") && Contains("ANIMATION_JUMP 1") && Contains("ANIMATION_BIG_HIT 2"));

    write_text(hero.folder / "player_frames.png", "the user's");
    CHECK_THAT(msx2kit_ok({"gen", hero.folder.path().string(), "-o", hero.folder.path().string()}),
               Contains("was not written"));
    CHECK(read_text(hero.folder / "player_frames.png") == "the user's");

    Image large = filled_image(128, 64);
    for (int n = 0; n < 8; ++n) draw(large, filled_image(28, 28, opaque(0xFFFF00)), 2 + n % 4 * 32, 2 + n / 4 * 32);
    hero.set_image(large);
    hero.read("");
    CHECK_THAT(hero.report(), Contains("4 rows of 8 frames of 16x16") && Contains("frame = [32, 32]"));
}

TEST_CASE("max_sprites changes the pixels that are missed least") {
    Hero hero;
    const std::vector<std::uint32_t> inks{0xFF0000, 0xDB0000, 0x0000FF, 0xFFFFFF};
    hero.set_image(striped(16, inks, {"0000001222233333", "000222333", "1111"}));
    REQUIRE(hero.read("").parts.at(0).size() == 3);
    CHECK(hero.read("max_sprites = 2").parts.at(0).size() == 2);
    CHECK(hero.shown(0).pixels == striped(16, inks, {"0000000222233333", "000222333", "1111"}).pixels);
    CHECK_THAT(hero.report(), Contains("1 of its 29 pixels changed"));
    CHECK(hero.assets.illustrations.back().file_name == "player_sprites.png");
    CHECK_THAT(hero.refusal_of("max_sprites = 2\nreduce = false"), Contains("needs 3 sprites"));
    hero.read("max_sprites = 3\nreduce = false");
    CHECK(hero.assets.illustrations.size() == 1);

    // The half with more colours gets the odd sprite.
    hero.set_image(striped(32, inks, {"00000001........000222333......3"}));
    const Sheet& wide = hero.read("frame = [32, 16]\nmax_sprites = 3");
    CHECK((wide.parts.at(0).size() == 1 && wide.parts.at(1).size() == 2));
    CHECK(hero.shown(0).pixels == striped(32, inks, {"00000000........000222333......3"}).pixels);
}

TEST_CASE("max_sprites takes no colour that cycles") {
    Hero hero;
    hero.set_image(striped(16, {0x000000, 0xFFFFFF}, {"00001111"}));
    const Assets assets = load(hero.folder,
                               "[[map]]\nfile = 'field.map'\ntiles = 'tile.png'\npalette = ['#6D6D6D', '#929292']\n"
                               "cycle = [0, 1]\n[player]\nimage = 'hero'\nmax_sprites = 1");
    CHECK(assets.maps.at(0).sheets.at(0)->parts.at(0).at(0).colours[0] > 1);
}

TEST_CASE("every frame keeps its shape within max_sprites, and all its pixels without") {
    const int most = GENERATE(2, 3, 5, 8);
    Hero hero;
    Dice dice(most);
    Image image = filled_image(64, 32);
    for (Pixel& pixel : image.pixels)
        if (!dice.one_in(5)) pixel = to_pixel(nearest_colour(opaque(sixteen_colours()[dice.between(1, 12)])));
    hero.set_image(image);
    const Sheet& sheet = hero.read(fmt::format("frame = 32\nmax_sprites = {}", most));
    for (int part = 0; part < 8; part += 2)
        CHECK(std::ssize(sheet.parts.at(part)) + std::ssize(sheet.parts.at(part + 1)) == most);
    int changed = 0, misshapen = 0;
    for (int frame = 0; frame < 2; ++frame) {
        const Image shown = hero.shown(frame), wanted = crop(image, {32 * frame, 0, 32, 32});
        changed += wrong_pixels(shown, wanted);
        for (std::size_t at = 0; at < shown.pixels.size(); ++at)
            misshapen += shown.pixels[at].alpha != wanted.pixels[at].alpha;
    }
    CHECK(misshapen == 0);
    CHECK(changed == sheet.changed_pixels);
    CHECK((changed == 0) == (most == 8));
}

TEST_CASE("layers keep their colours from frame to frame where that is free") {
    Hero hero;
    const std::vector<std::uint32_t> inks{0xFF0000, 0x00FF00, 0x0000FF};
    const auto colours = [&](int frame) {
        std::vector<std::array<std::uint8_t, 16>> layers;
        for (const SpriteLayer& layer : hero.sheet().parts.at(frame)) layers.push_back(layer.colours);
        return layers;
    };
    SECTION("in all frames") {
        const Image image = striped(32, inks, {"012.............2", "................01", "1...............0"});
        hero.set_image(image);
        CHECK(hero.read("").parts.at(0).size() == 2);
        CHECK(colours(0) == colours(1));
        CHECK(hero.shown(1).pixels == crop(image, {16, 0, 16, 16}).pixels);
    }
    SECTION("or else in each animation") {
        hero.set_image(striped(
            64, inks, {"0...............................1", "................0...............................1"}));
        const Sheet& sheet = hero.read("animations = { walk = [0, 1], hurt = [2, 3] }");
        CHECK(sheet.parts.at(0).size() == 1);
        CHECK((colours(0) == colours(1) && colours(2) == colours(3) && colours(0) != colours(2)));
    }
}

}  // namespace msx2kit::test::sheets
