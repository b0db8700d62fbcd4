#include "tests/fuzz/parsers.hpp"

#include <array>
#include <fstream>

#include "asmgen/read/images/image_file.hpp"
#include "asmgen/read/png.hpp"
#include "asmgen/read/project_file.hpp"
#include "asmgen/read/pyxel.hpp"
#include "asmgen/tabulate/tabulate.hpp"
#include "host-sim/input_script.hpp"
#include "tests/fuzz/sound_parsers.hpp"
#include "tests/support/image_files.hpp"
#include "toolchain/scratch_folder.hpp"

namespace msx2kit::test {
namespace {

enum Parser : char {
    project_file,
    text_map,
    tmx,
    tmj,
    pyxel_toml,
    pyxel_text,
    input_script,
    po_file,
    yarn,
    sheet_keys,
    aseprite,
    indexed_aseprite,
    gif,
    bmp,
    packed_bmp,
    sc5,
    png,
    parser_count
};

std::string sample_png() {
    asmgen::Image image = asmgen::filled_image(32, 16, asmgen::opaque(0x2080F0));
    image.at(20, 3) = asmgen::opaque(0xFFFFFF);
    const std::vector<std::uint8_t> bytes = asmgen::encode_png(image);
    return {bytes.begin(), bytes.end()};
}

std::string sample_aseprite(int depth) {
    const auto pixels = [&](int count) { return std::string(count * depth / 8, depth == 8 ? '\1' : '\xC0'); };
    AsepriteFile file{.width = 6, .height = 4, .depth = depth, .flags = 3};
    file.frames = {
        {ase_palette({0, 0xFF0000FF}), ase_layer({.kind = 1}), ase_layer({.depth = 1}), ase_layer({.kind = 2}),
         ase_tileset(2, 2, 2, pixels(8)), ase_tags({{"walk_left", 0, 1, 2, 3}, {"idle", 1, 1}}),
         ase_cel({.layer = 1, .x = -1}, 3, 2, pixels(6)), ase_tile_cel({.layer = 2}, 2, {1, 0xE0000001})},
        {ase_link({.layer = 1}, 0), ase_cel({.layer = 2, .z_index = -1}, 1, 1, pixels(1), false)}};
    return file.bytes();
}

std::string sample_gif() {
    return gif_file(3, 2,
                    {{.width = 3, .indices = {0, 1, 2, 3, 2, 1}, .disposal = 3}, {.x = 1, .width = 1, .indices = {3}}});
}

std::string sample_bmp(int bits) {
    return bits == 8 ? bmp_file(4, 1, 8, 1, {0, 0xFF}, {1, 1, 0, 3, 0, 1, 0, 0, 0, 1})
                     : bmp_file(4, 2, 24, 0, {}, std::string(24, 'a'));
}

/// The whole way to the tables.
void load_with(const std::string& project, const std::string& file = "unused", std::string_view text = "",
               const std::string& language = "") {
    static const toolchain::ScratchFolder folder;
    static const std::string tiles = sample_png();
    std::ofstream(folder / "t.png", std::ios::binary) << tiles;
    std::ofstream(folder / "t.map") << "1 2\n0\n0 1\n";
    std::ofstream(folder / "f.c") << "";
    std::ofstream(folder / "msx2kit.toml", std::ios::binary) << project;
    std::ofstream(folder / file, std::ios::binary) << text;
    asmgen::tabulate(asmgen::load_assets(folder.path(), language));
}

void parse(int parser, const std::string& text) {
    const std::string with_player = "[[map]]\nfile = 't.map'\ntiles = 't.png'\n[player]\nimage = ";
    if (parser >= parser_count) return parse_sound(parser - parser_count, text);
    switch (parser) {
        case project_file:
            return load_with(text);
        case text_map:
            return load_with("[[map]]\nfile = 'f.map'\ntiles = 't.png'", "f.map", text);
        case tmx:
            return load_with("[[map]]\nfile = 'f.tmx'\nanimate = 2\nsolid = 'shapes'\nover = 'g'\n[player]", "f.tmx",
                             text);
        case tmj:
            return load_with("[[map]]\nfile = 'f.tmj'", "f.tmj", text);
        case pyxel_toml:
            asmgen::parse_pyxel_tilemap({{"pyxel_resource.toml", text}}, 0, {});
            return;
        case pyxel_text:
            asmgen::parse_pyxel_image({{"version", "1"}, {"image0", text}}, 0, {});
            return;
        case input_script:
            sim::parse_input_script(text, "");
            return;
        case po_file:
            return load_with(
                "[[map]]\nfile = 't.map'\ntiles = 't.png'\n[[language]]\nfile = 'f.po'\n[code]\nsources = "
                "['f.c']\n[strings]\na = 'A {b}'",
                "f.po", text, "f");
        case yarn:
            return load_with(
                "[[map]]\nfile = 't.map'\ntiles = 't.png'\n[[sound]]\nname = 's'\nmml = 'C32'\n[story]\nfiles = "
                "['f.yarn']",
                "f.yarn", text);
        case sheet_keys:
            return load_with(with_player + "'t.png'\n" + text);
        case aseprite:
        case gif:
            return load_with(with_player + "'f.any'", "f.any", text);
        default:
            asmgen::parse_image(text, parser == sc5 ? "f.sc5" : "f", 100);
    }
}

}  // namespace

bool feed_parser(std::string_view bytes) {
    if (bytes.empty()) return false;
    try {
        parse(static_cast<unsigned char>(bytes[0]) % (parser_count + sound_parser_count), std::string(bytes.substr(1)));
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::string> parser_samples() {
    std::string bank;
    for (int row = 0; row < 256; ++row) bank += std::string(256, '7') + '\n';
    const std::array<std::string, parser_count> texts{
        "name = 'x'\n[title]\nimage = 't.png'\nregion = [1, 2, 19, 7]\nramps = [[1, '#00ff00']]\nmesh = "
        "[[0,0],[1,1],[1,0],[0,1]]\nscale = 2\n"
        "[[map]]\nfile = 't.map'\ntiles = 't.png'\nedge = 'wrap'\nsolid = [1]\n[player]\nimage = 't.png'\nstart = [0, "
        "0]\nspeed = 2\n[strings]\na = 'é b'\n"
        "[[music]]\nname = 'm'\nmml = ['L64 CD', 'L64 E']\nloop = 1\n[[sound]]\nname = 's'\nmml = 'V99 C32'\nrate = "
        "50\n",
        "2 4\n1\n0101\n1, 0, 0, 1\n",
        R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16" backgroundcolor="#102030"><tileset firstgid="1" tilewidth="16" tileheight="16" margin="0"><image source="t.png" trans="ffffff"/>)"
        R"(<tile id="1"><animation><frame tileid="0" duration="90"/><frame tileid="1" duration="20"/></animation><objectgroup><object rotation="30"><polygon points="0,0 40,9 3,20"/></object></objectgroup></tile></tileset>)"
        R"(<group name="g" offsetx="3" opacity="0.5"><layer width="2" height="1"><data encoding="base64">AQAAAAIAAIA=</data></layer></group><layer width="2" height="1"><data encoding="csv">0,2</data></layer>)"
        R"(<objectgroup><object gid="1" x="4" y="16" width="16" height="16"/><object name="s" type="sign" x="0" y="0"><properties><property name="text" value="Hi"/></properties></object></objectgroup></map>)",
        R"({"orientation":"orthogonal","infinite":true,"width":2,"height":1,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"t.png"}],)"
        R"("layers":[{"type":"tilelayer","chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[1,7]}]},{"type":"imagelayer","image":"t.png","repeatx":true}]})",
        "[[tilemaps]]\nwidth = 4\nheight = 3\nimgsrc = 0\ndata = [[1, 0, 2], [0]]\n",
        bank,
        "150 - # wait\n64 right+down\n2 space\n",
        "msgid \"\"\nmsgstr \"charset=UTF-8\\n\"\n#, fuzzy\nmsgid \"x\"\nmsgid_plural \"y\"\nmsgstr[0] \"z\"\n#~ msgid "
        "\"q\"\n"
        "msgctxt \"a\"\nmsgid \"A \"\n\"{b}\"\nmsgstr \"{b}\\f\\x41\\101 é\"\n",
        "title: A\ntags: x\n---\n<<declare $n = 3 as number>>\n<<declare $s = \"a\\\"b\">>\n<<declare $big = $n * 2 > "
        "-4>>\n"
        "Bo: [b]{$n}[/b] \\{ {$s} #line:1 // c\n-> Yes <<once if not $big or dice(6) % 2 == 1>>\n    <<set $n += "
        "min(1, 2)>>\n"
        "    => x\n    => y <<if visited(\"B\")>>\n-> No #cancel\n<<if $n >= 1>>\n<<sound s>>\n<<elseif $s != "
        "\"\">>\n<<wait 0.5>>\n"
        "<<else>>\n<<detour B>>\n<<endif>>\n===\ntitle: B\n---\n<<once>>\n<<walk player left "
        "{$n}>>\n<<endonce>>\n<<jump {$s}>>\n===\n",
        "frame = [9, 3]\nmargin = 1\nspacing = [1, 0]\nlayout = 'rows'\ndirections = ['up', '', 'left']\nbox = [1, 0, "
        "4, 2]\n"
        "scale = 2\nmax_sprites = 2\n[player.animations]\nwalk = { row = 1, ticks = [2] }\nidle = { left = [0], "
        "up = [5] }\n",
        sample_aseprite(32),
        sample_aseprite(8),
        sample_gif(),
        sample_bmp(24),
        sample_bmp(8),
        sc5_file(std::string(256, '\x1F')),
        sample_png()};
    std::vector<std::string> samples;
    samples.reserve(texts.size());
    for (const std::string& text : texts) samples.push_back(static_cast<char>(samples.size()) + text);
    for (const std::string& text : sound_samples()) samples.push_back(static_cast<char>(samples.size()) + text);
    return samples;
}

}  // namespace msx2kit::test
