/* Takes from a figure's patterns the pixels that a map's `over` layers hide. These are hooks of the sprite loops, and
 * in assembly they take registers. */
#ifndef MSX2KIT_MASKS_H
#define MSX2KIT_MASKS_H

#include "sprites.h"

#define MASK_ROWS 17 /* the last is for the spares */

/* What the assembly keeps under a figure's first sprite. */
typedef struct {
    uint8_t sets; /* a bit for each that has been sent it; 0 if it is yet to be made */
    uint8_t place[4], shape;
    uint8_t halves[2][MASK_ROWS]; /* a set bit shows */
} FigureMask;

/* Unsettles the figures that have entered another cell, or have moved while masked. The twin has no need of it. */
void masks_watch(void);
/* Whether any of its pixels may be hidden. */
bool masks_are_near(const Figure* figure);
/* Works out its mask, for sprites that stand so much lower than it. */
void masks_make(const Figure* figure, int8_t lift, uint8_t shape);
void masks_send(const SpriteUpload* upload);

#endif
