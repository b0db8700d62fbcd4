// From what is drawn over a map, in source pixels, to the cells that it takes.
#pragma once

#include <memory>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

struct Vertex {
    double x = 0, y = 0;
};

struct Outline {
    std::vector<Vertex> vertices;
    bool is_line = false;  // else it is closed and filled
};

struct Shape {
    Rectangle bounds;
    std::shared_ptr<const Outline> outline;  // from the corner of `bounds`; none if it fills them
};

Shape shape_of(Outline outline);
Shape moved(Shape shape, Point by);

/// It makes what lies beneath it solid, or opens it.
struct Barrier {
    Shape shape;
    bool solid = true;
};

/// Edges move to the nearest lines of the grid, and nothing is too thin to take a cell. Calls throw Error.
class CellFinder {
public:
    CellFinder(int cell, int columns, int rows, Place place)
        : cell_(cell), columns_(columns), rows_(rows), place_(std::move(place)) {}

    /// They may overlap, and reach off the map. There is at least one.
    std::vector<Rectangle> cells_of(const Shape& shape);
    /// Row by row. The barriers are from the bottom up.
    std::vector<bool> solid_cells(const std::vector<Barrier>& barriers);

private:
    void add_runs(const Shape& shape, bool across, std::vector<Rectangle>& runs);
    void spend(std::int64_t steps);

    int cell_, columns_, rows_;
    Place place_;
    std::int64_t steps_ = 0;
};

}  // namespace msx2kit::asmgen
