/* Keeps the list of changed cells. */
#include <string.h>

#include "map_overlay.h"

uint16_t map_change_count;

/* Where the cell's change is, or belongs. */
static MapChangedCell* change;

static bool find_change(uint8_t column, uint8_t row) {
    change = map_seek_change(MAP_PLACE(column, row));
    return change != map_changes_end && change->column == column && change->row == row;
}

const MapChangedCell* map_find_change(uint8_t column, uint8_t row) {
    return map_column_marks[column % MAP_COLUMN_MARKS] && find_change(column, row) ? change : NULL;
}

uint16_t map_original_cell(uint8_t column, uint8_t row) {
    map_at_column = column;
    map_at_row = row;
    if (!map_is_wide) return map_read_cell();
    const Far* start = (const Far*)hw_reach(&map_header.wide_row_offsets) + MAP_MARGIN_TOP + row;
    const uint16_t offset = WORD_VALUE(start->offset) + 2 * (MAP_MARGIN_LEFT + column);
    hw_bank(start->bank + offset / BANK_SIZE);
    return *(const uint16_t*)hw_window(offset % BANK_SIZE, 2);
}

uint16_t map_cell(uint8_t column, uint8_t row) {
    return find_change(column, row) ? change->cell : map_original_cell(column, row);
}

static uint16_t bytes_from(const MapChangedCell* first) {
    return (const uint8_t*)(map_changes + map_change_count) - (const uint8_t*)first;
}

static void count_change(int8_t more) {
    map_change_count += more;
    map_change_counts[map_header.number] += more;
    map_changes_end += more;
    map_measure_changes();
}

bool map_change(uint8_t column, uint8_t row, uint16_t cell) {
    if (column > map_header.last_column || row > map_header.last_row) return false;
    if (!map_is_wide && (uint8_t)cell > map_header.last_tile) return false;
    const bool was_changed = find_change(column, row);
    if (cell == map_original_cell(column, row)) {
        if (!was_changed) return true;
        memmove(change, change + 1, bytes_from(change + 1));
        count_change(-1);
        return true;
    }
    if (!was_changed) {
        if (map_change_count == WORD_VALUE(map_header.most_changes) || map_change_count == map_room_for_changes)
            return false;
        memmove(change + 1, change, bytes_from(change));
        count_change(1);
        change->column = column;
        change->row = row;
        map_column_marks[column % MAP_COLUMN_MARKS] = map_has_changes = true;
        map_is_plain = false;
    }
    change->cell = cell;
    return true;
}
