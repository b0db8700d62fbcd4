#include "asmgen/tabulate/busy_places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "asmgen/fit/illustration.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/start.hpp"
#include "asmgen/tabulate/map.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr int strips = 14;  // those that are skipped where they hold the right tile
constexpr int view_rows = VIEW_HEIGHT / tile_pixels;

constexpr int ticks_a_step = tile_pixels / 2;

/// The time of a `grid` step, in cells that differ from the one two columns away. These are fitted to profiles;
/// docs/scrolling.md has the method.
struct StepTimes {
    double a_frame;
    double to_spare;  // in the step's last frame
    double to_start;  // the border strip, and what the flip before it has left
};
constexpr StepTimes right_at_60_hz{18, 12, 21}, left_at_60_hz{16.5, 9, 9};
constexpr StepTimes right_at_50_hz{22, 15, 21}, left_at_50_hz{20.5, 12, 3};

int view_corner(int cell, int view, int cells, Edge edge) {
    const int centred = cell * tile_pixels + tile_pixels / 2 - view / 2, slack = cells * tile_pixels - view;
    if (edge != Edge::clamp) return centred;
    return slack < 0 ? slack / 2 : std::clamp(centred, 0, slack);
}

/// For each strip, in half cells, as the top and the bottom rows may be half in view.
std::array<int, strips> changed_halves(const Map& map, Point corner) {
    std::array<int, strips> halves{};
    for (int strip = 0; strip < strips; ++strip) {
        const int column = (corner.x >> 4) + strip;
        for (int half = 0; half < 2 * view_rows; ++half) {
            const int row = (corner.y + half * tile_pixels / 2) >> 4;
            halves[strip] += tile_at(map, column, row) != tile_at(map, column + 2, row);
        }
    }
    return halves;
}

/// Strips are drawn two a tick, none sooner, and all must be done by the step's end.
double missed_in_grid_step(const std::array<int, strips>& halves_from_the_last, const StepTimes& times) {
    double cells = -times.to_spare, late = 0;
    for (int strip = 0; strip < strips; ++strip) {
        cells += halves_from_the_last[strip] / 2.0 + (strip == strips - 2 ? times.to_start : 0);
        const int frames = 1 + strip / 2;
        late = std::max(late, cells / times.a_frame - frames);
    }
    return std::ceil(late);
}

/// The mean of a step to the right and the step back.
double missed_in_step(std::array<int, strips> halves, Movement movement, int hz) {
    if (movement == Movement::free) {
        const double share = std::accumulate(halves.begin(), halves.end(), 0) / (2.0 * strips * view_rows);
        return hz == 60 ? 8 * std::pow(share, 2.2) : 6.3 * std::pow(share, 2.9);
    }
    const double to_right = missed_in_grid_step(halves, hz == 60 ? right_at_60_hz : right_at_50_hz);
    std::ranges::reverse(halves);
    return (to_right + missed_in_grid_step(halves, hz == 60 ? left_at_60_hz : left_at_50_hz)) / 2;
}

std::vector<bool> cells_walked_on(const Assets& assets, const Map& map) {
    std::vector<bool> all(map.cells.size(), true);
    if (!assets.player.collides) return all;
    std::vector<Point> starts;
    if (&map == &assets.maps.front()) starts.push_back(assets.player.start);
    for (const MapObject& object : map.objects) {
        const std::string type = lower_case(object.type);
        const auto [x, y] = object.cell;
        if ((type == "start" || type == "spot" || type == "warp") && x >= 0 && y >= 0 && x < map.columns &&
            y < map.rows)
            starts.push_back(object.cell);
    }
    if (starts.empty()) starts.push_back(default_start(map, true));
    return cells_in_reach(map, starts);
}

/// Over all the sideways steps that the player can take.
struct Pauses {
    int steps = 0;
    double at_60_hz = 0, at_50_hz = 0;  // frames
    std::vector<double> by_cell;        // at 60 Hz, between it and the next to the right
};

Pauses count_pauses(const Assets& assets, const Map& map) {
    const std::vector<bool> is_walked_on = cells_walked_on(assets, map);
    Pauses pauses{.by_cell = std::vector<double>(map.cells.size())};
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns - (map.edge == Edge::wrap ? 0 : 1); ++column) {
            const int cell = row * map.columns + column;
            if (!is_walked_on[cell] || !is_walked_on[row * map.columns + (column + 1) % map.columns]) continue;
            ++pauses.steps;
            const Point corner{view_corner(column, VIEW_WIDTH, map.columns, map.edge),
                               view_corner(row, VIEW_HEIGHT, map.rows, map.edge)};
            if (view_corner(column + 1, VIEW_WIDTH, map.columns, map.edge) == corner.x) continue;
            const std::array<int, strips> halves = changed_halves(map, corner);
            pauses.at_60_hz += pauses.by_cell[cell] = missed_in_step(halves, assets.player.movement, 60);
            pauses.at_50_hz += missed_in_step(halves, assets.player.movement, 50);
        }
    }
    return pauses;
}

constexpr double rarest_told = 1000;

double frames_for_each_missed(double missed, int steps) {
    return missed > 0 ? 1 + steps * ticks_a_step / missed : 2 * rarest_told;
}

std::string how_often(double missed, int steps) {
    const double frames = frames_for_each_missed(missed, steps);
    if (frames > rarest_told) return missed > 0 ? "hardly any" : "none";
    const double unit = frames < 30 ? 1 : frames < 200 ? 10 : 100;
    return fmt::format("about 1 frame in {}", unit * std::round(frames / unit));
}

Image picture_of_pauses(const Map& map, const std::vector<double>& by_cell) {
    const int longest = std::max(map.columns, map.rows), side = longest <= 64 ? 16 : longest <= 128 ? 8 : 4;
    Image picture = filled_image(map.columns * side, map.rows * side);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const int cell = y / side * map.columns + x / side, shrink = tile_pixels / side;
            const int entry = map.tiles[map.cells[cell]].pixels[(y % side * tile_pixels + x % side) * shrink];
            Pixel mark = marker_colour;
            mark.alpha = by_cell[cell] < 0.5 ? 0 : static_cast<std::uint8_t>(std::min(200.0, 50 + 50 * by_cell[cell]));
            picture.at(x, y) = blend(mark, to_pixel(map.palette[entry]));
        }
    }
    return picture;
}

}  // namespace

void report_busy_places(Assets& assets) {
    if (assets.player.speed != 2 || assets.player.movement == Movement::jump) return;
    const char* diagonals = assets.player.movement == Movement::free ? "; a diagonal one misses more" : "";
    for (const Map& map : assets.maps) {
        const Pauses pauses = count_pauses(assets, map);
        if (pauses.at_60_hz == 0 && assets.player.movement == Movement::grid) {
            assets.notes.push_back(map.name + ": speed 2 holds everywhere");
            continue;
        }
        assets.notes.push_back(fmt::format("{}: at speed 2 a sideways walk misses {} at 60 Hz, and {} at 50 Hz{}",
                                           map.name, how_often(pauses.at_60_hz, pauses.steps),
                                           how_often(pauses.at_50_hz, pauses.steps), diagonals));
        if (std::ranges::max(pauses.by_cell) < 0.5) continue;
        assets.illustrations.push_back(illustrate(map.name + "_pauses",
                                                  "the deeper the mark, the longer the pause at 60 Hz",
                                                  picture_of_pauses(map, pauses.by_cell)));
    }
}

}  // namespace msx2kit::asmgen
