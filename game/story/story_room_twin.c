/* The twin of story_room.s, with room for any project. */
#include "story_machine.h"

uint8_t story_state[STORY_MOST_BYTES];
