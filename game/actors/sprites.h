/* Draws figures as sprites. There are two sets of tables in page 3, one shown while the other is written.
 * A figure keeps its sprites while it is in view, so a tick sends little but positions. */
#ifndef MSX2KIT_SPRITES_H
#define MSX2KIT_SPRITES_H

#include "map.h"
#include "memory_map.h"
#include "world_tables.h"

#define SPRITE_COUNT 32
#define SPRITES_A_LINE 8
#define NO_SPRITE 0xFF
#define MOST_FIGURES (WORLD_MOST_ACTORS * SHEET_MOST_PARTS)

/* A figure's traits. */
#define FIGURE_HIDDEN 0x01
#define FIGURE_TUCKED 0x02 /* exactly behind another, and so not worth its sprites */
#define FIGURE_FIXED 0x04  /* to the view */
#define FIGURE_FAVORED 0x40
#define FIGURE_OF_PLAYER 0x80
#define FIGURE_IS_KEPT (FIGURE_FAVORED | FIGURE_OF_PLAYER) /* it keeps its sprites, and takes no turns */

#define SETTLED_BUT_TURNED 0x80

/* One 16x16 stack of sprites: an actor, a part of a large one, or a shot. */
typedef struct {
    uint16_t x, y;
    /* Its layers, while only their place changes and that by under 32 pixels a tick; plus SETTLED_BUT_TURNED if a set
     * may lack its frame. Clear it at any other change. */
    uint8_t settled;
    uint8_t sprite; /* four times its first sprite's number, which is also its own first pattern; or NO_SPRITE */
    uint8_t frame, traits;
    uint8_t shared; /* the first of its sheet's patterns that stay in VRAM, or 0 */
    uint8_t waited; /* ticks for which it has found no sprites */
    SheetPart part;
} Figure;

extern Figure* figure_list[MOST_FIGURES + 1]; /* a null ends it. Shots are not in it */

/* ---- sprites.c ---- */

/* Forgets all figures. */
void sprites_reset(void);
void sprites_add(Figure* figure);
void sprites_remove(Figure* figure);
/* Call after scroll_start. */
void sprites_start(void);

/* ---- sprite_loops.s ---- */

/* Call after the camera has moved, and before scroll_tick; sprites_send must follow before the next. */
void sprites_plan(void);
/* Its two halves. Of scroll_sprites, the second sets only what counts while scroll_hurries. */
void sprites_change_sets(void);
void sprites_draw(void);
/* Hooks, which that calls first and last. */
void followers_trail(void);
void parts_follow(void);
void shots_draw(void);

/* If not null, it is asked about the bottom right pixel of each figure in the view. True hides the figure. */
extern bool (*sprites_cover)(uint8_t x, uint8_t y);
/* Finds that pixel, or returns false if the figure is hidden or outside the view. */
bool sprites_locate(Figure* figure);
extern uint8_t sprites_view_x, sprites_view_y;

extern uint8_t sprite_set;          /* 0 or 1 */
extern bool sprites_are_unsettled;  /* all of them, for one tick */
extern uint8_t shots_are_unsettled; /* the same for shots alone */
/* On a wrapping map a figure is drawn where it is nearest the middle: at least this far into the view. */
extern int16_t sprites_least_x, sprites_least_y;
extern bool sprites_map_repeats; /* so soon that a place under 256 may not be that one */

/* ---- sprite_images.s ---- */

/* A shape: the pixel columns that the view's side cuts off, and these. */
#define SHAPE_CUT 0x1F   /* 1 to 15 */
#define SHAPE_RIGHT 0x10 /* in a cut */
#define SHAPE_MASKED 0x20
#define SHAPE_EARLY 0x40
#define SHAPE_SHIFTED 0x80
/* The pixels of a row that its cut leaves. */
#define SHAPE_KEEPS(shape) ((uint16_t)((shape)&SHAPE_RIGHT ? 0xFFFF << ((shape)&15) : 0xFFFF >> ((shape)&15)))

/* Patterns from this one on are for sheets that stay in VRAM. A pattern's number is a multiple of four. */
#define FIRST_SHARED_PATTERN (4 * SPRITE_COUNT)

/* What a set holds for a figure, under its first sprite. */
typedef struct {
    uint8_t frame, shape; /* of its own patterns */
    uint8_t colors, colors_shape;
} SpriteContents;
#define CONTENTS_UNKNOWN 0xFF
extern SpriteContents sprite_contents[2][SPRITE_COUNT];

/* An image that sprites_send has yet to send. */
typedef struct {
    uint8_t wants, shape;
    uint8_t count, pattern, sprite;
    Far image;
} SpriteUpload;
#define WANTS_LEFT 0x01 /* half of each pattern */
#define WANTS_RIGHT 0x02
#define WANTS_COLORS 0x04

/* Draws a figure that has just been located, unless it is covered or finds no sprites. */
void sprites_show(Figure* figure); /* in assembly it takes registers */
void sprites_hide(Figure* figure); /* the same */
/* Writes the attributes, and the images that have been noted, to the set that is not shown. */
void sprites_send(void);
void sprites_forget_images(void);

/* ---- sprite_pool.s ---- */

typedef struct {
    uint8_t y, x, pattern, unused;
} SpriteAttributes;
extern SpriteAttributes sprite_attributes[SPRITE_COUNT];

typedef struct {
    uint8_t urgency;      /* the least urgent on a crowded line is left out */
    uint8_t first, count; /* of its figure's sprites; the count is 0 while it is free */
    uint8_t loaded;       /* a bit for each set that has the image at the shared pattern of this number */
} SpriteUse;
#define URGENCY_LIMIT 0x7E /* when one reaches it, all drop */
#define URGENCY_DROP 0x70
#define URGENCY_OF_FAVORED 0xFE
#define URGENCY_OF_PLAYER 0xFF
extern SpriteUse sprite_uses[SPRITE_COUNT];

typedef struct {
    Figure* figure;  /* whose first sprite this is */
    uint8_t cell[2]; /* for masks_watch */
} SpriteOwner;
extern SpriteOwner sprite_owners[SPRITE_COUNT];

/* Those that are taken, as Figure.sprite counts them, in the order in which they were last seen from the top down. */
extern uint8_t sprite_order[SPRITE_COUNT + 1];
extern uint8_t sprites_taken;
extern uint8_t sprites_end;      /* four times one past the last of them */
extern uint8_t sprites_hidden_y; /* below the picture, where unused ones wait */
extern uint8_t sprites_urgency;  /* of the last that was left out, and of newcomers */

void sprites_free_all(void);
/* Gives a figure that has none the first run of so many free sprites, or returns false. */
bool sprites_take(uint8_t count, Figure* figure);
void sprites_release(Figure* figure);

/* Of the figures that found no sprites, the one that has waited longest, or null; and how many it needs. */
extern Figure* sprites_starved;
extern uint8_t sprites_wanted;

/* ---- sprite_lines.s ---- */

/* Takes the least urgent figures off lines with too many sprites, and makes them more urgent. */
void sprites_thin_out(void);

#endif
