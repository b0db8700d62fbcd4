/* The twin of camera_drag.s. */
#include "camera.h"

void camera_loosen(void) {
    camera_is_loose = camera_x_axis.slack || camera_x_axis.is_locked || camera_y_axis.slack || camera_y_axis.is_locked;
}

static void drag(CameraAxis* axis, int centred, int size) {
    if (axis->is_locked) return;
    int distance = centred - axis->goal;
    if (map_wraps) distance = ((distance + size / 2) % size + size) % size - size / 2;
    if (distance > axis->slack) axis->goal += distance - axis->slack;
    if (distance < -axis->slack) axis->goal += distance + axis->slack;
}

void camera_drag(void) {
    drag(&camera_x_axis, camera_actor->x - (VIEW_WIDTH - TILE_SIZE) / 2, map_width);
    drag(&camera_y_axis, camera_actor->y - (VIEW_HEIGHT - TILE_SIZE) / 2, map_height);
}
