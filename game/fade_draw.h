/* The fade's inner loops: z80/fade_draw.s, and host/fade_draw.c for the preview.
 * Both turn interrupts off while they run, and on when they return. */
#ifndef MSX2KIT_FADE_DRAW_H
#define MSX2KIT_FADE_DRAW_H

#include "fade_tables.h"

/* A look-up table gives the byte to write for each byte of the picture. One is drawn with while the other is built,
 * a row at a time: a row has the 16 bytes that share a left pixel. */
#define FADE_LOOKUP_ROWS 16

/* What each true colour shows as a left and as a right pixel, in the table being built. */
extern uint8_t fade_left_colors[FADE_COLORS];
extern uint8_t fade_right_colors[FADE_COLORS];

/* Builds `count` rows, at least one, from row `first` on. */
void fade_build_lookup(uint8_t first, uint8_t count);

/* From now on draws with the table that was being built. Call it once before the first fade_build_lookup. */
void fade_swap_lookups(void);

/* Draws FadeRuns up to a pause, and returns where to go on, or up to their end, and returns null. */
const uint8_t* fade_draw_runs(const uint8_t* runs);

#endif
