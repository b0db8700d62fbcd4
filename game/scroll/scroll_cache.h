/* On a wide map SCROLL_TILE_PAGE holds the tiles that were used last: scroll_cache.s, and scroll_cache_twin.c for the
 * preview. The commands that wait for the engine never name as many tiles as there are slots, so none of those is lost.
 */
#ifndef MSX2KIT_SCROLL_CACHE_H
#define MSX2KIT_SCROLL_CACHE_H

#include "map_wide.h"

#define NO_SLOT 0xFF

/* A tile's key is the low byte of its number, in another order of bits, and its tag is the high byte of its offset. */
typedef struct {
    uint8_t first[256]; /* by key: a slot that has it */
    /* These are by slot. */
    uint8_t next[256]; /* with the same key */
    uint8_t tag[256], key[256];
    uint8_t older[256], newer[WIDE_SLOTS]; /* a ring */
} ScrollCache;
extern ScrollCache scroll_cache;
extern uint8_t scroll_newest_slot;

/* For both stores, the bank and the high byte of the address of each line. */
typedef struct {
    uint8_t bank, page;
} StoreLine;
extern StoreLine scroll_store_lines[2][TILE_SIZE];

/* Loads the tile if no slot has it, which takes LOAD_EFFORT from scroll_effort_left. If that much is not left, it gives
 * NO_SLOT. A unit is about 800 T-states. */
uint8_t scroll_slot_of(uint16_t cell);
extern uint8_t scroll_effort_left;
#define LOAD_EFFORT 6
/* The same for the first `count` of map_words, at a unit more each, while the effort lasts. Gives the number done. */
uint8_t scroll_find_slots(uint8_t count, uint8_t* slots);

/* Fills map_column from a ring of 16 slots, starting at `first`. */
void scroll_copy_slots(uint8_t first, const uint8_t* ring);

/* Finds the pixels of scroll_ring_line for the row at map_at_row. A line can be sent from only one bank, so those of
 * the second store are copied here, and in the preview all are. */
extern uint8_t scroll_line_copies[MAP_ROW_CELLS][TILE_LINE_BYTES];
void scroll_find_wide_lines(void);
extern bool scroll_has_read_row; /* set by that, which the Z80 calls only for a new row */

#endif
