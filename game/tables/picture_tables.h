/* The tables of a picture that is drawn anywhere. */
#ifndef MSX2KIT_PICTURE_TABLES_H
#define MSX2KIT_PICTURE_TABLES_H

#include "tables.h"

/* Rows are stored in bands, so that none crosses into another bank. */
#define PICTURE_BAND_ROWS 16

typedef struct {
    Far fade;   /* a FadeHeader, which has its size, its palette and its ramps */
    Far bands;  /* a Far for each band: its PictureRows. None for a picture with `anywhere = false` */
    Far sheets; /* a SpriteSheet for each of the game's, in its colours; none if no character can appear over it */
    uint8_t has_gaps; /* some of the bytes that it takes in its own place are not wholly its own */
} WorldPicture;

/* Followed by its PictureRuns, from left to right. */
typedef struct {
    Word to_next; /* the bytes from this word's high byte to the next row */
    uint8_t run_count;
} PictureRow;

/* Pixels that are not transparent. Followed by the bytes that hold them, as if the picture stood at x = 0. */
typedef struct {
    uint8_t first, last;
} PictureRun;

#endif
