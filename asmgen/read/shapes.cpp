#include "asmgen/read/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace msx2kit::asmgen {
namespace {

int whole(double value) {
    constexpr double farthest = 4'000'000;
    return static_cast<int>(std::floor(std::clamp(value, -farthest, farthest)));
}

/// The first cell and the count, along one axis.
std::pair<int, int> snapped(double start, double length, int cell) {
    const int first = whole(start / cell + 0.5), end = whole((start + length) / cell + 0.5);
    return first < end ? std::pair{first, end - first} : std::pair{whole((start + length / 2) / cell), 1};
}

/// A bit for each quarter of the cell at `corner` that it reaches. Four 8-pixel tiles make one cell.
unsigned quarters_of(const Rectangle& bounds, Point corner, int cell) {
    const auto halves = [cell](int start, int length) -> unsigned {
        if (length >= cell) return 3;
        return (start < cell / 2 ? 1 : 0) | (start + std::max(length, 1) > cell / 2 ? 2 : 0);
    };
    const unsigned across = halves(bounds.x - corner.x, bounds.width);
    const unsigned down = halves(bounds.y - corner.y, bounds.height);
    return (down & 1 ? across : 0) | (down & 2 ? across << 2 : 0);
}

}  // namespace

Shape shape_of(Outline outline) {
    std::vector<Vertex>& vertices = outline.vertices;
    const auto [left, right] = std::ranges::minmax(vertices, {}, &Vertex::x);
    const auto [top, bottom] = std::ranges::minmax(vertices, {}, &Vertex::y);
    const Rectangle bounds{whole(left.x + 0.5), whole(top.y + 0.5), whole(right.x - left.x + 0.5),
                           whole(bottom.y - top.y + 0.5)};
    bool is_upright = vertices.size() == 4 && !outline.is_line;
    for (std::size_t n = 0; is_upright && n < 4; ++n) {
        const Vertex from = vertices[n], to = vertices[(n + 1) % 4];
        is_upright = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) < 0.001;
    }
    if (is_upright) return {bounds};
    for (Vertex& vertex : vertices) vertex = {vertex.x - bounds.x, vertex.y - bounds.y};
    return {bounds, std::make_shared<Outline>(std::move(outline))};
}

Shape moved(Shape shape, Point by) {
    shape.bounds.x += by.x, shape.bounds.y += by.y;
    return shape;
}

void CellFinder::spend(std::int64_t steps) {
    constexpr std::int64_t most_steps = 300'000'000;
    if ((steps_ += steps) > most_steps)
        throw Error(place_, "the map has too many large shapes that overlap", "merge or delete some");
}

/// Where the middle line of each row, or else of each column, meets the shape.
void CellFinder::add_runs(const Shape& shape, bool across, std::vector<Rectangle>& runs) {
    constexpr int steps_a_vertex = 16;
    const Rectangle& bounds = shape.bounds;
    std::vector<Vertex> vertices = shape.outline->vertices;
    for (Vertex& vertex : vertices) {
        vertex = {vertex.x + bounds.x, vertex.y + bounds.y};
        if (!across) std::swap(vertex.x, vertex.y);
    }
    const bool is_line = shape.outline->is_line;
    if (!is_line) vertices.push_back(vertices.front());
    const auto [top, bottom] = std::ranges::minmax(vertices, {}, &Vertex::y);
    const int end = std::min(across ? rows_ : columns_, whole(bottom.y / cell_) + 1);
    for (int line = std::max(0, whole(top.y / cell_)); line < end; ++line) {
        spend(steps_a_vertex * std::ssize(vertices));
        const double y = (line + 0.5) * cell_;
        std::vector<double> crossings;
        for (std::size_t n = 1; n < vertices.size(); ++n) {
            const Vertex from = vertices[n - 1], to = vertices[n];
            if ((from.y <= y) != (to.y <= y))
                crossings.insert(crossings.end(), is_line ? 2 : 1,
                                 from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x));
        }
        std::ranges::sort(crossings);
        for (std::size_t n = 1; n < crossings.size(); n += 2) {
            const auto [first, count] = snapped(crossings[n - 1], crossings[n] - crossings[n - 1], cell_);
            runs.push_back(across ? Rectangle{first, line, count, 1} : Rectangle{line, first, 1, count});
        }
    }
}

std::vector<Rectangle> CellFinder::cells_of(const Shape& shape) {
    const Rectangle& bounds = shape.bounds;
    std::vector<Rectangle> runs;
    if (shape.outline && std::max(bounds.width, bounds.height) > cell_)
        for (const bool across : {true, false}) add_runs(shape, across, runs);
    if (!runs.empty()) return runs;
    const auto [x, width] = snapped(bounds.x, bounds.width, cell_);
    const auto [y, height] = snapped(bounds.y, bounds.height, cell_);
    return {{x, y, width, height}};
}

std::vector<bool> CellFinder::solid_cells(const std::vector<Barrier>& barriers) {
    std::vector<unsigned> solid(static_cast<std::size_t>(columns_) * rows_);
    for (const Barrier& barrier : barriers) {
        for (const Rectangle& cells : cells_of(barrier.shape)) {
            const int left = std::max(0, cells.x), right = std::min(columns_, cells.x + cells.width);
            for (int row = std::max(0, cells.y); row < std::min(rows_, cells.y + cells.height); ++row) {
                spend(std::max(1, right - left));
                for (int column = left; column < right; ++column) {
                    const unsigned quarters = quarters_of(barrier.shape.bounds, {column * cell_, row * cell_}, cell_);
                    unsigned& bits = solid[row * columns_ + column];
                    bits = barrier.solid ? bits | quarters : bits & ~quarters;
                }
            }
        }
    }
    return {solid.begin(), solid.end()};
}

}  // namespace msx2kit::asmgen
