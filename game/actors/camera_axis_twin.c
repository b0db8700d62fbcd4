/* The twin of camera_axis.s. */
#include <stdlib.h>

#include "camera.h"
#include "scroll.h"

/* Returns the distance that is left. */
static int aim(CameraAxis* axis, int corner, int size, bool may_hurry) {
    if (map_wraps) {
        axis->goal = (axis->goal % size + size) % size;
    } else {
        const int most = axis->least + axis->range;
        axis->goal = axis->goal < axis->least ? axis->least : axis->goal > most ? most : axis->goal;
    }
    int distance = axis->goal - corner;
    if (map_wraps && 2 * abs(distance) > size) distance += distance < 0 ? size : -size;
    const int lag = may_hurry ? abs(distance) - CAMERA_MOST_LAG : 0;
    const int speed = lag > SCROLL_MOST_LINES ? SCROLL_MOST_LINES : lag > camera_speed ? lag : camera_speed;
    axis->step = abs(distance) <= 1 ? distance : distance < 0 ? -speed : speed;
    return axis->goal - corner;
}

void camera_aim(void) {
    if (camera_actor && camera_is_loose) {
        camera_drag();
    } else if (camera_actor) {
        camera_x_axis.goal = camera_actor->x - (VIEW_WIDTH - TILE_SIZE) / 2;
        camera_y_axis.goal = camera_actor->y - (VIEW_HEIGHT - TILE_SIZE) / 2;
    }
    if (camera_speed == 2) camera_x_axis.goal &= ~1;
    aim(&camera_x_axis, scroll_x, map_width, false);
    if (abs(aim(&camera_y_axis, scroll_y, map_height, camera_keeps_up)) <= camera_speed) camera_keeps_up = true;
}
