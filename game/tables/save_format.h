/* Saved games as they lie in SRAM. docs/save-format.md explains them. What is here may grow, and never change. */
#ifndef MSX2KIT_SAVE_FORMAT_H
#define MSX2KIT_SAVE_FORMAT_H

#include "save_tables.h"

#define SAVE_FORMAT 1
/* As in msx2kit.h. */
#define SAVE_SLOTS 3
#define SAVE_SLOT_SIZE 2000

#define SAVE_LARGEST_ROM 0x100000 /* a larger one needs the bit of a bank's number that would select SRAM */

#define SAVE_BLOCKS 8
#define SAVE_BLOCK_SIZE 1024
#define SAVE_MEMORY_SIZE (SAVE_BLOCKS * SAVE_BLOCK_SIZE)
#define SAVE_PAC_SIZE (SAVE_MEMORY_SIZE - 2) /* the last two addresses open it */
#define SAVE_BLANK 0xFF

#define SAVE_MARK "M2KSAVE"
#define SAVE_SEALED 0xA5

typedef struct {
    uint8_t mark[sizeof SAVE_MARK - 1];
    Digest game;
} SaveLabel;

typedef struct {
    SaveLabel label;
    uint8_t seal; /* SAVE_SEALED in the first block of a finished record */
} SaveBlockHead;

/* A record follows the head of one block, and runs on after the head of a second. */
#define SAVE_BLOCK_ROOM (SAVE_BLOCK_SIZE - 2 - sizeof(SaveBlockHead))
#define SAVE_RECORD_ROOM (2 * SAVE_BLOCK_ROOM)

typedef struct {
    Word check;     /* CRC-16 of the label's game and of the rest of the record */
    Word length;    /* with this head */
    uint8_t second; /* block, or the first again */
    uint8_t format, slot;
    uint8_t serial; /* one more than that of the record which it replaces */
    Word version;   /* the game's */
} SaveRecordHead;

typedef struct {
    uint8_t tag;
    Word length; /* of what follows */
} SaveSectionHead;

#define SECTION_BYTES 1 /* the Digest of the code, and the game's own bytes */
#define SECTION_PLACE 2 /* a SavePlace */
#define SECTION_CELLS 3 /* for each changed cell a byte of the bits below, and then what those announce */
#define SECTION_STORY 4 /* the Digest of the story's layout, and what it remembers */
#define SECTION_PARTY 5 /* the Digest of each follower's sheet's name */
#define SECTION_LAST SECTION_PARTY
#define SECTION_OPTIONAL 0x80 /* in the tag of one that a release which does not know it may pass over */

typedef struct {
    SaveMapKey map;
    Word x, y;
    uint8_t facing;
} SavePlace;

#define CELL_HAS_MAP 0x80   /* a SaveMapKey */
#define CELL_HAS_TILE 0x40  /* a Word */
#define CELL_HAS_PLACE 0x20 /* the column and the row */
#define CELL_GAP 0x1F       /* else the columns between the last cell and this one, to its right */

#endif
