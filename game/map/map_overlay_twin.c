/* The twin of map_overlay.s. */
#include "map_overlay.h"

MapChangedCell *map_first_change, *map_changes_end;
uint16_t map_changes_stride;
uint8_t* map_run;

MapChangedCell* map_seek_change(uint16_t place) {
    MapChangedCell* change = map_first_change;
    while (change != map_changes_end && MAP_PLACE(change->column, change->row) < place) ++change;
    return change;
}

uint8_t map_tile(uint8_t column, uint8_t row) {
    map_at_column = column;
    map_at_row = row;
    const MapChangedCell* change = map_seek_change(MAP_PLACE(column, row));
    return change != map_changes_end && change->column == column && change->row == row ? change->cell : map_read_cell();
}

static void lay_list(const MapChangedCell* change, const MapChangedCell* end, uint16_t place, int width, int height) {
    for (; change != end; ++change) {
        const int across = change->column - place % 256, down = change->row - place / 256;
        if (across < 0 || across >= width || down < 0 || down >= height) continue;
        if (map_is_wide) {
            ((uint16_t*)map_run)[across + down] = change->cell & (WIDE_TILE_BITS | 0xFF);
        } else {
            map_run[across + down] = change->cell;
        }
    }
}

static void lay_both_lists(uint16_t place, int width, int height) {
    lay_list(map_first_change, map_changes_end, place, width, height);
    lay_list(map_stale, map_stale + map_stale_count, place, width, height);
}

void map_lay_across(uint8_t count, uint16_t place) {
    lay_both_lists(place, count, 1);
}

void map_lay_down(uint8_t count, uint16_t place) {
    lay_both_lists(place, 1, count);
}
