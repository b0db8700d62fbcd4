/* Where a story takes part in the game. All of these are hooks. */
#ifndef MSX2KIT_STORY_HOOKS_H
#define MSX2KIT_STORY_HOOKS_H

#include "msx2kit.h"

void story_start(void); /* once the directory has been read */
bool story_has_opening(void);
void story_play_opening(void);
void story_frame(void); /* in place of game_frame, which it calls */
/* Brings the objects up to date, and runs the map's node if that is due. It does nothing unless the map is in view. */
void story_catch_up(void);

void story_leave_map(void); /* with the scroller stopped */
void story_enter_map(void); /* just before game_enter_map */

/* Whether an object of the current map is gone, or is a door that is open. It leaves the data bank alone. */
bool story_lacks(uint8_t number);
/* True if the chest or the door has just opened. */
bool story_open(bool is_faced, Object object);
/* Runs its node. True if that has loaded a map. */
bool story_meet(Object object);

#endif
