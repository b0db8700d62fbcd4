// Finds the cells of a character's image, and what is transparent in them.
#pragma once

#include "asmgen/read/images/reel.hpp"
#include "asmgen/read/project_file.hpp"

namespace msx2kit::asmgen::sheet_files {

/// Cells are numbered from 0, row by row. The frames of an animated file are one row.
struct Grid {
    Image image;
    Point cell_size, origin, spacing;
    int columns = 1, rows = 1;
    double scale_done = 1, scale_to_do = 1;  // to the whole image, and to each cell that is used
    std::vector<int> milliseconds;           // of each cell, if the file has times
    std::vector<Tag> tags;

    int count() const { return columns * rows; }
    Rectangle area_of(int cell) const;
    bool is_blank(int cell) const;
};

/// `reel` has had its region and its colour key. Adds what the user should know to `remarks`. Throws Error.
Grid find_grid(Reel reel, const CharacterSpec& spec, std::vector<std::string>& remarks);

}  // namespace msx2kit::asmgen::sheet_files
