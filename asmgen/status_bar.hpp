// The status bar in one palette. game/tables/bar_tables.h says what the kinds of field do with their cells.
#pragma once

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

struct BarFieldPlan {
    std::string name;
    int kind = 0;
    std::vector<Rectangle> cells;  // each begins and ends at an even x
    std::vector<int> thresholds;   // as many for each cell
};

struct StatusBar {
    std::vector<BarFieldPlan> fields;
    Bitmap image;
    std::vector<Bitmap> cells;  // of all fields: a cell's pictures one below the other, with the image beneath them
};

}  // namespace msx2kit::asmgen
