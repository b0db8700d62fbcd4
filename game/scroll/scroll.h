/* The scroller: a 240x192 view of the current map. docs/scrolling.md has the method.
 *
 * A tick is: at most one scroll_move or scroll_jump, any scroll_set_tile, then scroll_tick. Its picture comes three
 * frames after its keys. The scroller has VRAM pages 0 to 2, R#17 and the command engine; page 3 is the caller's, who
 * may write to it through VDP_DATA at any time. Calls switch the data bank. */
#ifndef MSX2KIT_SCROLL_H
#define MSX2KIT_SCROLL_H

#include "map.h"

/* How far scroll_move may go sideways in a tick. Up or down it may go SCROLL_MOST_LINES at the same time. */
#define SCROLL_MOST_LINES 4
#define SCROLL_JUMPS 0     /* not at all: the view only jumps, which is quicker in this pace than in the others */
#define SCROLL_BY_1 1      /* a pixel */
#define SCROLL_BY_2 2      /* 0 or 2 pixels, so that x stays even */
#define SCROLL_BY_2_GRID 3 /* the same; it works ahead, expecting a sideways move to go on to a multiple of 16 */

/* These describe the tick being worked out, and are the scroller's to change.
 * The view's corner in map pixels. On a wrapping map it is inside the map; on others it may be up to 128 pixels left
 * of the map and 96 above it, and goes no further right or down than the map's last pixel. */
extern int16_t scroll_x, scroll_y;
/* The view's pixel (x, y) is at (x + scroll_shift, (y + scroll_line) & 255) of VRAM page scroll_page. A sprite there
 * has that X, and that Y less one. Sprites are not hidden by the border beside the view. */
extern uint8_t scroll_shift, scroll_line, scroll_page;

/* The caller's; they come into force with the tick's picture. */
typedef struct {
    uint8_t attributes, patterns; /* R#5 and R#6. Set R#11 to 3, and use two sets of tables in page 3 in turn */
    /* No sprite is above view line `top` or below `bottom`. Copies are quicker with sprites off, and in any pace but
     * SCROLL_BY_1 the scroller turns them off on the other lines. 0 and 191 are always safe. */
    uint8_t top, bottom;
    /* Called at the start of the blank a frame before the picture, which is the time to write to VRAM. */
    void (*upload)(void);
} ScrollSprites;
extern ScrollSprites scroll_sprites;

/* Turns the display off, loads the current map's palette and tiles, and draws the view at (x, y). The display, and the
 * sprites, come on with the picture of the first scroll_tick. Takes up to 45 frames. */
void scroll_start(int16_t x, int16_t y, uint8_t pace);

void scroll_move(int8_t right, int8_t down);
/* Goes anywhere. The old picture stays until the new one is whole: about 10 frames, and as many again before the next
 * tick unless the pace is SCROLL_JUMPS. */
void scroll_jump(int16_t x, int16_t y);

/* map_change, shown with this tick's picture or, if there are several in view, one a tick, oldest first. */
bool scroll_set_tile(uint8_t column, uint8_t row, uint16_t cell);

/* Ends the tick. Waits for the vertical blank at which the next may begin, and returns the keys read there. */
uint8_t scroll_tick(void);

/* May come before scroll_tick, once the view and scroll_sprites are as they will be. The command engine then starts on
 * the tick's picture in time, even if what you do between the two calls runs on into the next frame. */
void scroll_go_ahead(void);

/* Call it in place of scroll_tick: ends the tick, and returns, with no keys read, in the blank after its picture has
 * been shown. From then until the next scroll_tick the command engine and the shown page are the caller's, who must put
 * the view back as it was. scroll_tick carries on from there, as does scroll_start. */
void scroll_stop(void);

#endif
