/* Setting the camera up, and the calls of msx2kit.h that aim it. */
#include <stddef.h>

#include "camera.h"
#include "directory.h"
#include "scroll.h"

#define FAR_OFF 8192 /* beyond any map, and short of overflow */

static void set_limits(CameraAxis* axis, int16_t size, uint8_t view) {
    const int16_t slack = size - view;
    axis->least = -((view - TILE_SIZE) / 2);
    axis->range = size - TILE_SIZE;
    if (map_header.edge != EDGE_CLAMP) return;
    axis->least = slack < 0 ? slack / 2 : 0;
    axis->range = slack < 0 ? 0 : slack;
}

void camera_start(void) {
    camera_actor = &player;
    camera_speed = world.speed;
    camera_x_axis.goal = player.x - (VIEW_WIDTH - TILE_SIZE) / 2;
    camera_y_axis.goal = player.y - (VIEW_HEIGHT - TILE_SIZE) / 2;
    set_limits(&camera_x_axis, map_width, VIEW_WIDTH);
    set_limits(&camera_y_axis, map_height, VIEW_HEIGHT);
}

void camera_follow(Actor actor) {
    if (!actors_choose(actor) || camera_actor == subject) return;
    camera_actor = subject;
    camera_keeps_up = false;
}

void camera_pan_to(int16_t x, int16_t y) {
    camera_actor = NULL;
    camera_keeps_up = false;
    camera_x_axis.goal = map_wraps ? x % (int16_t)map_width : x < -FAR_OFF ? -FAR_OFF : x > FAR_OFF ? FAR_OFF : x;
    camera_y_axis.goal = map_wraps ? y % (int16_t)map_height : y < -FAR_OFF ? -FAR_OFF : y > FAR_OFF ? FAR_OFF : y;
}

int16_t camera_x(void) {
    return scroll_x;
}

int16_t camera_y(void) {
    return scroll_y;
}
