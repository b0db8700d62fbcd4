#include "camera.h"

#include "directory.h"
#include "scroll.h"

ActorState* camera_actor;
CameraAxis camera_x_axis, camera_y_axis;
uint8_t camera_speed;
bool camera_keeps_up, camera_is_loose;

void camera_tick(void) {
    camera_aim();
    if (!(camera_x_axis.step | camera_y_axis.step)) return;
    if (world.movement == MOVEMENT_JUMP) {
        scroll_jump(camera_x_axis.goal, camera_y_axis.goal);
    } else {
        scroll_move(camera_x_axis.step, camera_y_axis.step);
    }
}
