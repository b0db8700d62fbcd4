#include <string.h>

#include "story.h"

int16_t story_name_command(uint8_t command) {
    static char typed[STORY_NAME_SIZE];
    const uint16_t variable = story_argument(0), string = STORY_NAME + variable;
    (void)command;
    memset(typed, 0, sizeof typed);
    if (story_read(variable) < 0) strcpy(typed, story_name(string));
    if (!name_enter(story_argument(1), typed, (uint8_t)story_argument(2))) return false;
    strncpy(story_name(string), typed, STORY_NAME_SIZE);
    story_write(variable, (int16_t)string);
    return story_is_stale = true;
}
