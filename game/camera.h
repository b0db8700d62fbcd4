/* Decides where the view goes. */
#ifndef MSX2KIT_CAMERA_H
#define MSX2KIT_CAMERA_H

#include "actors.h"

extern ActorState* camera_actor; /* or null */
extern int16_t camera_goal_x, camera_goal_y;

/* Call when a map has been selected. */
void camera_start(void);
/* Brings the goal up to date, and within what the map allows. */
void camera_aim(void);
/* Moves the view towards it. */
void camera_tick(void);

#endif
