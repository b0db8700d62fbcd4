/* The scroller's interrupt side in a game with a status bar: bar_engine.s, and bar_engine_twin.c for the preview.
 * The screen has 212 lines. A line interrupt, the split, turns from the view to the bar, and the blank turns back.
 * The view has ended by then, so the split does what the blank does in other games: it starts the next frame's first
 * edge, and the next tick. A tick that is too late for that may still begin at the blank. Both write R#18, and the
 * command engine must be idle for each. */
#ifndef MSX2KIT_BAR_ENGINE_H
#define MSX2KIT_BAR_ENGINE_H

#include "bar_tables.h"
#include "memory_map.h"
#include "scroll_engine.h"

/* Screen lines. */
#define BAR_GAP 4
#define BAR_FIRST_LINE (FIRST_BLANK + BAR_GAP)
#define BAR_LAST_WAKE 176 /* leaves time to set the split */
#define BAR_SYNC_LINE 190 /* the split polls for its end, and is woken so many lines before: */
#define BAR_LEAD 2
#define BAR_STILL_LEAD 13    /* a saved game keeps interrupts off for nearly so long */
#define BAR_EDGE_WAKE 196    /* as good as a wake-up for the first edge */
#define BAR_BLANK_WAKE 216   /* as BLANK_WAKE */
#define BAR_AT_ONCE_LINES 4  /* for each command that is polled for; too few, and the split would be set too late */
#define BAR_LONGEST_STALL 72 /* 12,000 T-states, and starting the commands that are overdue */
/* In polls of 39 T-states: for BAR_SYNC_LINE, for the gap's end, and for the engine. */
#define BAR_LONGEST_SYNC 36
#define BAR_LONGEST_STILL_SYNC 84
#define BAR_LONGEST_GAP 16
#define BAR_PATIENCE 8

/* R#18, R#23 and R#2. */
#define BAR_ADJUST 8
#define BAR_LINE_REGISTER ((BAR_ROW - BAR_FIRST_LINE) & 0xFF)
#define BAR_PAGE_REGISTER (BAR_ROW / 256 * 32 + 0x1F)

/* Set it when the shown page holds the gap and the bar below the view. The split then only turns the sprites off, so
 * the command engine is free for any use. It is cleared when the scroller has work again. */
extern volatile bool bar_stands;
/* From the split to the blank. */
extern volatile bool bar_is_split;

#endif
