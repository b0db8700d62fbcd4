// Writes a plan as the files that a user would have.
#include <fmt/format.h>

#include <numeric>

#include "tests/careless/plan.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::careless {
namespace {

namespace fs = std::filesystem;
using test::write_text;

std::vector<std::uint32_t> as_bytes(const Palette& palette) {
    const auto byte = [](int level) { return ((level & 7) * 255 + 3) / 7; };
    std::vector<std::uint32_t> colours;
    for (const vdp::Colour colour : palette)
        colours.push_back(byte(colour >> 6) << 16 | byte(colour >> 3) << 8 | byte(colour));
    return colours;
}

void write_cells(const fs::path& file, const std::vector<Cell>& cells, int across, const Palette& palette,
                 int transparent) {
    const int width = across * cell_size, height = static_cast<int>(cells.size()) / across * cell_size;
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            pixels.push_back(cells[y / cell_size * across + x / cell_size][y % cell_size * cell_size + x % cell_size]);
    test::write_indexed_png(file, width, height, pixels, as_bytes(palette), transparent);
}

std::string property(const char* name, const std::string& value) {
    return fmt::format("<property name='{}' value='{}'/>", name, value);
}

std::string escaped(const std::string& text, const char* line_end, const char* page_end) {
    std::string result;
    for (const char letter : text)
        result += letter == '\n' ? line_end : letter == '\f' ? page_end : std::string{letter};
    return result;
}

std::string tiled_object(const Plan& plan, const Thing& thing, int number) {
    std::string properties;
    if (thing.text != none) properties += property("text", escaped(plan.strings[thing.text], "&#10;", ""));
    if (thing.sheet != none) properties += property("sheet", fmt::format("sheet{}", thing.sheet));
    if (property_of_thing(number) != 0) properties += property("q", std::to_string(property_of_thing(number)));
    if (thing.wanders) properties += property("wander", "true");
    if (thing.to_map != none) properties += property("map", fmt::format("map{}", thing.to_map)) + property("to", "o0");
    return fmt::format(
        "<object id='{}' name='o{}' type='{}' x='{}' y='{}' width='{}' height='{}'><properties>{}</properties>"
        "</object>\n",
        number + 1, number, thing.kind, thing.cells.x * cell_size, thing.cells.y * cell_size,
        thing.cells.width * cell_size, thing.cells.height * cell_size, properties);
}

/// Returns their tileset and their layer.
std::string write_roofs(const Map& map, const std::string& image, const fs::path& folder) {
    if (map.roofs.empty()) return "";
    std::vector<Cell> cells(map.roofs.size());
    std::ranges::transform(map.roofs, cells.begin(), &Roof::pixels);
    write_cells(folder / image, cells, 1, map.palette, 0);
    const int first_id = static_cast<int>(map.tiles.size()) + 1000;
    std::vector<int> global_ids = map.roofs_by_cell;
    for (int& id : global_ids) id = id == none ? 0 : first_id + id;
    return fmt::format(
        "<tileset firstgid='{}' name='roofs' tilewidth='16' tileheight='16'><image source='{}'/></tileset>\n"
        "<layer name='roofs' width='{}' height='{}'><data encoding='csv'>{}</data></layer>\n",
        first_id, image, map.columns, map.rows, fmt::join(global_ids, ","));
}

std::string write_map(const Plan& plan, int number, const fs::path& folder) {
    const Map& map = plan.maps[number];
    const std::string name = fmt::format("map{}", number);
    write_cells(folder / (name + ".png"), map.tiles, 1, map.palette, none);
    std::vector<int> tiles(map.tiles.size()), global_ids = map.cells;
    std::iota(tiles.begin(), tiles.end(), 0);
    for (int& id : global_ids) ++id;
    std::string tile_traits, objects, characters;
    for (const int tile : tiles) {
        tile_traits +=
            fmt::format("<tile id='{}' type='{}'><properties>{}</properties></tile>\n", tile,
                        class_of_tile(tile) != 0 ? fmt::format("c{}", class_of_tile(tile)) : "",
                        property_of_tile(tile) != 0 ? property("p", std::to_string(property_of_tile(tile))) : "");
    }
    for (int thing = 0; thing < std::ssize(map.things); ++thing)
        objects += tiled_object(plan, map.things[thing], thing);
    for (const int sheet : map.sheets) characters += sheet == 0 ? "" : fmt::format("'sheet{}', ", sheet);
    write_text(folder / (name + ".tmx"),
               fmt::format("<map orientation='orthogonal' width='{0}' height='{1}' tilewidth='16' tileheight='16'>\n"
                           "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='{2}' "
                           "columns='1'><image source='{3}.png' width='16' height='{4}'/>\n{5}</tileset>\n"
                           "<layer name='ground' width='{0}' height='{1}'><data encoding='csv'>{6}</data></layer>\n"
                           "{8}<objectgroup name='objects'>\n{7}</objectgroup></map>\n",
                           map.columns, map.rows, tiles.size(), name, tiles.size() * cell_size, tile_traits,
                           fmt::join(global_ids, ","), objects, write_roofs(map, name + "_roofs.png", folder)));
    return fmt::format(
        "[[map]]\nfile = '{}.tmx'\nedge = '{}'\ndefault_tile = 0\nsolid = [{}]\nspare_tiles = [{}]\n"
        "characters = [{}]\n{}",
        name, map.edge, tiles.back(), fmt::join(tiles, ","), characters, map.roofs.empty() ? "" : "over = ['roofs']\n");
}

std::string write_picture(const Picture& picture, const std::string& name, const fs::path& folder) {
    constexpr int clear = 16;
    std::vector<std::uint32_t> colours = as_bytes(picture.palette);
    colours.resize(clear + 1);
    std::vector<std::uint8_t> pixels = picture.pixels;
    for (std::size_t at = 0; at < pixels.size(); ++at) pixels[at] = picture.is_clear[at] ? clear : pixels[at];
    test::write_indexed_png(folder / (name + ".png"), picture.place.width, picture.place.height, pixels, colours,
                            clear);
    std::string ramps, mesh;
    for (const std::vector<int>& ramp : picture.ramps) ramps += fmt::format("[{}], ", fmt::join(ramp, ", "));
    for (const Point cell : picture.mesh) mesh += fmt::format("[{}, {}], ", cell.x, cell.y);
    return fmt::format("image = '{}.png'\nposition = [{}, {}]\nramps = [{}]\nmesh = [{}]\nframes_per_step = {}\n", name,
                       picture.place.x, picture.place.y, ramps, mesh, picture.frames_per_step);
}

std::string write_sheet(const Sheet& sheet, const std::string& table, const fs::path& file, const Palette& palette) {
    std::vector<Cell> cells;
    for (int row = 0; row < sheet.directions * sheet.parts.y; ++row) {
        for (int column = 0; column < sheet.frames * sheet.parts.x; ++column) {
            const int frame = row / sheet.parts.y * sheet.frames + column / sheet.parts.x;
            cells.push_back(
                sheet.cells[(frame * sheet.parts.y + row % sheet.parts.y) * sheet.parts.x + column % sheet.parts.x]);
        }
    }
    write_cells(file, cells, sheet.frames * sheet.parts.x, palette, 0);
    std::string keys =
        fmt::format("image = '{}'\nframe = [{}, {}]\nbox = [{}, {}, {}, {}]\nticks = {}\n[{}.animations]\n",
                    file.filename().string(), sheet.parts.x * cell_size, sheet.parts.y * cell_size, sheet.box.x,
                    sheet.box.y, sheet.box.width, sheet.box.height, sheet.ticks, table);
    for (int number = 0; const Animation& each : sheet.animations) {
        keys += fmt::format("a{} = {{ down = [{}], left = [{}], right = [{}], up = [{}], ticks = [{}], loop = {} }}\n",
                            number++, fmt::join(each.frames[0], ","), fmt::join(each.frames[1], ","),
                            fmt::join(each.frames[2], ","), fmt::join(each.frames[3], ","), fmt::join(each.ticks, ","),
                            each.loops);
    }
    return keys;
}

std::string bdf_font(const Plan& plan) {
    std::string text = fmt::format(
        "STARTFONT 2.1\nFONT random\nSIZE {0} 72 72\nFONTBOUNDINGBOX 16 {0} 0 0\nSTARTPROPERTIES 5\nPIXEL_SIZE {0}\n"
        "FONT_ASCENT {0}\nFONT_DESCENT 0\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\n"
        "CHARS {1}\n",
        plan.font_height, plan.glyphs.size());
    for (int code = ' '; const Glyph& glyph : plan.glyphs) {
        text += fmt::format("STARTCHAR c{0}\nENCODING {0}\nSWIDTH 500 0\nDWIDTH {1} 0\nBBX 16 {2} 0 0\nBITMAP\n",
                            code++, glyph.width, plan.font_height);
        text += fmt::format("{:04X}\nENDCHAR\n", fmt::join(glyph.rows, "\n"));
    }
    return text + "ENDFONT\n";
}

}  // namespace

void write_project(const Plan& plan, const fs::path& folder) {
    std::string file = fmt::format("changed_cells = {}\n", plan.changed_cells);
    if (plan.has_title) file += "[title]\n" + write_picture(plan.pictures[0], "title", folder);
    for (int map = 0; map < std::ssize(plan.maps); ++map) {
        file += write_map(plan, map, folder);
        file += "cycle = [";
        for (const auto& [entries, ms] : plan.maps[map].cycles)
            file += fmt::format("{{ entries = [{}], ms = {} }}, ", fmt::join(entries, ", "), ms);
        file += "]\n";
        if (const auto& cue = plan.maps[map].music)
            file += cue->song ? fmt::format("music = 'song{}'\n", *cue->song) : "music = false\n";
    }
    file += plan.soundtrack.write(folder);
    if (plan.bar) file += plan.bar->write(folder);
    for (int number = 0; const Sheet& sheet : plan.sheets) {
        file += number == 0 ? fmt::format("[player]\nmovement = '{}'\nspeed = {}\n", plan.movement, plan.speed)
                            : "[[character]]\n";
        file += write_sheet(sheet, number == 0 ? "player" : "character", folder / fmt::format("sheet{}.png", number),
                            plan.maps[0].palette);
        ++number;
    }
    for (int number = 0; const Picture& picture : plan.pictures) {
        file += "[[picture]]\n" + write_picture(picture, fmt::format("picture{}", number++), folder) + "characters = [";
        for (const int sheet : picture.sheets) file += sheet == 0 ? "'player', " : fmt::format("'sheet{}', ", sheet);
        file += "]\n";
    }
    write_text(folder / "font.bdf", bdf_font(plan));
    file += write_style(plan.style, folder);
    file += "[font]\nfile = 'font.bdf'\n[strings]\n";
    for (int number = 0; number < std::ssize(plan.strings) - 1; ++number)
        file += fmt::format("s{} = \"{}\"\n", number, escaped(plan.strings[number], "\\n", "\\f"));
    write_text(folder / "story.yarn", story_text);
    file += "[story]\nfiles = ['story.yarn']\n";
    file += "[code]\nsources = ['main.c']\n[code.data]\n";
    for (int number = 0; const std::vector<std::uint8_t>& bytes : plan.data) {
        write_text(folder / fmt::format("d{}.bin", number), std::string(bytes.begin(), bytes.end()));
        file += fmt::format("d{0} = 'd{0}.bin'\n", number++);
    }
    write_text(folder / "msx2kit.toml", file);
}

}  // namespace msx2kit::careless
