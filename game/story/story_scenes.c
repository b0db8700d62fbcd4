/* Commands for the whole screen. */
#include "palette.h"
#include "story.h"

static void warp(Object to) {
    static WorldObject place;
    if (!VALID(to < STORY_PLAYER, "there is no such place to warp to", 0)) return;
    if (!palette_darkness) {
        map_warp(to);
    } else if (maps_read_object(to, &place)) {
        map_load(to >> 8, place.column, place.row);
    }
}

static void wait(int16_t ticks) {
    const bool may_wander = actors_may_wander;
    actors_may_wander = false;
    if (ticks > 0) game_wait(ticks);
    actors_may_wander = may_wander;
}

int16_t story_scene_command(uint8_t command) {
    switch (command) {
        case SCENE_WAIT:
            wait(story_argument(0));
            break;
        case SCENE_FADE_OUT:
            story_staging |= STORY_FADED;
            palette_fade_out(STORY_FADE_FRAMES);
            break;
        case SCENE_FADE_IN:
            palette_fade_in(STORY_FADE_FRAMES);
            break;
        case SCENE_SHAKE:
            screen_shake(4, 2, 20);
            break;
        case SCENE_FLASH:
            screen_flash(7, 7, 7, 4);
            break;
        case SCENE_CLEAR:
            story_staging |= STORY_LEFT_MAP;
            screen_clear();
            break;
        case SCENE_MAP:
            if (world_map_number == NO_MAP) {
                maps_load_first();
            } else {
                map_show();
            }
            break;
        default:
            warp(story_argument(0));
    }
    return 0;
}
