/* Turns strings into lines, and lines into pixels. One text is open at a time. Calls switch the data bank. */
#ifndef MSX2KIT_TEXT_H
#define MSX2KIT_TEXT_H

#include "checks.h"
#include "directory.h"
#include "hardware.h"
#include "text_tables.h"

extern TextHeader text_font;

#define is_text(text) VALID((text) < WORD_VALUE(world.string_count), "there is no string %d", text)

/* ---- text.c: reading. ---- */

/* Call once, before the others, with the place of a TextHeader. */
void text_start(const Far* header);

void text_open(uint16_t string);
/* ASCII, and in UTF-8 the letters of names. They must last until the text has been read. */
void text_open_characters(const char* characters);
/* The one that the open string names, or 0xFF. */
extern uint8_t text_portrait;

/* What has been read, and is not yet behind us. Each is a TEXT_LETTER. The place past the last is for anyone's use. */
#define TEXT_MOST_LETTERS 128
extern uint16_t text_letters[TEXT_MOST_LETTERS + 1];
extern uint8_t text_count;
/* What follows those: TEXT_END, TEXT_NEXT_LINE, TEXT_NEXT_PAGE, or more letters. */
extern uint8_t text_ending;
#define TEXT_GOES_ON 0xFF
/* Reads on, to an ending or until there is no room. */
void text_fill(void);

/* ---- wrap.c ---- */

/* The line is the first so many of text_letters. */
typedef struct {
    uint8_t count, width;
    bool starts_page; /* it follows a \f */
    uint8_t used;     /* of the letters; TEXT_NOT_BEGUN before the first line */
} TextLine;
#define TEXT_NOT_BEGUN 0xFF
extern TextLine text_line;

/* Sets text_line to the next, no wider than `room`; or returns false. There is always a first. */
bool text_next_line(uint8_t room);
/* If this holds there is no next line, which saves the call. */
#define text_is_over() (text_ending == TEXT_END && text_line.used == text_count)
bool text_line_is_blank(void);
/* Of one of text_letters. */
uint8_t text_traits(uint8_t index);
/* Reads the whole text, and returns its lines, up to 255. text_line.width is then the widest's. */
uint8_t text_measure(uint8_t room);

/* ---- values.c and digits.c ---- */

/* A hook. If the value is set, it leaves a string's number in text_value_string, or characters in the other. */
bool values_look_up(uint8_t value);
extern uint16_t text_value_string;
extern const char* text_characters;

/* They last until the next call. */
const char* digits_of(int32_t number);

/* ---- text_loops.s ---- */

/* Adds to text_letters, which must have room, up to the first order. Returns how far it read. */
const uint8_t* text_decode(const uint8_t* codes);
/* The same, up to the first character that is not printable ASCII. */
const char* text_decode_ascii(const char* characters);

/* How many of these letters fit in text_room, from which it takes their widths. */
uint8_t text_fit(uint8_t first, uint8_t count);
extern uint8_t text_room;

typedef struct {
    uint8_t x;            /* of VRAM. Drawing moves it on, and stops at the row's end */
    uint8_t first_manner; /* the manner; or TEXT_MERGES if x is odd and the pixel before it may not be paper */
    uint8_t manner;
    uint8_t line, page; /* lines wrap within the page */
    uint8_t ink, paper; /* in both halves of the byte */
    uint8_t* scratch;   /* TEXT_SCRATCH_SIZE bytes */
} TextPen;
extern TextPen text_pen;
#define TEXT_SCRATCH_SIZE (256 + 32)
#define TEXT_QUICK 0
#define TEXT_CAREFUL 0x80 /* needed if the letters reach a multiple of 128 lines */
#define TEXT_MERGES 0xC0  /* needed unless their box is all paper */

/* Draws the ink of at least one letter. The command engine must have finished there. */
void text_draw(uint8_t first, uint8_t count);

#endif
