#include "tests/asmgen/tiled_files.hpp"

#include <fmt/format.h>

#include "tests/support/png_files.hpp"
#include "toolchain/project.hpp"

namespace msx2kit::test {

std::string plain_tileset(const ScratchFolder& folder, const std::string& tiles, int size) {
    std::vector<std::uint8_t> pixels;
    for (int tile = 0; tile < 10; ++tile) pixels.insert(pixels.end(), std::size_t{1} * size * size, tile + 1);
    write_indexed_png(folder / "tiles.png", size, 10 * size, pixels);
    return fmt::format(
        "<tileset firstgid='1' name='t' tilewidth='{0}' tileheight='{0}' tilecount='10' columns='1'>"
        "<image source='tiles.png'/>{1}</tileset>",
        size, tiles);
}

std::string sketched_layer(const std::string& name, const Sketch& sketch, const std::string& attributes) {
    std::vector<int> gids;
    for (const std::string& row : sketch)
        for (const char letter : row) gids.push_back(letter == '.' ? 0 : letter - '0' + 1);
    return fmt::format("<layer name='{}' width='{}' height='{}' {}><data encoding='csv'>{}</data></layer>", name,
                       sketch[0].size(), sketch.size(), attributes, fmt::join(gids, ","));
}

std::string lawn(int columns, int rows) {
    return sketched_layer("lawn", Sketch(rows, std::string(columns, '0')));
}

std::string tiled_property(const std::string& name, const std::string& value, const std::string& type) {
    return fmt::format("<property name='{}' type='{}' value='{}'/>", name, type, value);
}

void write_tiled_map(const std::filesystem::path& file, int columns, int rows, const std::string& body, int size) {
    write_text(file, fmt::format("<map version='1.8' orientation='orthogonal' width='{0}' height='{1}' tilewidth='{2}' "
                                 "tileheight='{2}'>{3}</map>",
                                 columns, rows, size, body));
}

void run_tiled(const ScratchFolder& folder, std::vector<std::string> command) {
    run_ok({std::move(command), folder.path(), {{"QT_QPA_PLATFORM", "offscreen"}, {"XDG_CONFIG_HOME", "."}}});
}

Sketch solids_of(const asmgen::Map& map) {
    Sketch sketch(map.rows);
    for (int cell = 0; cell < std::ssize(map.cells); ++cell)
        sketch[cell / map.columns] += map.tiles[map.cells[cell]].solid ? '#' : '.';
    return sketch;
}

std::string report_of(const ScratchFolder& folder, const std::string& project_file) {
    write_text(folder / "msx2kit.toml", project_file);
    return toolchain::write_report(toolchain::load_project(folder.path()), folder / "out");
}

}  // namespace msx2kit::test
