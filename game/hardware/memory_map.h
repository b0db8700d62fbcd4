/* Who has which part of the Z80's addresses and of VRAM. docs/api.md draws the first. */
#ifndef MSX2KIT_MEMORY_MAP_H
#define MSX2KIT_MEMORY_MAP_H

#define LOW_RAM 0x0100 /* in place of the BIOS. A null pointer reaches nothing in use */
#define FIXED_CODE 0x4000
#define CODE_WINDOW 0x8000
#define DATA_WINDOW 0xA000
#define RAM_START 0xC000
#define STACK_SIZE 1024
#define STACK_TOP 0xF1F1
#define INTERRUPT_JUMP 0xF1F1 /* its table of 257 bytes follows at 0xF200 */
/* Of the BIOS's work area, the part below its slot tables and its copies of the VDP's registers. */
#define HIGH_RAM 0xF301
#define HIGH_RAM_END 0xFCC1

#define PRIMARY_SLOTS 0xA8 /* a port: two bits a page, page 0 lowest */
#define SUBSLOTS 0xFFFF    /* the same, of the primary slot in page 3; reads back inverted */
#define EXPTBL 0xFCC1      /* a byte for each primary slot: bit 7 is set if it has subslots */

/* ASCII8's bank registers. */
#define BANK_AT_4000 0x6000
#define BANK_AT_6000 0x6800
#define BANK_AT_8000 0x7000
#define BANK_AT_A000 0x7800

/* Pages 0 and 1 of VRAM are the scroller's two, or the plain screen and a copy of the picture that fades in. */
#define SCROLL_TILE_PAGE 2
/* Rows of page 3. */
#define SCREEN_SAVE_ROW 768     /* 192 for the windows' skin and what they cover */
#define BAR_ROW 960             /* 16 for the status bar */
#define SPRITE_TABLES_ROW 976   /* two sets of 8 for colours and attributes */
#define SPRITE_PATTERNS_ROW 992 /* two sets of 16 */

#endif
