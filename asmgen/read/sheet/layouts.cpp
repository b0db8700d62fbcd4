#include "asmgen/read/sheet/layouts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace msx2kit::asmgen::sheet_files {
namespace {

std::vector<int> cells_from(int first, int count, int stride = 1) {
    std::vector<int> cells(count);
    for (int n = 0; n < count; ++n) cells[n] = first + n * stride;
    return cells;
}

std::vector<int> without_blank_end(std::vector<int> cells, const Grid& grid) {
    while (cells.size() > 1 && grid.is_blank(cells.back())) cells.pop_back();
    return cells;
}

/// How far the standing figures of two rows are from being mirror images.
int unlikeness(const Grid& grid, int row, int other_row) {
    const Rectangle one = grid.area_of(row * grid.columns + 1), other = grid.area_of(other_row * grid.columns + 1);
    int sum = 0;
    for (int y = 0; y < one.height; ++y) {
        for (int x = 0; x < one.width; ++x) {
            const Pixel &a = grid.image.at(one.x + x, one.y + y),
                        &b = grid.image.at(other.x + one.width - 1 - x, other.y + y);
            sum += (a.alpha == 0) != (b.alpha == 0) ? 2 : !a.same_colour(b);
        }
    }
    return sum;
}

/// It has the two sides in the second row and the fourth. Its size of frame is a hint, but others use that too.
bool is_of_rpg_maker_2000(const Grid& grid) {
    const double share = grid.cell_size == Point{24, 32} ? 0.9 : 0.6;
    return unlikeness(grid, 1, 3) < share * unlikeness(grid, 1, 2);
}

Order usual_order(const Grid& grid, const SheetSpec& sheet) {
    const bool is_side_view = sheet.mirror.value_or(false);
    switch (sheet.layout) {
        case Layout::rows:
            return grid.rows == 4 && !is_side_view ? Order{down, left, right, up} : Order{};
        case Layout::columns:
            return grid.columns == 1 || is_side_view ? Order{} : Order{down, up, left, right};
        case Layout::rpg_maker:
            return is_of_rpg_maker_2000(grid) ? Order{up, right, down, left} : Order{down, left, right, up};
        case Layout::lpc:
            return {up, left, down, right};
        default:
            return grid.count() == 3 || grid.count() == 6 ? Order{down, up, right} : Order{};
    }
}

std::string list_of(const Order& order) {
    std::vector<std::string_view> names;
    for (const auto& direction : order) names.push_back(direction ? direction_names[*direction] : "(skipped)");
    return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

LaidWalk lay_walk(const Grid& grid, const SheetSpec& sheet) {
    LaidWalk laid{.order = sheet.directions.empty() ? usual_order(grid, sheet) : sheet.directions,
                  .in_columns = sheet.layout == Layout::columns,
                  .walk = {.name = "walk"}};
    // A plain sheet of 16x16 keeps its blank frames, which make it blink.
    const bool keeps_blanks = sheet.layout == Layout::rows && sheet.directions.empty() &&
                              (grid.rows == 1 || (!laid.order.empty() && !sheet.frame));
    const auto steps = [&](const std::vector<int>& cells) {
        return steps_of(keeps_blanks ? cells : without_blank_end(cells, grid), grid, sheet);
    };
    if (laid.order.empty()) {
        laid.walk.any = steps(cells_from(0, grid.count()));
        return laid;
    }

    const int wanted = static_cast<int>(laid.order.size()), strips = laid.in_columns ? grid.columns : grid.rows;
    const bool shares_one_strip = (strips == 1 || sheet.layout == Layout::gb_studio) && grid.count() % wanted == 0;
    const std::string_view kind = laid.in_columns ? "columns" : "rows";
    if (strips < wanted && !shares_one_strip)
        throw Error(sheet.place_of(sheet.directions.empty() ? "layout" : "directions"),
                    fmt::format("the image is {}x{} frames of {}x{}, too few for {} {} that face {}", grid.columns,
                                grid.rows, grid.cell_size.x, grid.cell_size.y, wanted, kind, list_of(laid.order)),
                    "correct frame, or list the ones that it has as directions");
    constexpr int lpc_walk_row = 8, lpc_walk_frames = 9;
    const int first = sheet.layout == Layout::lpc && grid.rows >= lpc_walk_row + wanted ? lpc_walk_row : 0;
    laid.rests_apart = sheet.layout == Layout::lpc && grid.columns >= lpc_walk_frames;
    for (int strip = 0; strip < wanted; ++strip) {
        const std::optional<Direction> direction = laid.order[strip];
        if (!direction) continue;
        std::vector<int> cells = shares_one_strip  ? cells_from(strip * (grid.count() / wanted), grid.count() / wanted)
                                 : laid.in_columns ? cells_from(strip, grid.rows, grid.columns)
                                                   : cells_from((first + strip) * grid.columns,
                                                                laid.rests_apart ? lpc_walk_frames : grid.columns);
        if (sheet.layout == Layout::rpg_maker && cells.size() == 3) cells = {cells[1], cells[2], cells[1], cells[0]};
        laid.walk.facing[*direction] = steps(cells);
    }
    laid.description = fmt::format("{} face {}",
                                   shares_one_strip ? "in turn they"
                                   : first > 0      ? fmt::format("rows {} to {}", first, first + wanted - 1)
                                                    : fmt::format("the {}", kind),
                                   list_of(laid.order));
    if (shares_one_strip) laid.in_columns = false;
    return laid;
}

Move move_in_row(int row, const LaidWalk& laid, const Grid& grid, const SheetSpec& sheet) {
    const auto whole = [&](int number) {
        return steps_of(without_blank_end(cells_from(number * grid.columns, grid.columns), grid), grid, sheet);
    };
    Move move;
    const int count = static_cast<int>(laid.order.size());
    if (count == 0 || (!laid.in_columns && row + count > grid.rows)) move.any = whole(row);
    for (int strip = 0; strip < count && move.any.empty(); ++strip) {
        if (const std::optional<Direction> direction = laid.order[strip])
            move.facing[*direction] =
                laid.in_columns ? steps_of({row * grid.columns + strip}, grid, sheet) : whole(row + strip);
    }
    return move;
}

}  // namespace msx2kit::asmgen::sheet_files
