#include "asmgen/start.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/words.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

bool is_solid_cell(const Map& map, int cell) {
    return map.tiles[map.cells[cell]].solid;
}

/// Marks the cells that steps lead to from `start` and that are not marked yet. Returns them.
std::vector<int> flood(const Map& map, int start, std::vector<bool>& marked) {
    std::vector<int> found{start};
    marked[start] = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Point step : {Point{0, 1}, {-1, 0}, {1, 0}, {0, -1}}) {
            const int column = found[next] % map.columns + step.x, row = found[next] / map.columns + step.y;
            if (map.edge != Edge::wrap && (column < 0 || row < 0 || column == map.columns || row == map.rows)) continue;
            const int cell = (row + map.rows) % map.rows * map.columns + (column + map.columns) % map.columns;
            if (marked[cell] || is_solid_cell(map, cell)) continue;
            marked[cell] = true;
            found.push_back(cell);
        }
    }
    return found;
}

/// For each cell, how many in the view around it are drawn.
std::vector<int> drawn_in_view(const Map& map, const std::vector<bool>& is_drawn) {
    constexpr int across = VIEW_WIDTH / tile_pixels / 2, down = VIEW_HEIGHT / tile_pixels / 2;
    std::vector<int> counts(is_drawn.size());
    for (int cell = 0; cell < std::ssize(is_drawn); ++cell) {
        if (!is_drawn[cell]) continue;
        const int x = cell % map.columns, y = cell / map.columns;
        for (int row = std::max(0, y - down); row <= std::min(map.rows - 1, y + down); ++row)
            for (int column = std::max(0, x - across); column <= std::min(map.columns - 1, x + across); ++column)
                ++counts[row * map.columns + column];
    }
    return counts;
}

/// For each cell, the size of the open area that it is part of, counting only what is drawn.
std::vector<int> room_around(const Map& map, const std::vector<bool>& is_drawn) {
    std::vector<int> rooms(map.cells.size());
    std::vector<bool> marked = is_drawn;
    marked.flip();
    for (int cell = 0; cell < std::ssize(rooms); ++cell) {
        if (marked[cell] || is_solid_cell(map, cell)) continue;
        const std::vector<int> area = flood(map, cell, marked);
        for (const int member : area) rooms[member] = static_cast<int>(area.size());
    }
    return rooms;
}

}  // namespace

Point default_start(const Map& map, bool collides) {
    const Point middle{map.columns / 2, map.rows / 2};
    const int middle_cell = middle.y * map.columns + middle.x;
    const auto& filler = map.tiles[map.cells[middle_cell]].pixels;
    const bool is_flat = std::ranges::count(filler, filler[0]) == std::ssize(filler);
    const bool is_shut = collides && is_solid_cell(map, middle_cell);
    if (!is_flat && !is_shut) return middle;

    std::vector<bool> is_drawn;
    is_drawn.reserve(map.cells.size());
    for (const auto tile : map.cells) is_drawn.push_back(!is_flat || map.tiles[tile].pixels != filler);
    const std::vector<int> in_view = drawn_in_view(map, is_drawn);
    const int fullest = std::ranges::max(in_view);
    // A plain lawn with a tree on it is something to see. A corner of the map in a black view is not.
    const int enough = filler[0] == map.border ? std::max(1, fullest / 4) : 1;
    const bool is_bare = in_view[middle_cell] < enough;
    if (!is_shut && !is_bare) return middle;

    const std::vector<int> rooms = collides ? room_around(map, is_drawn) : std::vector<int>(in_view.size());
    const int roomiest = std::ranges::max(rooms);
    const auto flaws = [&](int cell) {
        const int x = cell % map.columns - middle.x, y = cell / map.columns - middle.y;
        return std::tuple{collides && is_solid_cell(map, cell), 4 * rooms[cell] < roomiest,
                          is_bare && 4 * in_view[cell] < 3 * fullest, !is_drawn[cell], x * x + y * y};
    };
    int best = middle_cell;
    for (int cell = 0; cell < std::ssize(map.cells); ++cell)
        if (flaws(cell) < flaws(best)) best = cell;
    return {best % map.columns, best / map.columns};
}

std::vector<bool> cells_in_reach(const Map& map, const std::vector<Point>& starts) {
    std::vector<bool> reached(map.cells.size());
    for (const Point start : starts) flood(map, start.y * map.columns + start.x, reached);
    return reached;
}

std::string describe_confinement(const Map& map, Point start) {
    constexpr int small_share = 20;
    const std::vector<bool> reached = cells_in_reach(map, {start});
    const auto reach = std::ranges::count(reached, true);
    const char* way_out = "move the start, or name what bridges the way in passable";
    if (reach == 1 && map.cells.size() > 1) {
        return fmt::format("{}: the player cannot leave the start [{}, {}], as all around it is solid; {}", map.name,
                           start.x, start.y, way_out);
    }
    if (is_solid_cell(map, start.y * map.columns + start.x))
        return fmt::format("{}: the start [{}, {}] is solid; {}", map.name, start.x, start.y, way_out);
    int open = 0;
    bool has_exit = false;
    for (int cell = 0; cell < std::ssize(reached); ++cell) open += !is_solid_cell(map, cell);
    for (const MapObject& object : map.objects) {
        if (const std::string type = lower_case(object.type); type != "warp" && type != "event") continue;
        // One on a solid tile is spoken to from beside it.
        for (int row = std::max(0, object.cell.y - 1); row <= std::min(map.rows - 1, object.cell.y + object.size.y);
             ++row)
            for (int column = std::max(0, object.cell.x - 1);
                 column <= std::min(map.columns - 1, object.cell.x + object.size.x) && !has_exit; ++column)
                has_exit = reached[row * map.columns + column];
    }
    if (has_exit || reach * small_share > open) return {};
    return fmt::format("{}: the player cannot leave the {} cells around the start [{}, {}], of {} that are open; {}",
                       map.name, reach, start.x, start.y, open, way_out);
}

}  // namespace msx2kit::asmgen
