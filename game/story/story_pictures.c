#include "draw.h"
#include "story.h"

int16_t story_picture_command(uint8_t command) {
    story_staging |= STORY_LEFT_MAP;
    if (command == ART_SHOW) {
        paper_color = 0; /* the one entry that is the ground in any picture's palette */
        screen_clear();
        picture_show((uint8_t)story_argument(0));
    }
    if (command == ART_DRAW) picture_draw((uint8_t)story_argument(0), story_argument(1), story_argument(2));
    if (command == ART_ERASE) picture_erase_all();
    return 0;
}
