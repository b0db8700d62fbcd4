#include "host/resume.h"

#include "../resume.h"
#include "camera.h"
#include "scroll.h"
#include "world.h"

static bool resuming;
static GamePlace resumed;

bool game_get_place(GamePlace* place) {
    if (world_map_number == NO_MAP || !map_width) return false;
    *place = (GamePlace){world_map_number, player.facing, (int16_t)player.goal_x, (int16_t)player.goal_y, scroll_x, scroll_y};
    return true;
}

void game_resume_at(const GamePlace* place) {
    resuming = true;
    resumed = *place;
}

bool game_is_resuming(void) {
    return resuming;
}

bool game_resume(void) {
    if (!resuming || resumed.map >= world.map_count) return false;
    map_load(resumed.map, 0, 0);
    actor_place(PLAYER, resumed.player_x, resumed.player_y);
    actor_face(PLAYER, resumed.facing);
    camera_cut();
    return true;
}
