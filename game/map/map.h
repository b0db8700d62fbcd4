/* The cells of the current map: the cartridge's, under the changes that the game has made.
 * Calls switch the data bank. */
#ifndef MSX2KIT_MAP_H
#define MSX2KIT_MAP_H

#include "map_cells.h"

extern uint16_t map_width, map_height; /* in pixels */
extern bool map_wraps;
extern bool map_is_seamed; /* it wraps at other than a multiple of 256 pixels, so a place's low byte jumps there */
extern bool map_is_wide;   /* it has over 256 tiles */
extern bool map_has_changes;
extern bool map_is_plain; /* it is neither wide nor changed */

/* Makes a map the current one. It draws nothing: call scroll_stop before and scroll_start after. */
void map_select(const Far* header);

/* For a cell inside the map: what map_tables.h says that a cell holds, now or in the cartridge. map_tile gives only the
 * low byte, which is all that map_tile_is_solid needs. */
uint16_t map_cell(uint8_t column, uint8_t row);
uint16_t map_original_cell(uint8_t column, uint8_t row);
uint8_t map_tile(uint8_t column, uint8_t row);

/* Changes a cell for good, or returns false if the list is full or the map has no such cell or tile. Changing a cell
 * back frees its place in the list. It draws nothing: while the map is shown, use scroll_set_tile. */
bool map_change(uint8_t column, uint8_t row, uint16_t cell);
extern uint16_t map_change_count; /* over all maps */

typedef struct {
    uint8_t column, row;
    uint16_t cell;
} MapChangedCell;

/* Changed cells that wait to be drawn, oldest first, each with what the screen still shows. */
#define MAP_MOST_STALE 16
extern MapChangedCell map_stale[MAP_MOST_STALE];
extern uint8_t map_stale_count;

/* These lay the changes over a row or a column that has just been read. A stale cell keeps its old tile, so that what
 * scrolls into view of it matches the rest. */
void map_change_row(void* cells);
void map_change_column(uint8_t count, void* cells);

#endif
