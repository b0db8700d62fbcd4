/* The scroller's inner loops: scroll_queue.s and scroll_lines.s, and their twins. */
#ifndef MSX2KIT_SCROLL_DRAW_H
#define MSX2KIT_SCROLL_DRAW_H

#include "map_cells.h"
#include "memory_map.h"
#include "scroll_engine.h"

/* Going right, strips 1 to 15 of the hidden page are converted in the order 14, 15, 13, 12 ... 1. */
#define SCROLL_TURN_OF(strip) ((strip) >= 14 ? (strip)-14 : 15 - (strip))

/* What to do to some pixel columns. */
typedef struct {
    uint8_t source_x, x, width, operation;
    uint8_t time; /* in lines: two thirds of the whole if it is queued tall, else for a piece of over 8 rows */
} ScrollJob;
/* Added to the time of a tall job that does no harm outside the view: it is then one command for all 256 lines. */
#define SCROLL_WHOLE_RING 0x80

/* Where to do it: lines of the ring. */
typedef struct {
    uint8_t y, height, source_page, page;
} ScrollArea;

extern ScrollArea scroll_area;
/* Where the calls below put their commands; it moves on. */
extern uint8_t* scroll_queue;

/* One command, or two where the ring wraps; the source has the same lines. A fill's longer part comes first and a
 * copy's last, so that of a frame's edges only the first and the last are long. */
void scroll_queue_tall(const ScrollJob* job);
/* The same, cut into bands of the ring. */
#define BAND_ROWS 32
void scroll_queue_bands(const ScrollJob* job);

/* Cell by cell, from the tiles in map_column; `source_x` is within a tile. Cells equal to those in scroll_held may be
 * left out, or else the cells may be queued as ScrollRuns. */
extern uint8_t scroll_held[MAP_COLUMN_CELLS];
extern bool scroll_skips_held, scroll_uses_runs;
void scroll_queue_cells(const ScrollJob* job);

/* Waits for a cell's copy, and starts that of the cell below it. That takes only four registers. */
void scroll_run_next_cell(uint8_t tile, uint8_t height);

/* Copies 1 to 16 of the map's tiles, from a multiple of 16 on, to their row of SCROLL_TILE_PAGE. The display must be
 * off, and interrupts are for up to 3,000 T-states at a time. */
void scroll_load_tiles(uint8_t first, uint8_t count);

/* Writes the lines that this tick brings into view, to both pages. If the tick is busy, with a strip from the tiles,
 * the hidden page's last is owed until the next. A flip to the left is followed by another busy tick, so its line is
 * owed for as long as the view keeps going left: by shift 0, the strips that are copied have made up for it. */
extern bool scroll_is_busy, scroll_owes_line, scroll_owes_flip_line;
void scroll_write_new_lines(void);
/* The last line's cells are used again for the next in their row. Clear this when the map or scroll_column changes. */
extern bool scroll_knows_cells;
extern uint8_t scroll_ring_line; /* the one being read */

#endif
