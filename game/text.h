/* Draws text into SCREEN 5's VRAM, a line at a time. Calls switch the data bank, and leave interrupts on. */
#ifndef MSX2KIT_TEXT_H
#define MSX2KIT_TEXT_H

#include "text_tables.h"

typedef struct {
    uint16_t x; /* moves on past what is drawn; text is cut off at 256 */
    uint8_t y;  /* of the top row; rows past 255 wrap within the page */
    uint8_t page;
    uint8_t ink, paper;
} TextPen;

extern TextPen text_pen;
extern TextHeader text_font; /* for its heights */

/* Call once, before the others, with the place of a TextHeader. */
void text_start(const Far* header);

/* Sets `line` to the first line of a string. */
void text_find(uint16_t string, Far* line);
uint8_t text_line_width(const Far* line);

/* These fill text_font.height rows, as wide as the text, with ink and paper. They wait for the command engine first.
 * text_draw_line moves `line` on to the next, and returns TEXT_END, TEXT_NEXT_LINE or TEXT_NEXT_PAGE. */
uint8_t text_draw_line(Far* line);
void text_draw_ascii(const char* characters);
void text_draw_number(uint16_t number);

#endif
