/* The status bar's pixels. docs/scrolling.md has the method. Calls switch the data bank. */
#ifndef MSX2KIT_BAR_H
#define MSX2KIT_BAR_H

#include "bar_tables.h"
#include "hardware.h"

/* bar_fields.c: what the bar is to show. */
extern uint8_t bar_wanted[BAR_MOST_CELLS]; /* each cell's picture */
extern bool bar_is_stale[BAR_MOST_FIELDS]; /* it may show others */
extern bool bar_has_work;                  /* set it with any of those */
/* Makes a field the one in bar_field. */
void bar_read_field(uint8_t field);
extern BarField bar_field;
/* These return false for a field of the wrong kind. */
bool bar_want_value(uint8_t field, uint16_t value);
bool bar_want_letters(uint8_t field, const char* characters);

/* bar.c. */
/* Draws the bar for the current map, and splits the screen. Call it after scroll_draw_first_view. */
void bar_start(void);
/* Call it after scroll_stop. It takes some frames. */
void bar_stand(void);
/* Shows what is wanted while the bar stands. It takes a frame or more. */
void bar_update_standing(void);
/* For bar_engine.s: draws the changes of the frame that has just been shown; and the same, and picks those of the
 * frame being prepared. */
void bar_catch_up(void);
void bar_tick(void);

/* bar_cells.s, and bar_cells_twin.c for the preview: writes a picture of a cell of bar_look to BAR_ROW. */
extern BarLook bar_look;
void bar_send_cell(uint8_t cell, uint8_t picture);
/* Also there: the pictures for a number that fits bar_field. */
void bar_spell(uint16_t number, uint8_t* pictures);

#endif
