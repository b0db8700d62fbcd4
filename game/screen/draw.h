/* Drawing on whichever screen is shown, which must be held still.
 * Coordinates count from the view's corner, or the plain screen's. */
#ifndef MSX2KIT_DRAW_H
#define MSX2KIT_DRAW_H

#include "checks.h"
#include "palette.h"
#include "screen.h"

typedef struct {
    uint8_t x, y;
    uint16_t width;
    uint8_t height;
} Box;

#define is_color(entry) VALID((entry) < PALETTE_ENTRIES, "the palette has no entry %d", entry)

/* draw.c */
/* As much of it as is on the screen. */
void draw_box(const Box* box, uint8_t color);
/* In VRAM's coordinates. The rows of its source and of its destination each wrap within their page. */
extern VdpCommand draw_command;
/* Makes a box that is wholly on the screen the destination. */
void draw_aim(const Box* box);
void draw_run(void);
/* For a byte command whose box may begin or end within a byte. Its two x are both odd or both even. It is used up. */
void draw_exactly(void);

/* lettering.c. These draw some of text_letters, in text_pen's colours. */
extern uint8_t lettering_first, lettering_count;
/* Draws their ink on lettering_ground, and leaves text_pen.x after them. */
void lettering_draw(uint8_t x, uint8_t y);
extern uint8_t lettering_ground;
#define ON_ANYTHING 0
#define ON_PAPER 1
#define AMID_PAPER 2 /* the pixels to their left are paper too */
/* Makes a box that is wholly on the screen, and a line high at most, all paper with the letters at its corner. */
void lettering_replace(const Box* box);
/* Call it before the first of those in each text, and before the line is read. */
void lettering_begin_line(void);

/* ink.c: the colours of text. */
extern uint8_t ink_color, paper_color;
/* Takes the palette's lightest entry and its darkest. */
void ink_pick(void);

/* shades.c. They pass over entries that move, and switch the data bank. A colour is two bytes of the palette, the first
 * one low. */
#define shade_of(entry) WORD_VALUE(((const Word*)palette_entries)[entry])
uint8_t shades_nearest(uint16_t color);
/* The entry that comes nearest to half way, and looks like neither; or else `ink`. */
uint8_t shades_between(uint8_t ink, uint8_t paper);

/* plain.c */
/* Clears the screen if it shows the map. */
void plain_enter(void);
/* A hook: the first screen of a game without maps, in white on black. */
void plain_start(void);

/* fading.c. Runs fade_tick until the fade ends, or space ends it. */
void fading_run(void);

#endif
