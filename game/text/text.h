/* Turns text into pixels, a line at a time: gathers it in RAM, then sends it to rows of VRAM that are never shown.
 * Calls switch the data bank, and leave interrupts on. */
#ifndef MSX2KIT_TEXT_H
#define MSX2KIT_TEXT_H

#include "text_tables.h"

/* A bit a pixel, in columns of bytes, with one more for the last glyph to run into. */
#define TEXT_ROW_BYTES 32
#define TEXT_SCRATCH_SIZE ((TEXT_ROW_BYTES + 1) * TEXT_TALLEST_LINE)

extern TextHeader text_font; /* for its heights */
extern uint16_t text_width;  /* of what was gathered; it is cut off at 256 */

/* Call once, before the others, with the place of a TextHeader. */
void text_start(const Far* header);

/* Sets `line` to the first line of a string. */
void text_find(uint16_t string, Far* line);
uint8_t text_line_width(const Far* line);

/* Moves `line` on to the next, and returns TEXT_END, TEXT_NEXT_LINE or TEXT_NEXT_PAGE. */
uint8_t text_gather_line(uint8_t* scratch, Far* line);
void text_gather_ascii(uint8_t* scratch, const char* characters);

/* Waits for the command engine, and fills text_font.height rows of VRAM. The scratch is then free. */
void text_send(uint8_t ink, uint8_t paper, uint16_t first_row);

#endif
