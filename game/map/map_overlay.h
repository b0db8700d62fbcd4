/* Finds the cells that the game has changed: map_overlay.s, and map_overlay_twin.c for the preview. */
#ifndef MSX2KIT_MAP_OVERLAY_H
#define MSX2KIT_MAP_OVERLAY_H

#include "map.h"

/* change_room.s. The changes of all maps, in the order of map, row and column, and how many each map has. */
extern MapChangedCell map_changes[];
extern uint16_t map_change_counts[];
extern const uint16_t map_room_for_changes;

/* Those of the current map, and the bytes of the largest power of two of them. */
extern MapChangedCell *map_first_change, *map_changes_end;
extern uint16_t map_changes_stride;
/* Sets the stride from the other two. */
void map_measure_changes(void);

/* Set for each column that has ever been changed, on any map, and for those a multiple of this many away. */
#define MAP_COLUMN_MARKS 32
extern bool map_column_marks[MAP_COLUMN_MARKS];

#define MAP_PLACE(column, row) ((uint16_t)(row) << 8 | (uint8_t)(column))
/* The current map's first change at or after a place, or the end of them. */
MapChangedCell* map_seek_change(uint16_t place);

/* The current map's change of a cell, or null. In changes.c. */
const MapChangedCell* map_find_change(uint8_t column, uint8_t row);

/* These lay the changes, and then the stale cells, over `count` cells inside the map, from a place on. The cells are at
 * map_run: bytes, or words on a wide map. */
extern uint8_t* map_run;
void map_lay_across(uint8_t count, uint16_t place);
void map_lay_down(uint8_t count, uint16_t place);

#endif
