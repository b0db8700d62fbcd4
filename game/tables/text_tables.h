/* The tables of the font, the strings and the windows' look. docs/tables.md explains them. */
#ifndef MSX2KIT_TEXT_TABLES_H
#define MSX2KIT_TEXT_TABLES_H

#include "tables.h"

/* A page of dialogue. */
#define TEXT_WINDOW_WIDTH 208
#define TEXT_WINDOW_HEIGHT 48
#define TEXT_PADDING 8 /* from a window's edge to its text */

#define TEXT_TALLEST_LINE 16
#define TEXT_FIRST_ASCII 0x20
#define TEXT_LAST_ASCII 0x7F     /* stands for all that the font lacks: an empty box */
#define TEXT_STRINGS_A_BANK 2730 /* their Fars fill it, and any more start the next */
#define TEXT_MOST_STRINGS 16380
#define TEXT_MOST_VALUES 48

typedef struct {
    uint8_t height;      /* of a drawn line */
    uint8_t line_height; /* from one line to the next */
    uint8_t lines_a_page;
    uint8_t has_east_asian;
    uint8_t value_count, key_count, foreign_count, portrait_count;
    uint8_t key_rows;   /* that are best shown together */
    uint8_t widest_key; /* or ASCII character */
    uint8_t speed;      /* of dialogue, in letters a second; 0 for all at once */
    uint8_t blip;       /* a sound, or 0xFF */
    Far codes;          /* a TextCode for each code. Aligned to 256; they run on across banks */
    Far traits;         /* a byte of TEXT_ traits for each code. They run on too */
    Far strings;        /* a Far for each string: its codes, within one bank */
    Far ascii;          /* a Word for each of TEXT_FIRST_ASCII to TEXT_LAST_ASCII: its TEXT_LETTER */
    Far foreign;        /* a TextForeign for each other character that a name may have, in rising order */
    Far keys;           /* TEXT_KEY_SIZE bytes for each key of the name screen */
    Far skin;           /* a TextSkin */
    Far portraits;      /* a Far for each: its TextArt */
} TextHeader;

/* In a string, these codes are orders. */
#define TEXT_END 0
#define TEXT_NEXT_LINE 1
#define TEXT_NEXT_PAGE 2
#define TEXT_VALUE 3    /* then its number, and a count of the bytes that follow to stand in for it until it is set */
#define TEXT_PORTRAIT 4 /* then its number. Only at the start */
#define TEXT_FIRST_CODE 5
/* The glyphs of codes 0 to 3 are arrows: down, left, right and up, in the corner of a line. */
#define TEXT_ARROW_SIZE 5

/* A byte below this is a code. Any other starts a pair: the code is TEXT_LONG_CODE of the two. */
#define TEXT_SHORT_CODES 192
#define TEXT_LONG_CODE(first, second) ((uint16_t)(((first)-TEXT_SHORT_CODES) << 8 | (second)))
#define TEXT_MOST_CODES 16384
/* In RAM a character is the offset of its TextCode. */
#define TEXT_LETTER(code) ((uint16_t)((code) * sizeof(TextCode)))

/* A glyph is drawn by whole bytes of VRAM, so it has two lists of TextStrips: for an even x, and for an odd one.
 * It starts with the distance to the second, which the first follows. A 0 ends each. It lies within one bank. */
typedef struct {
    uint8_t width; /* the space after it included; and TEXT_TOUCHES */
    Far glyph;
} TextCode;
#define TEXT_TOUCHES 0x80 /* its last column has ink */

/* Followed by `rows` bytes, with bit 7 leftmost. */
typedef struct {
    uint8_t rows;
    Word offset;   /* in VRAM, from the byte at the glyph's corner */
    uint8_t bytes; /* of VRAM in a row: 1 to 4 */
} TextStrip;

/* Where a line may break. */
#define TEXT_SPACE 0x01
#define TEXT_DASH 0x02
#define TEXT_EAST_ASIAN 0x04
#define TEXT_NEVER_FIRST 0x08
#define TEXT_NEVER_LAST 0x10

typedef struct {
    Word unicode, letter;
} TextForeign;

/* A key is a character in UTF-8, padded with zeros, or one of these. */
#define TEXT_KEY_SIZE 3
#define TEXT_KEY_DELETE 8
#define TEXT_KEY_DONE 13
#define TEXT_KEYS_A_ROW 10

#define TEXT_LARGEST_ART 48
#define TEXT_ART_COLORS 15

/* Followed by its rows, two pixels a byte. Pixel 0 is transparent, and any other has colors[pixel - 1].
 * The width is even. */
typedef struct {
    uint8_t width, height, color_count;
    Word colors[TEXT_ART_COLORS]; /* as the palette has them */
} TextArt;

typedef struct {
    Far art;
    uint8_t border;                      /* of the outer slices */
    uint8_t middle_width, middle_height; /* of the others */
    uint8_t paper;                       /* the middle's commonest pixel */
    uint8_t traits;
    uint8_t holes[3]; /* for each row of slices, a bit for each that has transparent pixels; the left one's is bit 0 */
    Word ink;         /* a colour */
} TextSkin;
#define SKIN_PLAIN_MIDDLE 0x01 /* that slice is all paper */
#define SKIN_PLAIN_INSIDE 0x02 /* so is all that text may lie on */

#endif
