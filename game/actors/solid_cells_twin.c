/* The twin of solid_cells.s. */
#include "motion.h"

static bool is_solid(int column, int row) {
    const int columns = map_header.last_column + 1, rows = map_header.last_row + 1;
    if (map_wraps) column = (column % columns + columns) % columns, row = (row % rows + rows) % rows;
    if (column >= 0 && row >= 0 && column < columns && row < rows) return map_tile_is_solid(map_tile(column, row));
    map_at_column = column, map_at_row = row;
    return map_tile_is_solid(map_read_cell());
}

bool cells_are_solid(int16_t column, int16_t row, uint8_t more_below, uint8_t more_right) {
    for (int down = 0; down <= more_below; ++down)
        for (int right = 0; right <= more_right; ++right)
            if (is_solid(column + right, row + down)) return true;
    return false;
}
