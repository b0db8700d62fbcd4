// Aseprite, GIF, BMP and SCREEN 5 files in, pixels out.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "asmgen/read/images/image_file.hpp"
#include "tests/asmgen/loaded.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::test::image_formats {
using namespace asmgen;
using Catch::Contains;
namespace {

using Colours = std::vector<std::uint32_t>;
constexpr std::uint32_t red = 0xFF0000FF, green = 0x00FF00FF, blue = 0x0000FFFF, clear = 0;

Colours colours_of(const Image& image) {
    Colours colours;
    for (const Pixel& pixel : image.pixels)
        colours.push_back(std::uint32_t{pixel.red} << 24 | pixel.green << 16 | pixel.blue << 8 | pixel.alpha);
    return colours;
}

Colours shown(const std::string& bytes, std::size_t frame = 0) {
    return colours_of(parse_image(bytes, "art", frame + 1).frames.at(frame));
}

std::string dot(const AseCelChunk& cel, std::uint32_t colour) {
    return ase_cel(cel, 1, 1, ase_pixels({colour}));
}

Picture title_of(const ScratchFolder& folder, const std::string& file, const std::string& keys = "") {
    return load(folder, fmt::format("[title]\nimage = '{}'\n{}", file, keys)).title.value_or(Picture{});
}

}  // namespace

TEST_CASE("Aseprite's cels lie where they are put, packed, raw or linked, and are cut off at the edges") {
    const AsepriteFile file{
        .width = 3,
        .frames = {{ase_layer({}), ase_cel({.x = -1, .y = -1}, 3, 2, ase_pixels({red, red, red, red, green, blue}))},
                   {ase_cel({.x = 2}, 2, 1, ase_pixels({red, green}), false)},
                   {ase_link({.x = -1, .y = -1}, 0)},
                   {}}};
    CHECK(shown(file.bytes(), 0) == Colours{green, blue, clear});
    CHECK(shown(file.bytes(), 1) == Colours{clear, clear, red});
    CHECK(shown(file.bytes(), 2) == Colours{green, blue, clear});
    CHECK(shown(file.bytes(), 3) == Colours{clear, clear, clear});
}

TEST_CASE("Aseprite's layers are stacked as it shows them") {
    const auto stack = [](int flags, const std::vector<std::string>& chunks) {
        return shown(AsepriteFile{.flags = flags, .frames = {chunks}}.bytes()).at(0);
    };
    const std::string plain = ase_layer({}), below = dot({}, red), above = dot({.layer = 1}, blue);
    CHECK(stack(1, {plain, plain, above, below}) == blue);
    CHECK(stack(1, {plain, ase_layer({.flags = 0, .blend_mode = 1}), below, above}) == red);
    CHECK(stack(1, {plain, ase_layer({.flags = 65}), below, above}) == red);  // a reference layer
    CHECK(stack(1, {plain, plain, dot({.z_index = 1}, red), above}) == red);
    CHECK(stack(1, {plain, ase_layer({.opacity = 51}), below, above}) == 0xCC0033FF);
    CHECK(stack(0, {plain, ase_layer({.opacity = 51}), below, above}) == blue);  // from before layers had one
    CHECK(stack(1, {ase_layer({.opacity = 128}), dot({.opacity = 128}, red)}) == 0xFF000040);

    const auto grouped = [&](int flags, const AseLayerChunk& group) {
        return stack(flags, {ase_layer(group), ase_layer({.depth = 1}), ase_layer({.depth = 1}), dot({.layer = 1}, red),
                             dot({.layer = 2}, blue)});
    };
    CHECK(grouped(1, {.flags = 0, .kind = 1}) == clear);
    CHECK(grouped(1, {.kind = 1, .opacity = 0}) == blue);
    CHECK(grouped(3, {.kind = 1, .opacity = 51}) == 0x0000FF33);
    CHECK_THROWS_WITH(stack(1, {ase_layer({.blend_mode = 13}), below}),
                      Contains("\"art\" has the blend mode Saturation"));
}

TEST_CASE("grey and indexed Aseprite files have their colours, and a title keeps the indices") {
    CHECK(shown(AsepriteFile{.depth = 16, .frames = {{ase_layer({}), ase_cel({}, 1, 1, "\x40\x80")}}}.bytes()) ==
          Colours{0x40404080});
    const Colours colours{red, green, blue, green};
    const std::string palette = GENERATE_REF(ase_palette(colours), ase_old_palette(colours));
    const auto indexed = [&](int layer_flags) {
        return AsepriteFile{.width = 3,
                            .depth = 8,
                            .transparent_entry = 2,
                            .frames = {{palette, ase_layer({.flags = layer_flags}), ase_cel({}, 3, 1, {3, 2, 0})}}}
            .bytes();
    };
    CHECK(shown(indexed(1)) == Colours{green, clear, red});
    CHECK(shown(indexed(9)) == Colours{green, blue, red});  // a background
    const ScratchFolder folder;
    write_text(folder / "art.ase", indexed(9));
    CHECK(title_of(folder, "art.ase").bitmap.pixels == std::vector<std::uint8_t>{3, 2, 0});
}

TEST_CASE("Aseprite's tile maps are drawn with their flips") {
    constexpr std::uint32_t white = 0xFFFFFFFF;
    const auto [tile, wanted] = GENERATE_COPY(table<std::uint32_t, Colours>({{0, {clear, clear, clear, clear}},
                                                                             {1, {red, green, blue, white}},
                                                                             {0x80000001, {green, red, white, blue}},
                                                                             {0x40000001, {blue, white, red, green}},
                                                                             {0xA0000001, {blue, red, white, green}}}));
    const AsepriteFile file{.width = 2,
                            .height = 2,
                            .frames = {{ase_tileset(2, 2, 2, ase_pixels({0, 0, 0, 0, red, green, blue, white})),
                                        ase_layer({.kind = 2}), ase_tile_cel({.x = -2}, 2, {1, tile})}}};
    CHECK(shown(file.bytes()) == wanted);
}

TEST_CASE("an Aseprite file past a limit, or cut off, is refused") {
    const std::string layer = ase_layer({});
    CHECK_THROWS_WITH(shown(AsepriteFile{.width = 5000, .height = 5000, .frames = {{}}}.bytes()),
                      Contains("5000x5000"));
    CHECK_THROWS_WITH(shown(AsepriteFile{.width = 4096, .height = 4096, .frames = {{}, {}}}.bytes(), 1),
                      Contains("each of 2 frames"));
    CHECK_THROWS_WITH(shown(AsepriteFile{.frames = {{layer, ase_cel({}, 65535, 65535, "")}}}.bytes()),
                      Contains("pixels in all"));
    CHECK_THROWS_WITH(shown(AsepriteFile{.frames = {std::vector(1001, layer)}}.bytes()), Contains("1000 layers"));
    const std::string whole = AsepriteFile{.frames = {{layer, dot({}, red)}}}.bytes();
    for (std::size_t size = 6; size < whole.size(); ++size)
        CHECK_THROWS_WITH(shown(whole.substr(0, size)), Contains("cut off"));
}

TEST_CASE("an Aseprite file serves as a picture, by index, and as the tiles of a map") {
    const ScratchFolder folder;
    const auto filled = [](std::uint32_t colour) { return ase_cel({}, 16, 16, ase_pixels(Colours(256, colour))); };
    write_text(
        folder / "art.aseprite",
        AsepriteFile{.width = 16, .height = 16, .frames = {{ase_layer({}), filled(red)}, {filled(blue)}}}.bytes());
    CHECK(colours_of(image_of(title_of(folder, "art.aseprite", "index = 1"))) == Colours(256, blue));
    CHECK_THAT(load(folder, "[title]\nimage = 'art.aseprite'").notes.at(0), Contains("first of the file's 2 frames"));
    CHECK_THAT(refusal(folder, "[title]\nimage = 'art.aseprite'\nindex = 2"), Contains("last frame is 1"));

    write_text(folder / "field.map", "1 1\n0\n0\n");
    write_text(folder / "field.tmx",
               R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">)"
               R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="art.aseprite"/></tileset>)"
               R"(<layer width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    write_text(folder / "layer.tmx",
               R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">)"
               R"(<imagelayer><image source="art.aseprite"/></imagelayer></map>)");
    for (const std::string keys :
         {"file = 'field.map'\ntiles = 'art.aseprite'", "file = 'field.tmx'", "file = 'layer.tmx'"})
        CHECK(colours_of(image_of(load(folder, "[[map]]\n" + keys).maps.at(0))) == Colours(256, red));
}

TEST_CASE("BMP and GIF files that ImageMagick writes give the pixels of their PNG") {
    const ScratchFolder folder;
    const auto [colours, options] =
        GENERATE(table<int, std::vector<std::string>>({{16, {"-type", "TrueColor", "BMP3:art"}},
                                                       {16, {"-type", "TrueColorAlpha", "BMP:art"}},
                                                       {16, {"BMP:art"}},
                                                       {16, {"BMP2:art"}},
                                                       {2, {"-monochrome", "BMP3:art"}},
                                                       {40, {"-compress", "None", "BMP3:art"}},
                                                       {40, {"-compress", "RLE", "BMP:art"}},
                                                       {40, {"GIF:art"}},
                                                       {16, {"-interlace", "GIF", "GIF:art"}}}));
    CAPTURE(options);
    Colours palette{0, 0xFFFFFF};
    while (std::ssize(palette) < colours) palette.push_back(palette.size() * 0x050301);
    write_indexed_png(folder / "art.png", 21, 19, Dice(1).bytes(21 * 19, colours), palette);
    toolchain::Command command{{"convert", "art.png"}, folder.path()};
    command.arguments.insert(command.arguments.end(), options.begin(), options.end());
    run_ok(command);
    const std::string bytes = read_text(folder / "art");
    CHECK(shown(bytes) == colours_of(read_image(folder / "art.png")));
    CHECK_THROWS_WITH(shown(bytes.substr(0, bytes.size() - 12)), Contains("cut off"));
}

TEST_CASE("a BMP keeps its indices, from the top or in runs, though two have one colour") {
    const ScratchFolder folder;
    const Colours palette{0, 0xFF0000, 0xFF0000, 0x0000FF};
    write_text(folder / "art.bmp",
               GENERATE_REF(bmp_file(5, -2, 4, 0, palette, {0x21, 0x21, 0x20, 0, 0x00, 0x31, 0x20, 0}),
                            bmp_file(5, 2, 4, 2, palette, {0, 2, 2, 0, 0, 3, 0x31, 0x20, 0, 0, 5, 0x21, 0, 1})));
    CHECK(title_of(folder, "art.bmp").bitmap.pixels == std::vector<std::uint8_t>{2, 1, 2, 1, 2, 0, 0, 3, 1, 2});
}

TEST_CASE("a GIF's frames lie on what the last one left") {
    const std::string gif = gif_file(3, 1,
                                     {{.width = 3, .indices = {1, 1, 0}},
                                      {.x = 1, .width = 2, .indices = {0, 2}, .disposal = 3, .centiseconds = 25},
                                      {.width = 1, .indices = {3}, .disposal = 2, .centiseconds = 0},
                                      {.x = 2, .width = 1, .indices = {3}}});
    CHECK(shown(gif, 0) == Colours{red, red, clear});
    CHECK(shown(gif, 1) == Colours{red, red, green});
    CHECK(shown(gif, 2) == Colours{blue, red, clear});
    CHECK(shown(gif, 3) == Colours{clear, red, blue});
    CHECK(parse_image(gif, "art").milliseconds == std::vector{100, 250, 100, 100});
}

TEST_CASE("a SCREEN 5 picture has its own palette, or that of its .pl5, or the MSX2's") {
    const ScratchFolder folder;
    std::string vram(0x76A0, '\0'), palette(32, '\0');
    vram[128] = '\x2F';
    vram[0x7684] = '\x71', vram[0x7685] = '\x03', palette[4] = '\x05';
    write_text(folder / "ART.SC5", sc5_file(vram));
    const Picture title = title_of(folder, "ART.SC5");
    CHECK(Point{title.bitmap.width, title.bitmap.height} == Point{256, 192});
    CHECK((title.bitmap.pixels[256] == 2 && title.bitmap.pixels[257] == 15));
    CHECK(title.palette[2] == Colour{7, 3, 1});
    CHECK(title_of(folder, "ART.SC5", "region = [0, 200, 256, 12]").bitmap.height == 12);

    write_text(folder / "ART.SC5", sc5_file(vram.substr(0, 0x6A00)));
    CHECK(title_of(folder, "ART.SC5").palette[2] == Colour{1, 6, 1});
    write_text(folder / "ART.PL5", GENERATE_REF(std::string(palette), sc5_file(palette, 0x7680)));
    CHECK(title_of(folder, "ART.SC5").palette[2] == Colour{0, 0, 5});
    write_text(folder / "ART.SC5", sc5_file(vram).substr(0, 9000));
    CHECK_THAT(refusal(folder, "[title]\nimage = 'ART.SC5'"), Contains("cut off"));
}

TEST_CASE("any other file is refused as what it is, whatever its name") {
    const auto [name, bytes, kind] =
        GENERATE(table<std::string, std::string, std::string>({{"a.png", "\xFF\xD8\xFF\xE0", "a JPEG image"},
                                                               {"a.png", "RIFF1234WEBPVP8", "a WebP image"},
                                                               {"a.png", "RIFF1234WAVE\1", "is not a PNG"},
                                                               {"a.ase", "ASEF\1", "swatches"},
                                                               {"a.png", "\n<!DOCTYPE html>", "a web page"},
                                                               {"a.sc5", "version https://git-lfs", "Git LFS"},
                                                               {"a.SC8", "\xFE\1", "another screen"},
                                                               {"a.sr5", "\xFD\1", "packed"},
                                                               {"a.kra", "PK\3\4", "Krita"},
                                                               {"a.json", "{\"frames\": []}", "is text"},
                                                               {"a.gif", "", "empty"}}));
    CHECK_THROWS_WITH(parse_image(bytes, name), Contains(kind));
}

}  // namespace msx2kit::test::image_formats
