#include <string.h>

#include "map_overlay.h"

uint16_t map_width, map_height;
bool map_wraps, map_is_seamed, map_is_wide, map_has_changes, map_is_plain;
bool map_column_marks[MAP_COLUMN_MARKS];

MapChangedCell map_stale[MAP_MOST_STALE];
uint8_t map_stale_count;

void map_measure_changes(void) {
    map_changes_stride = (uint8_t*)map_changes_end - (uint8_t*)map_first_change;
    while (map_changes_stride & (map_changes_stride - 1)) map_changes_stride &= map_changes_stride - 1;
}

void map_select(const Far* header) {
    memcpy(&map_header, hw_reach(header), sizeof map_header);
    map_width = (map_header.last_column + 1) * TILE_SIZE;
    map_height = (map_header.last_row + 1) * TILE_SIZE;
    map_wraps = map_header.edge == EDGE_WRAP;
    map_is_seamed = map_wraps && (uint8_t)(map_width | map_height);
    map_is_wide = map_header.wide_row_offsets.bank;
    const uint16_t* count = map_change_counts;
    map_first_change = map_changes;
    for (uint8_t left = map_header.number; left; --left) map_first_change += *count++;
    map_changes_end = map_first_change + *count;
    map_measure_changes();
    map_has_changes = map_changes_stride;
    map_is_plain = !map_has_changes && !map_is_wide;
}

/* The row or column of the map that a place in the margins shows; negative for none. */
static int16_t inside(int16_t place, uint8_t last) {
    if (!map_wraps) return place > last ? -1 : place;
    while (place < 0) place += last + 1;
    while (place > last) place -= last + 1;
    return place;
}

/* Of the cells that have been read. They lie along this row, or down this column. */
static uint8_t cells_left, line;
static bool goes_down;

static void pass_cells(uint8_t count) {
    cells_left -= count;
    map_run += map_is_wide ? 2 * count : count;
}

/* A stretch inside the map at a time: a small wrapping map shows a cell more than once. */
static void lay_changes(int16_t start, uint8_t last) {
    if (start < 0 && !map_wraps) {
        if (-start >= cells_left) return;
        pass_cells(-start);
        start = 0;
    }
    start = inside(start, last);
    if (start < 0) return;
    for (uint8_t first = start; cells_left; first = 0) {
        const uint8_t to_edge = last - first, count = to_edge < cells_left ? to_edge + 1 : cells_left;
        if (goes_down) {
            map_lay_down(count, MAP_PLACE(line, first));
        } else {
            map_lay_across(count, MAP_PLACE(first, line));
        }
        if (!map_wraps) return;
        pass_cells(count);
    }
}

void map_change_row(void* cells) {
    const int16_t row = inside(map_at_row, map_header.last_row);
    if (row < 0) return;
    map_run = cells, cells_left = MAP_ROW_CELLS, line = row, goes_down = false;
    lay_changes(map_at_column, map_header.last_column);
}

void map_change_column(uint8_t count, void* cells) {
    const int16_t column = inside(map_at_column, map_header.last_column);
    if (column < 0 || !map_column_marks[(uint8_t)column % MAP_COLUMN_MARKS]) return;
    map_run = cells, cells_left = count, line = column, goes_down = true;
    lay_changes(map_at_row, map_header.last_row);
}
