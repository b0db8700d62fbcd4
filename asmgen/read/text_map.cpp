#include "asmgen/read/text_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "asmgen/read/tiled/tilesets.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t max_text_map_size = std::size_t{2} << 20;
constexpr std::string_view separators = ", \t;";

struct Line {
    std::string_view text;
    int number = 0;
};

struct Cell {
    int tile = 0;
    int column = 0;  // in the file
    std::uint32_t flips = 0;
};

/// Tiled's CSV has -1 for an empty cell, and a tile's flips in the top bits of a signed number.
std::optional<Cell> cell_in(std::string_view word) {
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
    std::int64_t number = 0;
    const auto [end, status] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (status != std::errc() || end != word.data() + word.size()) return std::nullopt;
    if (number == TileGrid::empty) return Cell{TileGrid::empty};
    const auto bits = static_cast<std::uint32_t>(number);
    const std::uint32_t tile = bits & tiled::gid_bits;
    if (number < INT32_MIN || number > UINT32_MAX || (number < 0 && tile > tiled::gid_bits / 2)) return std::nullopt;
    return Cell{.tile = static_cast<int>(tile), .flips = bits & ~tiled::gid_bits};
}

/// Without blank lines, and without the empty cells that a spreadsheet pads short rows with.
std::vector<Line> lines_in_use(std::string_view text) {
    std::vector<Line> lines;
    int number = 0;
    for (std::string_view line : trimmed_lines(text)) {
        ++number;
        line = line.substr(0, line.find_last_not_of(separators) + 1);
        if (!line.empty()) lines.push_back({line, number});
    }
    return lines;
}

std::vector<Cell> cells_of(const Line& line, bool digit_each, const std::filesystem::path& file) {
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < line.text.size();) {
        const std::string_view rest = line.text.substr(at);
        const std::string_view word = rest.substr(0, digit_each ? 1 : rest.find_first_of(separators));
        const int column = static_cast<int>(at) + 1;
        const std::optional<Cell> cell = cell_in(word);
        if (!cell) {
            throw Error({file, line.number, column},
                        word.empty() ? "a cell is empty"
                                     : in_quotes(digit_each ? rest.substr(0, 12) : word) + " is not a tile's number",
                        "write one digit a tile, or numbers with commas or spaces between them; -1 is an empty cell");
        }
        cells.push_back({cell->tile, column, cell->flips});
        at = line.text.find_first_not_of(" \t", at + word.size());
        if (at < line.text.size() && (line.text[at] == ',' || line.text[at] == ';'))
            at = line.text.find_first_not_of(" \t", at + 1);
    }
    return cells;
}

bool has_separators(const Line& line) {
    return line.text.find_first_of(separators) != std::string_view::npos;
}

/// Without a header, as Tiled exports a layer. Two numbers are always a header.
bool starts_with_a_row(const std::vector<Line>& lines) {
    const auto is_numbers = [](const Line& line) {
        return line.text.find_first_not_of("0123456789-\", \t;") == std::string_view::npos;
    };
    const Line& first = lines.front();
    if (!is_numbers(first)) return false;
    if (!has_separators(first))
        return first.text.size() > 3 && lines.size() > 1 && lines[1].text.size() == first.text.size();
    int numbers = 1;
    for (std::size_t at = 1; at < first.text.size(); ++at)
        numbers += separators.find(first.text[at - 1]) != std::string_view::npos &&
                   separators.find(first.text[at]) == std::string_view::npos;
    return numbers > 2;
}

/// `mend` says what else may be wrong where a row has another length.
void add_rows(std::span<const Line> body, const std::filesystem::path& file, const std::string& mend, TileGrid& grid) {
    std::vector<Point> places;
    for (const Line& line : body) {
        const std::vector<Cell> cells = cells_of(line, !has_separators(line) && grid.columns != 1, file);
        if (grid.columns == 0) grid.columns = static_cast<int>(cells.size());
        if (std::ssize(cells) != grid.columns) {
            throw Error({file, line.number},
                        fmt::format("the row has {} tiles, and the map has {} columns", cells.size(), grid.columns),
                        "mend the row, or " + mend);
        }
        for (const Cell& cell : cells) {
            grid.cells.push_back(cell.tile), grid.flips.push_back(cell.flips);
            places.push_back({cell.column, line.number});
        }
    }
    grid.place_of = [file, places = std::move(places), columns = grid.columns](int column, int row) {
        const Point at = places[row * columns + column];
        return Place{file, at.y, at.x};
    };
}

Image keeping_entries_if_they_fit(Image image) {
    if (!uses_only_16_entries(image)) forget_entries(image);
    return image;
}

TileSource read_tile_sheet(const MapSpec& spec, Inputs& inputs) {
    const NamedFile& file = spec.tiles.front();
    Image sheet = keeping_entries_if_they_fit(inputs.read_png(file));
    const int size = spec.tile_size ? spec.tile_size->value : tile_pixels;
    if (sheet.width % size != 0 || sheet.height % size != 0) {
        throw Error({file.file},
                    fmt::format("the sheet is {}x{}, which is no whole number of {}x{} tiles", sheet.width,
                                sheet.height, size, size),
                    "crop or pad it, or set tile_size");
    }
    const int across = sheet.width / size, count = across * (sheet.height / size);
    return {count, size, file.file.filename().string(), [=, sheet = std::move(sheet)](int number) {
                return crop(sheet, {number % across * size, number / across * size, size, size});
            }};
}

TileSource read_list(const MapSpec& spec, Inputs& inputs) {
    constexpr int largest_tile = 256;
    std::vector<Image> tiles;
    for (const NamedFile& file : spec.tiles) {
        const Image& tile = tiles.emplace_back(keeping_entries_if_they_fit(inputs.read_png(file)));
        const int size = std::min(spec.tile_size ? spec.tile_size->value : tiles.front().width, largest_tile);
        if (tile.width != size || tile.height != size) {
            throw Error(file.place,
                        fmt::format("{} is {}x{}, and the tiles are {}x{}", file.file.filename().string(), tile.width,
                                    tile.height, size, size),
                        "list squares of one size; for a sheet of tiles, give its name without brackets");
        }
    }
    return {static_cast<int>(tiles.size()), tiles.front().width, "the list of tiles",
            [tiles](int number) { return tiles[number]; }};
}

}  // namespace

TileGrid parse_text_map(std::string_view text, const std::filesystem::path& file) {
    if (text.find('\0') != std::string_view::npos)
        throw Error({file}, "the map is UTF-16 or binary, not UTF-8 text",
                    "save it as UTF-8, or use a .tmx, .tmj or .pyxres map");
    const std::vector<Line> lines = lines_in_use(text);
    const char* header_help = R"(start the file with its size, rows first, such as "15 20")";
    if (lines.empty()) throw Error({file}, "the map is empty", header_help);
    const Place header{file, lines.front().number};
    if (starts_with_a_row(lines)) {
        TileGrid grid{.rows = static_cast<int>(lines.size())};
        add_rows(lines, file, fmt::format("line {}, which is taken for the first row", header.line), grid);
        return grid;
    }
    const auto size = has_separators(lines.front()) ? cells_of(lines.front(), false, file) : std::vector<Cell>{};
    if (size.size() != 2 || size[0].tile <= 0 || size[1].tile <= 0)
        throw Error(header, in_quotes(lines.front().text) + " is not ROWS COLUMNS", header_help);
    TileGrid grid{.columns = size[1].tile, .rows = size[0].tile, .default_tile = Given<int>{0, header}};

    std::span body = std::span(lines).subspan(1);
    const bool looks_like_default = !body.empty() && !has_separators(body[0]) && body[0].text.size() <= 3 &&
                                    std::ssize(body[0].text) < grid.columns;
    if (looks_like_default || (std::ssize(body) - 1 == grid.rows && !has_separators(body[0]) && grid.columns <= 3)) {
        grid.default_tile = {cells_of(body[0], false, file).front().tile, {file, body[0].number, 1}};
        body = body.subspan(1);
    }
    add_rows(body, file, fmt::format("line {}, which gives rows first and then columns", header.line), grid);
    if (std::ssize(body) != grid.rows) {
        throw Error({file, lines.back().number},
                    fmt::format("the map has {} rows, and line {} says {}", body.size(), header.line, grid.rows),
                    "add or remove rows, or mend that line; the file may be cut off");
    }
    return grid;
}

Collage read_text_map(const MapSpec& spec, Inputs& inputs) {
    const TileGrid grid = parse_text_map(inputs.read(spec.art.file, max_text_map_size), spec.art.file.file);
    if (spec.tiles.empty()) throw Error(spec.place, "a text map needs tiles", R"(add a line tiles = "tiles.png")");
    return collage_of(grid, (spec.tiles_are_a_list ? read_list : read_tile_sheet)(spec, inputs), spec);
}

}  // namespace msx2kit::asmgen
