/* The scroller's interrupt side. */
#ifndef MSX2KIT_SCROLL_ENGINE_H
#define MSX2KIT_SCROLL_ENGINE_H

#include "hardware.h"

#define SCROLL_SHOWED_FRAME 1
#define SCROLL_FRAME_WAITS 2

void scroll_engine_reset(void);
uint8_t scroll_on_blank(void);
void scroll_on_line(void);

#endif
