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

/* How many of picture_draw's can be erased. While any can, the map stays still. */
extern uint8_t screen_pictures;

/* Something has been drawn since the last tick, so the frame under way may show only part of it. */
extern bool screen_has_drawn;

/* The frame under way is known to show part of a drawing, so the tick passes no checkpoint. */
extern bool screen_is_in_flux;

/* VRAM has the current map's tiles, which the plain screen leaves alone. */
extern bool screen_has_tiles;

/* How many windows are open. While any is, the map stays still. */
extern uint8_t screen_windows;
#define screen_is_covered() (screen_windows | screen_pictures)

/* On the plain screen, the picture whose palette is up; or none, if the map's is. */
extern uint8_t screen_picture;
#define NO_PICTURE 0xFF

/* The plain screen has, or has had, actors. The calls are hooks. */
extern bool screen_has_stage;
uint8_t stage_end_tick(void); /* returns the keys */
void stage_make_way(void);    /* for a window that has just been counted */
void stage_clear(void);

/* Makes VRAM and the command engine ours. */
void screen_hold_still(void);
/* Lets a still map move again. */
void screen_carry_on(void);
/* Holds the screen still, and notes what the caller draws on it next, or for SCREEN_MAP has just drawn.
 * Open windows, drawn pictures and the plain screen's actors are forgotten. */
void screen_change(uint8_t to);

/* Shows what this tick did, and reads the keys for the next. A still map stays still. */
void tick(void);
extern uint8_t tick_keys, tick_new_keys;
void tick_take_keys(uint8_t keys);
void tick_until_space(void);

#endif
