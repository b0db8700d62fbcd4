/* The story's part in each tick. */
#include "story.h"

void story_frame(void) {
    ++story_chance;
    if ((story_is_stale || story_due) && screen_shows == SCREEN_MAP) story_catch_up();
    game_frame();
}
