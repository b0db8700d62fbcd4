/* Shots: light figures of one sprite, which move as they are drawn. To the game they are actors from WORLD_MOST_ACTORS
 * on. Each has three records of 16 bytes at the same place in three pages. */
#ifndef MSX2KIT_SHOTS_H
#define MSX2KIT_SHOTS_H

#include "actors.h"

#define MOST_SHOTS 16
#define NO_SHOT 0xFF
#define SHOT_MIDDLE (TILE_SIZE / 2)

/* What every tick needs, in the order in which shot_loop.s walks through it. The place is that of its middle. */
typedef struct {
    uint8_t x_high;
    uint8_t sprite; /* Figure.sprite while that is settled, and else NO_SPRITE */
    uint8_t timer;  /* until its life or its frame ends */
    uint8_t x_fraction, x_carried;
    int8_t x_whole;
    uint8_t x;
    uint8_t next; /* the offset of the next in flight, or NO_SHOT */
    uint8_t y;
    int8_t y_whole;
    uint8_t y_carried, y_fraction;
    uint8_t unused[2];
    uint8_t y_high; /* where hit_loops.s finds it as it finds x_high */
    uint8_t unused_too;
} Shot;

typedef struct {
    bool is_flying;
    uint8_t life; /* left when the timer has run out */
    uint8_t frame, first_frame;
    SheetWalk walk;
    HitBox box;    /* from its middle */
    uint8_t sheet; /* that the rest is of, or WORLD_NONE */
    uint8_t unused[2];
} ShotLook;

extern Shot shots[MOST_SHOTS];
extern Figure shot_figures[MOST_SHOTS];
extern ShotLook shot_looks[MOST_SHOTS];
extern uint8_t shots_first; /* as Shot.next */

/* Gives one that is not in flight its look and its figure's images. False if the sheet will not do. */
bool shots_load(uint8_t sheet, uint8_t offset);
/* Sets off one that has its place, velocity, life and first_frame. False if it is in a solid cell. */
bool shots_launch(uint8_t offset); /* in assembly it takes IY */
/* Whether the game has named one that is in flight. */
bool shots_has(Actor shot);

#endif
