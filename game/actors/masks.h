/* Takes from a figure's patterns the pixels that a map's `over` layers hide. These are hooks of the sprite loops, and
 * in assembly they take registers. */
#ifndef MSX2KIT_MASKS_H
#define MSX2KIT_MASKS_H

#include "sprites.h"

/* A figure's mask has the left half and then the right. A set bit shows. Its 17th row is for the spares. */
#define MASK_HALF_SIZE 20
#define MASK_ROWS 17

/* Unsettles the figures that have entered another cell. The twin has no need of it. */
void masks_watch(void);
/* Whether any of its pixels may be hidden. */
bool masks_are_near(const Figure* figure);
/* Works out its mask, for sprites that stand so much lower than it. */
void masks_make(const Figure* figure, int8_t lift, uint8_t shape);
void masks_send(const SpriteUpload* upload);

#endif
