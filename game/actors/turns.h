/* Who is drawn when the view has more than 32 sprites, and who is drawn whatever the crowd: the player, and the actor
 * that is favoured. sprite_lines.s sees to lines of more than 8. */
#ifndef MSX2KIT_TURNS_H
#define MSX2KIT_TURNS_H

#include "actors.h"

/* Call when a map is loaded. */
void turns_start(void);
/* Call when the subject has put on a sheet. The player gets the first sprites, which are in front of the others: all
 * that any of its frames needs. */
void turns_on_new_sheet(void);
/* Keeps an actor in sight as the player is, until this is called with null. */
void turns_favor(ActorState* actor);

/* Finds sprites for sprites_starved, at the cost of the figures that have had theirs longest. */
void turns_pass(void);

/* Hides those that have no room beside the player and the favoured one. They would stay the most urgent, and keep
 * others from their turns. */
void turns_leave_out_hopeless(void);
extern bool turns_may_be_hopeless;

#endif
