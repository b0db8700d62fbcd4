/* Decides where the view goes. */
#ifndef MSX2KIT_CAMERA_H
#define MSX2KIT_CAMERA_H

#include "actors.h"

typedef struct {
    int16_t goal; /* for the view's corner; less than the map's size */
    int16_t least;
    int16_t range;
    int8_t step;   /* towards the goal, the shorter way round a wrapping map */
    uint8_t slack; /* how far the actor may be from the goal's middle */
    bool is_locked;
} CameraAxis;

extern ActorState* camera_actor; /* or null */
extern CameraAxis camera_x_axis, camera_y_axis;
extern uint8_t camera_speed;
/* It has reached its goal since that last jumped. It then goes faster up or down, rather than lag by more than this. */
extern bool camera_keeps_up;
#define CAMERA_MOST_LAG 16
extern bool camera_is_loose; /* an axis has slack, or is locked */

/* Call when a map has been selected. */
void camera_start(void);
/* camera_axis.s: brings the goals up to date, within what the map allows, and sets the steps. */
void camera_aim(void);
/* camera_drag.s, a hook: moves the goals as little as keeps the actor within their slack. */
void camera_drag(void);
/* The same file: sets camera_is_loose. */
void camera_loosen(void);
/* Moves the view towards them. */
void camera_tick(void);

#endif
