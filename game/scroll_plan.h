/* What the parts of the scroller share. */
#ifndef MSX2KIT_SCROLL_PLAN_H
#define MSX2KIT_SCROLL_PLAN_H

#include "scroll.h"
#include "scroll_draw.h"
#include "vdp.h"

#define LAST_STRIP 15

/* In lines, for 64 rows. Edges are one or two pixels wide and drawn in the blank; strips, during the picture. */
#define TIME_TO_FILL_PIXELS 8
#define TIME_TO_COPY_PIXELS 10
#define TIME_TO_FILL_BYTES 5
#define TIME_TO_COPY_BYTES 8
#define TIME_TO_FILL_STRIP 27
#define TIME_TO_COPY_STRIP 51

extern uint8_t scroll_pace;
/* How many strips of the hidden page, in the order of SCROLL_TURN_OF, are those of the next page. */
extern uint8_t scroll_converted;
/* Where the next command for the hidden page goes, while scroll_queue is elsewhere. */
extern ScrollCommand* scroll_work_head;

/* Call before each strip. It may wait. */
void scroll_make_room(void);
/* Queues a strip of scroll_job's page and lines from a column of the map, whose first row is map_at_row. */
void scroll_queue_column(uint8_t strip, int16_t column);
/* Queues the strip as border. */
void scroll_queue_border(uint8_t strip);

/* banked/scroll_screen.c: whole pages. */
extern bool scroll_must_redraw;
void scroll_redraw_shown_page(void);
void scroll_redraw_hidden_page(void);
/* Waits until every frame has been shown and every command has ended. */
void scroll_settle(void);

/* banked/scroll_tiles.c: changed cells that have yet to be drawn. */
extern uint8_t scroll_stale_cells;
/* Queues one of them: for the shown page at scroll_queue, and for the hidden one at scroll_work_head. */
void scroll_queue_stale_cell(void);

#endif
