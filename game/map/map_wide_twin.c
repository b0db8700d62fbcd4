/* The twin of map_wide.s. */
#include "map_wide.h"

uint16_t map_words[MAP_ROW_CELLS];

static uint16_t read_word(int column, int row) {
    if (column < -MAP_MARGIN_LEFT || column > map_header.last_column + MAP_MARGIN_RIGHT || row < -MAP_MARGIN_TOP ||
        row > map_header.last_row + MAP_MARGIN_BOTTOM)
        host_fault("it read a cell beyond the map's margins");
    const Far* start = (const Far*)hw_reach(&map_header.wide_row_offsets) + row + MAP_MARGIN_TOP;
    const int offset = WORD_VALUE(start->offset) + 2 * (MAP_MARGIN_LEFT + column);
    hw_bank(start->bank + offset / BANK_SIZE);
    return WORD_VALUE(*(const Word*)hw_window(offset % BANK_SIZE, 2));
}

void map_read_wide_row(void) {
    for (int n = 0; n < MAP_ROW_CELLS; ++n) map_words[n] = read_word(map_at_column + n, map_at_row);
}

void map_read_wide_column(uint8_t count) {
    for (int n = 0; n < count; ++n) map_words[n] = read_word(map_at_column, map_at_row + n);
}
