/* The mesh fade, on page 0 of SCREEN 5. Costs are in T-states; docs/benchmarks.md has the figures.
 * The scroller must be stopped meanwhile, as the two share RAM. Every call switches the data bank, and leaves
 * interrupts on. */
#ifndef MSX2KIT_FADE_H
#define MSX2KIT_FADE_H

#include "tables.h"

/* The bits of fade_tick's result. */
#define FADE_RUNNING 1 /* there are steps left */
#define FADE_SETTLED 2 /* this frame shows a whole step, however fast the processor is */

/* Clears the screen, sets the picture's palette and starts to fade it in. Sprites go off. The picture's
 * rectangle on page 1 keeps a copy for fade_finish. Takes four frames more than fade_show. */
void fade_start(const Far* picture);

/* Call once a frame, at the start of the vertical blank. The tables allow 4,000 T-states before the call for the
 * interrupt handler and music. It returns before the next vertical blank, with interrupts off for most of that time. */
uint8_t fade_tick(void);

/* Takes a running fade, in or out, straight to its end. Takes a frame for each 7,400 pixels of the rectangle. */
void fade_finish(void);

/* Starts to fade the picture last started or shown back out to colour 0, unless that has been done.
 * fade_tick does the rest. */
void fade_out_start(void);

/* Sets the picture's palette and draws it with no fade. Only its own rectangle, widened to even x, is changed.
 * Takes a frame for each 1,200 pixels that are not blank. */
void fade_show(const Far* picture);

/* For a picture that is drawn in another way: reads its palette, and makes it the one that fade_out_start takes. */
void fade_load(const Far* picture);

#endif
