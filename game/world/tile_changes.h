/* The changed cells of all maps, as a saved game keeps them. Calls switch the data bank, and draw nothing. */
#ifndef MSX2KIT_TILE_CHANGES_H
#define MSX2KIT_TILE_CHANGES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t map, column, row;
    uint16_t tile; /* as tile_get gives it */
} MapChange;

/* Gives them in the order of map, row and column, and then false. The cursor starts at 0. */
bool map_next_change(uint16_t* cursor, MapChange* into);
/* Whether that map has the cell and the tile, and so many cells may be changed. */
bool map_change_fits(const MapChange* change, uint16_t count);

/* Call these with the scroller stopped, and load a map afterwards. */
void map_forget_changes(void);
/* It must fit. It is quickest in the order of map_next_change. */
void map_restore_change(const MapChange* change);

#endif
