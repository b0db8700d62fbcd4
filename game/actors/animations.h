/* poses.s, which also has animations_next of actors.h. */
#ifndef MSX2KIT_ANIMATIONS_H
#define MSX2KIT_ANIMATIONS_H

#include "actors.h"

/* Shows the subject's pose, or the last if there are fewer. Returns its ticks. */
uint8_t animations_show(void);

#endif
