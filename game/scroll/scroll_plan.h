/* What the parts of the scroller share. */
#ifndef MSX2KIT_SCROLL_PLAN_H
#define MSX2KIT_SCROLL_PLAN_H

#include "scroll.h"
#include "scroll_draw.h"
#include "vdp.h"

#define LAST_STRIP 15
/* A strip takes up to 13 commands, and the ring's lap may not end within one. */
#define ROOM_FOR_A_STRIP (15 * sizeof(ScrollCommand))

/* In lines, for 128 rows. Edges are one or two pixels wide and drawn in the blank; strips, during the picture. */
#define TIME_TO_FILL_PIXELS 15
#define TIME_TO_COPY_PIXELS 19
#define TIME_TO_FILL_BYTES 10
#define TIME_TO_COPY_BYTES 15
#define TIME_TO_FILL_STRIP 56
#define TIME_TO_COPY_STRIP 104
/* For a band of a strip, with sprites off. */
#define TIME_TO_HURRY_FILL 14
#define TIME_TO_HURRY_COPY 20
/* For one cell, from start to start: with sprites on, and with them mostly off. */
#define TIME_TO_COPY_CELL 14
#define TIME_TO_HURRY_CELL 12

extern uint8_t scroll_pace;
extern int16_t scroll_column; /* of the map, in strip 0 of the shown page */
/* This tick's move; whether it changes the page, and whether the last tick's did. */
extern int8_t scroll_right, scroll_down;
extern bool scroll_flips, scroll_flipped;
/* How many strips of the hidden page, in the order of SCROLL_TURN_OF, are those of the next page. */
extern uint8_t scroll_converted;
/* Where the next command for the hidden page goes, while scroll_queue is elsewhere. */
extern uint8_t* scroll_work_head;
/* If not null, the work from here on must wait until the frame being planned is shown. Only while scroll_hurries. */
extern const uint8_t* scroll_held_back;

/* scroll_steps.c: all that a step of one pixel takes, by its direction and the shift that it leads to. */
typedef struct {
    ScrollJob blank, restore; /* the edges; with no operation if there is nothing to do */
    ScrollJob strip;
    int8_t column; /* that the strip is drawn from, counted from scroll_column; or NO_COLUMN if it is queued tall */
} ScrollStep;
#define NO_COLUMN 127
extern const ScrollStep scroll_steps_right[TILE_SIZE], scroll_steps_left[TILE_SIZE];

/* scroll_step.s, and scroll_step_twin.c for the preview. */
#define MOST_EDGE_COMMANDS 6 /* a changed cell and two edges, each in two parts */
enum { FIRST_CLEARING = 3, CLEARED_ROWS = 32, TIME_TO_CLEAR = 16 };
extern const ScrollStep* scroll_step;
/* Sets map_at_row to that of the first line of scroll_area. */
void scroll_find_first_row(void);
/* Leaves scroll_queue at the frame's edges. */
void scroll_begin_plan(void);
/* Sets scroll_step, and scroll_area to the view less the lines that come into it: the Z80 writes those. Queues the
 * edges, and leaves scroll_queue at scroll_work_head. Returns true if it has queued a plain strip too.
 * Eight of the steps to the left also clear a piece of the hidden strip 0, for which the flip has no time. */
bool scroll_queue_step(void);
void scroll_end_plan(void);

/* scroll_strips.c: strips of scroll_area from the tiles, whose first row is map_at_row. */
/* Fills map_column, from map_at_column, with tiles as SCROLL_TILE_PAGE numbers them. */
#define scroll_read_column() (map_is_plain ? map_read_column(map_column) : scroll_read_other_column())
void scroll_read_other_column(void);
/* Call before each strip. It may wait. */
void scroll_make_room(void);
void scroll_queue_column(uint8_t strip, int16_t column);
void scroll_queue_border(uint8_t strip);
/* The hidden page's share of a step of two pixels. Sets the frame's slack and scroll_work_head. */
void scroll_queue_long_step(void);
/* What strip 0 of the hidden page holds: whether its first 14 pixel columns are border, and the rest. */
extern bool scroll_cleared_ahead;
extern uint8_t scroll_first_strip;
#define FIRST_STRIP_UNKNOWN 0
#define FIRST_STRIP_COPIED 1   /* all of it is ready for a flip to the right */
#define FIRST_STRIP_AS_SHOWN 2 /* before the last flip, which was to the left */

/* scroll_wide.c: what differs on a wide map. Pointers, so that a program without such a map links none of it. */
typedef struct {
    void (*find_lines)(void); /* for scroll_lines.s */
    void (*start)(void);      /* in place of loading the tiles */
    /* These fill map_column with slots; the second also fills scroll_held, from a column so far on. */
    void (*read_column)(void);
    void (*read_both_columns)(int16_t to_held);
    uint8_t (*slot_of)(uint16_t cell);
    void (*forget_column)(int16_t strip); /* a cell has changed there */
    void (*work_ahead)(void);             /* after each tick's lines */
} ScrollWide;
extern const ScrollWide* scroll_wide;
/* Cleared when the view is to be drawn anew. */
extern bool scroll_knows_edges;

/* scroll_screen.c: whole pages. */
/* scroll_start is these two, once the display is off and the palette has been sent. */
void scroll_load_map_tiles(void);
void scroll_draw_first_view(int16_t x, int16_t y, uint8_t pace);
extern bool scroll_must_redraw;
/* Has the tick's picture drawn anew on the page that is not shown. Its sprites may have been placed already. */
void scroll_redraw(void);
void scroll_redraw_shown_page(void);
void scroll_redraw_hidden_page(void);
/* Waits until every frame has been shown and every command has ended. */
void scroll_settle(void);

/* scroll_wary.c: the waits while frame_is_wary. */
/* Returns in the blank at which the planned frame begins to be prepared, with the sound held. */
void scroll_wary_hand_over(void);
/* Call it before the game's own code runs again. */
void scroll_wary_let_go(void);
/* Wary or not. */
void scroll_wait_until_shown(void);

/* scroll_tiles.c. These queue the oldest stale cell: before the edges, and then after the step's strips. */
void scroll_queue_shown_cell(void);
void scroll_queue_hidden_cell(void);

#endif
