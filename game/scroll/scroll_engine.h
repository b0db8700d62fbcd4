/* The scroller's interrupt side: scroll_engine.s, and scroll_engine_twin.c for the preview.
 * It shows each frame once it is ready, and feeds queued commands to the V9938. The chip has no interrupt for the end
 * of a command, so each command says how long it takes, and a line interrupt is set for then.
 * It is entered through the hooks of interrupt.h. With a status bar, bar_engine.s takes its place. */
#ifndef MSX2KIT_SCROLL_ENGINE_H
#define MSX2KIT_SCROLL_ENGINE_H

#include "buffer.h"
#include "interrupt.h"

typedef struct {
    uint8_t source_x, source_y, source_page;
    uint8_t x, y, page;
    uint8_t width, height; /* a height of 0 is 256 */
    uint8_t operation;     /* a fill takes scroll_border */
    uint8_t lines;         /* until the next may start; at least SCROLL_FEWEST_LINES, or SCROLL_AT_ONCE */
} ScrollCommand;

/* A command whose `lines` is 0 is followed by this, and then by `count` tile numbers. Each is copied below the one
 * before, which takes only four of the chip's registers. No frame may be shown in the middle of a run. */
typedef struct {
    uint8_t first_lines; /* the command's own */
    uint8_t source_x;    /* within a tile */
    uint8_t operation, lines, page, last_height, count;
} ScrollRun;
/* Among the tiles, and not counted: the ring wraps here, and the chip has moved on to the next page. */
#define SCROLL_RUN_WRAPS 0xFF

/* Screen lines, as R#19 counts them less R#23. */
#define LAST_WAKE 187 /* any later and the blank is as good */
#define FIRST_BLANK 192
#define BLANK_WAKE 198  /* where the blank's handler has got to when it starts a command */
#define STALL_LINES 7   /* how late a replayer is taken to have made a wake-up */
#define AFTER_POLLING 9 /* a command that polling starts at the end of the blank is under way by then */

/* A line interrupt set any nearer could be missed. */
#define SCROLL_FEWEST_LINES 6
/* For a command so short that polling for its end is quicker than an interrupt. */
#define SCROLL_AT_ONCE 1

typedef struct {
    uint8_t adjust, line, page, attributes, patterns; /* R#18, R#23, R#2, R#5 and R#6 */
    const uint8_t *edges, *edges_end;                 /* for the shown page, in the blank before the picture */
    const uint8_t* work_end;
    /* These count only while scroll_hurries. */
    uint8_t sprites_from, sprites_to; /* before and after these lines, sprites may be turned off */
    uint16_t slack;                   /* bytes of buffer_ring that may still be waiting when it is shown */
} ScrollFrame;

/* Commands for the hidden page are written to buffer_ring up to here, and then from its start again. */
extern const uint8_t* scroll_work_lap_end;

/* A frame is planned, then at a blank begins to be prepared, and at a later one is shown. */
extern ScrollFrame scroll_plan;
extern volatile bool scroll_is_planned;
extern volatile uint8_t scroll_preparing;
#define SCROLL_CPU_PART_DUE 1
#define SCROLL_CPU_PART_DONE 2
extern volatile bool scroll_is_feeding;
/* Says that the CPU part is done; while frame_is_wary, that is said only during a wait. */
void scroll_end_cpu_part(void);
/* The status bar may hold a frame until the next is planned. Whoever waits for it to be shown without planning another
 * clears this before, and calls scroll_catch_up after. */
extern volatile bool scroll_holds_frame;
void scroll_catch_up(void);
/* Whether the beam is between the view and the blank, where that would have to wait. */
bool scroll_is_at_bar(void);
/* After scroll_go_ahead, a frame that is held may be shown at any time. While this is set, whatever takes long calls
 * scroll_mind_bar every few thousand T-states. */
extern bool scroll_bar_waits;
void scroll_mind_bar(void);

/* Set this in the frame's CPU part, and palette_dimmed comes into force with its picture. */
extern volatile bool scroll_sends_palette;

extern uint8_t scroll_border; /* two pixels */
/* Turns sprites off where there are none. */
extern bool scroll_hurries;
/* The last line of the blank to wait for an interrupt on, and how many there are from there to the next picture. */
extern uint8_t scroll_last_wake, scroll_quiet_lines;

/* With interrupts off, and R#23 at 0. */
void scroll_engine_reset(void);
/* Lets the ring be run up to `end` from the next blank on, whatever frames are waiting. Turns interrupts on. */
void scroll_release(const uint8_t* end);
/* Whether an edge of the frame that is shown has yet to be started. */
bool scroll_has_edges_left(void);
/* How many bytes of the ring, up to `end`, have yet to be started. Turns interrupts on. */
uint16_t scroll_backlog(const uint8_t* end);

#endif
