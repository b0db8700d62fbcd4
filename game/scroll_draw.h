/* The scroller's inner loops: z80/scroll_draw.s, and host/scroll_draw.c for the preview. */
#ifndef MSX2KIT_SCROLL_DRAW_H
#define MSX2KIT_SCROLL_DRAW_H

#include "map_cells.h"
#include "scroll_engine.h"

#define SCROLL_TILE_PAGE 2
/* Going right, strips 1 to 15 of the hidden page are converted in the order 14, 15, 13, 12 ... 1. */
#define SCROLL_TURN_OF(strip) ((strip) >= 14 ? (strip)-14 : 15 - (strip))

/* What the two calls below cut into commands. `y` and `height` are lines of the ring; `source_y` is not used. */
extern ScrollCommand scroll_job;
/* Where they put the commands; it moves on. */
extern ScrollCommand* scroll_queue;

/* The job in one command, or two where the ring wraps. The source has the same lines. `lines` is the time that 64 rows
 * take. */
void scroll_queue_tall(void);

/* The job cell by cell, from the tiles in map_column; `source_x` is within a tile. `lines` is the time of a piece of
 * over 8 rows, and `short_lines` of any other. Cells equal to those in `held` are left out. */
extern uint8_t scroll_held[MAP_COLUMN_CELLS];
extern bool scroll_skips_held;
void scroll_queue_cells(uint8_t short_lines);

/* These send one line of the tiles in map_row, which starts a column left of the view. `tiles` is that line of every
 * tile. The shown page's has the border beside the view; the hidden page's starts at strip 1. */
extern const uint8_t* scroll_line_tiles;
void scroll_send_shown_line(uint8_t shift);
void scroll_send_hidden_line(uint8_t converted);

#endif
