/* Moves the actors that have a velocity, and stops their boxes at solid tiles.
 *
 * The assembly tests no tile while a place stays in its Drift's window: the 128 values of its low byte from `window`
 * on. Each actor tests the next cell a different few pixels before it gets there, so that a row of them that set out
 * together do not all test in one tick. The twin has no windows. */
#ifndef MSX2KIT_MOTION_H
#define MSX2KIT_MOTION_H

#include "actors.h"

#define FASTEST_VELOCITY 240

/* In ActorState.pull. */
#define PULL_AMOUNT 0xF0
#define PULL_RESTS 0x01 /* it stands on something, so nothing need be done up and down */
#define PULL_FIRM 0x02  /* and there is ground under every cell that it can reach in its window */

/* Hooks. In assembly the first two are part of actors_advance, and take registers. */
void motion_drift(ActorState* actor);
void motion_forget_windows(ActorState* actor);
/* Call when the subject's place, box or traits have changed other than by a step or a slide. */
void motion_forget(void);
void motion_on_tile_set(uint8_t column, uint8_t row);

/* Brings the subject's flags and gait in line with its velocity and gravity. */
void motion_update(void);

/* solid_cells.s: whether that cell, or one of so many more below it or right of it, is solid. They may be in the
 * margins. In assembly it takes registers. */
bool cells_are_solid(int16_t column, int16_t row, uint8_t more_below, uint8_t more_right);

#endif
