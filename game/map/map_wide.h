/* Reads the words of a wide map, as the cartridge has them: map_wide.s, and map_wide_twin.c for the preview.
 * They start at map_at_column and map_at_row, and switch the data bank. */
#ifndef MSX2KIT_MAP_WIDE_H
#define MSX2KIT_MAP_WIDE_H

#include "map_cells.h"

extern uint16_t map_words[MAP_ROW_CELLS];

/* Into map_words. */
void map_read_wide_row(void);
void map_read_wide_column(uint8_t count);

#endif
