/* The cells of the current map: the ROM's, under the changes that the game has made. Calls switch the data bank. */
#ifndef MSX2KIT_MAP_H
#define MSX2KIT_MAP_H

#include "hardware.h"
#include "map_tables.h"

#define MAP_MOST_CHANGES 128

extern MapHeader map_header;
extern uint16_t map_width, map_height; /* in pixels */

/* Call once before the others. */
void map_forget_changes(void);

/* Makes a map the current one. It draws nothing: call scroll_stop before and scroll_start after. */
void map_select(const Far* header);

/* The cell must be inside the map. About 250 and 330 T-states; more in a row that has changes. */
uint8_t map_tile(uint8_t column, uint8_t row);
bool map_is_solid(uint8_t column, uint8_t row);

/* Changes a cell for good, or returns false if the list is full or the map has no such cell or tile. Changing a cell
 * back frees its place in the list. It draws nothing: while the map is shown, use scroll_set_tile. */
bool map_change(uint8_t column, uint8_t row, uint8_t tile);

#endif
