/* The tables of a map. docs/tables.md explains them. */
#ifndef MSX2KIT_MAP_TABLES_H
#define MSX2KIT_MAP_TABLES_H

#include "tables.h"

#define TILE_SIZE 16
#define TILE_LINE_BYTES 8
#define TILE_ALIGNMENT 256
#define VIEW_WIDTH 240
#define VIEW_HEIGHT 192

#define EDGE_CLAMP 0
#define EDGE_DEFAULT 1
#define EDGE_WRAP 2

/* The cells are stored with what lies beyond each edge, so that drawing needs no test for it.
 * One row's right margin may overlap the next row. */
#define MAP_MARGIN_LEFT 9
#define MAP_MARGIN_RIGHT 17
#define MAP_MARGIN_TOP 7
#define MAP_MARGIN_BOTTOM 14

#define MAP_USUAL_CHANGES 128
#define MAP_MOST_CHANGES 1000

/* A cell holds its tile's number in a byte. A map of over 256 tiles is *wide*: its cells are words, with the tile's
 * offset in a line of the store, and its bytes say only what is solid. The offsets from BANK_SIZE on are those of a
 * second store. In a changed cell, the bits that these leave tell apart tiles that look the same. */
#define WIDE_TILE_BITS 0x3FF8
#define WIDE_SOLID 1
/* A wide map's tiles take turns in so many places of VRAM. */
#define WIDE_SLOTS 240

/* What tile_get and its fellows know. Most of it is in one run of words, which the fields below count from.
 * A *list* is a count, and so many pairs of a key and a value, in the keys' order. Word 0 is the empty list.
 * Each cell is of a *kind*: its tile's number in the map or its store, unless its row's exceptions say otherwise. */
typedef struct {
    Far words;      /* none if the game's code asks nothing */
    Far exceptions; /* a Far for each row: a list of kinds by column. None if all are empty */
    /* Arrays by kind, or 0 if they would hold only zeros. Traits are lists of values by property. */
    Word numbers;       /* of the top tile, in the map's file */
    Word grounds;       /* the number and the flags of the rest */
    Word upper_traits;  /* count before the top tile's */
    Word ground_traits; /* count after those, if it shows the ground */
    Word tiles;         /* a list of records by number */
    Word changes;       /* a list of numbers by what a changed cell holds */
} CellFacts;
#define NO_TILE_NUMBER 0xFFFF
/* The words of a record: the flags of the grounds that show with this tile, its traits, and a list of what a cell holds
 * by ground, where 0 stands for any that does not show. */
enum { RECORD_SHOWS, RECORD_TRAITS, RECORD_CELLS };
#define GROUND_NUMBERS 0x1FFF
#define GROUND_ITSELF 0x2000 /* the cell has one tile, and a see-through one goes on top of that */
#define GROUND_UNDER 0x4000
#define GROUND_ABOVE 0x8000 /* something is drawn over the top tile, such as a roof */

typedef struct {
    uint8_t number; /* tells the maps' tile changes apart */
    uint8_t edge;
    uint8_t border;                /* a palette entry */
    uint8_t last_column, last_row; /* one less than the size in tiles */
    uint8_t last_tile;             /* or the last slot */
    Far palette;                   /* 32 bytes, as the chip takes them */
    Far row_offsets;               /* a Far for each row, margins included: its first cell. Cells run on across banks */
    Far tile_offsets; /* a Far for each of the 16 lines of a tile: that line of a store of tiles, aligned */
    Far solid;        /* a byte for each tile: 1 if it stops actors */
    Word row_length;  /* from a cell to the one below it */
    /* Maps share stores. For each tile, the low byte of its offset in a line of the store, and TILE_ALIGNMENT further
     * on the high byte. Aligned */
    Far tile_index;
    uint8_t index_bank;      /* tile_index's, or 0 if each tile's offset is its number times TILE_LINE_BYTES */
    Far over;                /* OVER_STRETCH OverLinks for each row and one more. None if nothing hides actors */
    Far cycles;              /* a CyclesHeader. None if no palette entry moves */
    Word most_changes;       /* of all maps together */
    Far wide_row_offsets;    /* as row_offsets, for the words. None unless it is wide */
    Far second_tile_offsets; /* as tile_offsets, if it has a second store */
    CellFacts facts;
} MapHeader;

/* A row's links lead to stretches of OVER_STRETCH columns, and a stretch's links to its cells' masks. Both take
 * OVER_MASK_SIZE bytes. One column and one row past the map's edge lies what wraps there. */
#define OVER_STRETCH 16
#define OVER_MASK_SIZE 32
typedef struct {
    uint8_t bank;  /* 0 for none */
    uint8_t place; /* its offset there over OVER_MASK_SIZE. For no mask: 1 if a cell right, below or both has one */
} OverLink;

/* Followed by a Far for each cycle. A cycle is a count and that many palette entries, then its steps: a Word for the
 * length, and the entries' colours as the chip takes them. A length of 0 leads back to the first step. */
typedef struct {
    uint8_t ink, paper; /* entries that stand still */
    uint8_t count;
} CyclesHeader;
#define CYCLES_MOST 14
#define CYCLE_UNITS_A_MS 3 /* so that a frame is a whole number of them at 50 and at 60 Hz */
#define CYCLE_LONGEST_STEP 30000

#endif
