/* The one owner of what the screen shows, and the one tick. */
#ifndef MSX2KIT_SCREEN_H
#define MSX2KIT_SCREEN_H

#include "msx2kit.h"

#define SCREEN_WIDTH 256
#define SCREEN_HEIGHT 192

#define SCREEN_PLAIN 0
#define SCREEN_PICTURE 1   /* the plain screen, with a picture on it that can fade out */
#define SCREEN_STILL_MAP 2 /* the scroller is stopped, and VRAM is ours */
#define SCREEN_MAP 3
#define SCREEN_LOADING 4 /* a map has its colours, and the display is off */
/* Only the calls below change it. */
extern uint8_t screen_shows;
#define screen_is_plain() (screen_shows <= SCREEN_PICTURE)

/* Where the screen's corner is in VRAM, while it is held still. */
typedef struct {
    uint8_t x, line, page;
    uint16_t width;
} Surface;
extern Surface screen_surface;

/* How many of picture_draw's can be erased. */
extern uint8_t screen_pictures;

/* Something has been drawn since the last tick, so the frame under way may show only part of it. */
extern bool screen_has_drawn;

/* How many windows are open. While any is, the map stays still. */
extern uint8_t screen_windows;

/* Makes VRAM and the command engine ours. */
void screen_hold_still(void);
/* Lets a still map move again. */
void screen_carry_on(void);
/* Holds the screen still, and notes what the caller draws on it next, or for SCREEN_MAP has just drawn.
 * Open windows are forgotten. */
void screen_change(uint8_t to);

/* Shows what this tick did, and reads the keys for the next. A still map stays still. */
void tick(void);
extern uint8_t tick_keys, tick_new_keys;
void tick_take_keys(uint8_t keys);
void tick_until_space(void);

#endif
