#include "camera.h"

#include "scroll.h"
#include "world.h"

#define TO_MIDDLE_X ((VIEW_WIDTH - TILE_SIZE) / 2)
#define TO_MIDDLE_Y ((VIEW_HEIGHT - TILE_SIZE) / 2)

ActorState* camera_actor;
int16_t camera_goal_x, camera_goal_y;

static int16_t least_x, most_x, least_y, most_y;

void camera_start(void) {
    camera_actor = &player;
    least_x = -TO_MIDDLE_X, most_x = map_width - TILE_SIZE - TO_MIDDLE_X;
    least_y = -TO_MIDDLE_Y, most_y = map_height - TILE_SIZE - TO_MIDDLE_Y;
    if (map_header.edge != EDGE_CLAMP) return;
    least_x = least_y = 0;
    most_x = map_width - VIEW_WIDTH, most_y = map_height - VIEW_HEIGHT;
    if (most_x < 0) least_x = most_x /= 2;
    if (most_y < 0) least_y = most_y /= 2;
}

void camera_aim(void) {
    if (camera_actor) {
        camera_goal_x = camera_actor->x - TO_MIDDLE_X;
        camera_goal_y = camera_actor->y - TO_MIDDLE_Y;
    }
    if (map_wraps) {
        while (camera_goal_x < 0) camera_goal_x += map_width;
        while (camera_goal_y < 0) camera_goal_y += map_height;
    } else {
        if ((uint16_t)(camera_goal_x - least_x) > (uint16_t)(most_x - least_x)) camera_goal_x = camera_goal_x < least_x ? least_x : most_x;
        if ((uint16_t)(camera_goal_y - least_y) > (uint16_t)(most_y - least_y)) camera_goal_y = camera_goal_y < least_y ? least_y : most_y;
    }
    if (world.speed == 2) camera_goal_x &= ~1;
}

static int8_t step_over(int16_t distance, uint16_t size) {
    if ((uint16_t)(distance + 1) <= 2) return (int8_t)distance;
    const bool the_other_way = map_wraps && (uint16_t)(distance < 0 ? -distance : distance) > size / 2;
    if (the_other_way) distance += distance < 0 ? size : -size;
    if ((uint16_t)(distance + 1) <= 2) return (int8_t)distance;
    return distance < 0 ? -world.speed : world.speed;
}

void camera_tick(void) {
    camera_aim();
    if (camera_goal_x == scroll_x && camera_goal_y == scroll_y) return;
    if (world.movement == MOVEMENT_JUMP) {
        scroll_jump(camera_goal_x, camera_goal_y);
    } else {
        scroll_move(step_over(camera_goal_x - scroll_x, map_width), step_over(camera_goal_y - scroll_y, map_height));
    }
}
