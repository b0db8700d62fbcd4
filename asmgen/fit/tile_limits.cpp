#include "asmgen/fit/tile_limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "asmgen/fit/illustration.hpp"

namespace msx2kit::asmgen {
namespace {

/// A view, and the cells beside it that are made ready.
constexpr int near_columns = 18, near_rows = 14, most_near_tiles = 200;
constexpr const char* what_counts = "each flip, and each stack of layers, is a tile";

/// The map, dimmed but for the cells that are marked.
struct MarkedMap {
    MarkedMap(const Map& map, const auto& is_marked)
        : side(map.cells.size() > 128 * 128 ? tile_pixels / 2 : tile_pixels),
          picture(filled_image(map.columns * side, map.rows * side)) {
        const int step = tile_pixels / side;
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const int column = x / side, row = y / side;
                const Tile& tile = map.tiles[map.cells[row * map.columns + column]];
                const Pixel pixel = to_pixel(map.palette[tile.pixels[(y % side * tile_pixels + x % side) * step]]);
                picture.at(x, y) = is_marked(column, row) ? pixel : dimmed(pixel);
            }
        }
    }

    void outline_cells(const Rectangle& cells) {
        outline(picture, {cells.x * side, cells.y * side, cells.width * side, cells.height * side});
    }

    const int side;
    Image picture;
};

[[noreturn]] void refuse_tiles(const Map& map, const std::vector<int>& looks, std::size_t count) {
    std::vector<int> uses(count), rarest(count);
    for (const int tile : map.cells) ++uses[looks[tile]];
    std::iota(rarest.begin(), rarest.end(), 0);
    std::erase_if(rarest, [&](int look) { return uses[look] == 0; });
    std::ranges::stable_sort(rarest, {}, [&](int look) { return uses[look]; });
    rarest.resize(std::min(rarest.size(), count - max_tiles_a_map));
    std::vector<bool> rare(count);
    for (const int look : rarest) rare[look] = true;

    const auto is_rare = [&](int column, int row) -> bool {
        return rare[looks[map.cells[row * map.columns + column]]];
    };
    MarkedMap marked(map, is_rare);
    for (int row = 0; row < map.rows; ++row)
        for (int column = 0; column < map.columns; ++column)
            if (is_rare(column, row)) marked.outline_cells({column, row, 1, 1});
    throw illustrated(
        {{map.file},
         fmt::format("the map has {} different tiles of 16x16, and the limit is {}", count, max_tiles_a_map),
         fmt::format("do without {} of them, or split the map; {}", count - max_tiles_a_map, what_counts)},
        illustrate(map.name + "_tiles", "the rarest tiles are marked", marked.picture));
}

struct TileCrowd {
    Rectangle cells;  // on a wrapping map they may run round the edge
    int tiles = 0;
};

TileCrowd find_thickest_crowd(const Map& map, const std::vector<int>& looks, std::size_t count) {
    const int width = std::min(near_columns, map.columns), height = std::min(near_rows, map.rows);
    const bool wraps = map.edge == Edge::wrap;
    const int lefts = wraps ? map.columns : map.columns - width + 1, tops = wraps ? map.rows : map.rows - height + 1;
    TileCrowd thickest;
    for (int top = 0; top < tops; ++top) {
        std::vector<int> uses(count);
        int tiles = 0;
        const auto count_column = [&](int column, int more) {
            for (int row = top; row < top + height; ++row) {
                int& used = uses[looks[map.cells[row % map.rows * map.columns + column % map.columns]]];
                tiles += (used + more > 0) - (used > 0);
                used += more;
            }
        };
        for (int left = 1 - width; left < lefts; ++left) {
            count_column(left + width - 1, 1);
            if (left < 0) continue;
            if (tiles > thickest.tiles) thickest = {{left, top, width, height}, tiles};
            count_column(left, -1);
        }
    }
    return thickest;
}

[[noreturn]] void refuse_crowd(const Map& map, const TileCrowd& crowd, std::size_t count) {
    const Rectangle& cells = crowd.cells;
    MarkedMap marked(map, [&](int column, int row) {
        return (column - cells.x + map.columns) % map.columns < cells.width &&
               (row - cells.y + map.rows) % map.rows < cells.height;
    });
    marked.outline_cells(
        {cells.x, cells.y, std::min(cells.width, map.columns - cells.x), std::min(cells.height, map.rows - cells.y)});
    throw illustrated(
        {{map.file},
         fmt::format("the {}x{} cells from column {}, row {} hold {} different tiles, and on a map of over {} (this "
                     "has {}) the limit is {}",
                     cells.width, cells.height, cells.x, cells.y, crowd.tiles, max_resident_tiles, count,
                     most_near_tiles),
         fmt::format("do without {} of them there; {}", crowd.tiles - most_near_tiles, what_counts)},
        illustrate(map.name + "_tiles", "the place is marked", marked.picture));
}

}  // namespace

std::vector<int> looks_of(const Map& map) {
    std::map<decltype(Tile::pixels), int> known;
    std::vector<int> looks;
    looks.reserve(map.tiles.size());
    for (const Tile& tile : map.tiles) looks.push_back(known.try_emplace(tile.pixels, known.size()).first->second);
    return looks;
}

std::size_t count_looks(const Map& map) {
    return std::ranges::max(looks_of(map)) + 1;
}

void check_tile_limits(const Map& map) {
    if (!is_wide(map)) return;
    const std::vector<int> looks = looks_of(map);
    const std::size_t count = std::ranges::max(looks) + 1;
    if (count > max_tiles_a_map) refuse_tiles(map, looks, count);
    if (count <= max_resident_tiles) return;
    if (const TileCrowd crowd = find_thickest_crowd(map, looks, count); crowd.tiles > most_near_tiles)
        refuse_crowd(map, crowd, count);
}

}  // namespace msx2kit::asmgen
