/* The tables of the status bar. docs/tables.md explains them. */
#ifndef MSX2KIT_BAR_TABLES_H
#define MSX2KIT_BAR_TABLES_H

#include "tables.h"

#define BAR_HEIGHT 16
#define BAR_MOST_FIELDS 16
#define BAR_MOST_CELLS 80

/* A field is a row of cells, each of which shows one of its pictures. At first all show picture 0. */
#define BAR_DIGITS 0  /* picture 0 for a leading zero, else the digit plus one */
#define BAR_LETTERS 1 /* the character less BAR_FIRST_LETTER */
#define BAR_LEVELS 2  /* how many of the cell's thresholds the value reaches */
#define BAR_FIRST_LETTER ' '
#define BAR_LETTER_COUNT 95

#define BAR_COST_UNIT 100 /* T-states */

typedef struct {
    uint8_t kind;
    uint8_t first_cell, cell_count;
    uint8_t cost;   /* of drawing a cell */
    uint8_t steps;  /* thresholds a cell */
    Far thresholds; /* Words, cell by cell; a cell's do not fall */
} BarField;

typedef struct {
    uint8_t x, y, width, height; /* x and the width in bytes */
    Far pictures;                /* each row by row, with the bar's image beneath; they run on across banks */
    uint8_t last_byte;           /* from one picture to the next, less one */
} BarCell;

/* The bar in one palette. */
typedef struct {
    Far image; /* 16 rows of VRAM, with picture 0 of every cell */
    Far cells; /* a BarCell for each */
} BarLook;

#endif
