/* The loops that put a picture's rows into VRAM: picture_rows.s, and picture_rows_twin.c for the preview. */
#ifndef MSX2KIT_PICTURE_ROWS_H
#define MSX2KIT_PICTURE_ROWS_H

#include "picture_tables.h"

#define ROWS_WHOLE 0
#define ROWS_MESH 1      /* every eighth pixel of every other row, in its shade */
#define ROWS_MESH_BACK 2 /* the same pixels, but from elsewhere in VRAM */

/* Whole pages of 256 bytes: the shades, and room for a row. */
#define ROWS_SCRATCH_SIZE 512

typedef struct {
    uint8_t way;
    uint8_t skip, count; /* rows of the band to pass over, and then to draw */
    uint8_t left, right; /* the picture's columns to draw */
    uint8_t shift;       /* from those to x in VRAM */
    uint8_t line, page;  /* where the first row goes. The lines wrap within the page */
    uint8_t* scratch;
    /* For the mesh. A pixel's byte, masked by `take`, picks a shade, which is joined to the bits that `keep` keeps. */
    uint8_t column, take, keep;
    uint8_t back_lines, back_page; /* ROWS_MESH_BACK reads so many lines further down, in this page */
} RowsJob;
extern RowsJob picture_rows_job;

/* The command engine must be idle. It moves `line` on, and uses up `count`. */
void picture_rows_draw(const uint8_t* band);

#endif
