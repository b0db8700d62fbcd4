/* Actors whose figures are not where their own cell is: those larger than 16x16, and those fixed to the view. */
#ifndef MSX2KIT_PARTS_H
#define MSX2KIT_PARTS_H

#include "actors.h"

/* Hooks, and but for the first about the subject. */
void parts_start(void);
Figure* parts_of_subject(void);
void parts_put_on(const SpriteSheet* sheet); /* whose bank is switched in */
void parts_take_off(void);

/* part_loop.s, whose parts_follow brings the figures in line with their actors. */
extern Figure parts[WORLD_MOST_ACTORS][SHEET_MOST_PARTS];
extern ActorState* parts_owners[WORLD_MOST_ACTORS + 1]; /* a null ends it */

#endif
