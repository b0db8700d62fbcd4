/* The calls of msx2kit.h that loosen the camera. */
#include "camera.h"
#include "checks.h"

#define WIDEST_ZONE 192
#define HIGHEST_ZONE 128

void camera_dead_zone(uint8_t width, uint8_t height) {
    if (!VALID(width <= WIDEST_ZONE, "a dead zone is up to 192 wide, not %d", width) ||
        !VALID(height <= HIGHEST_ZONE, "a dead zone is up to 128 high, not %d", height))
        return;
    camera_x_axis.slack = width / 2;
    camera_y_axis.slack = height / 2;
    camera_loosen();
}

void camera_lock(bool across, bool down) {
    camera_x_axis.is_locked = across;
    camera_y_axis.is_locked = down;
    camera_loosen();
}
