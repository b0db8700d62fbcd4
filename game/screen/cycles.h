/* The map's palette entries that move: its tile animations, and the project's `cycle`. They count the frames that ticks
 * and palette fades show, so that the same keys always give the same pictures. */
#ifndef MSX2KIT_CYCLES_H
#define MSX2KIT_CYCLES_H

#include "map_cells.h"

/* Hooks. */
void cycles_start(void);            /* after the map's palette has been read, and the ink picked */
void cycles_give_up(uint8_t entry); /* it then stays as it is set, until a map is loaded */
bool cycles_moves(uint8_t entry);
uint8_t cycles_scroll_tick(void);  /* in place of scroll_tick */
bool cycles_pass_fade_frame(void); /* whether palette_entries has changed */
void cycles_plan_still_tick(void);
void cycles_show_still_tick(void); /* in the blank */

/* Between cycles.c and cycles_tick.c, in CYCLE_UNITS_A_MS. On a map where nothing moves a frame takes no time. */
extern int16_t cycles_until_step, cycles_frame_length;
void cycles_step(void);

#endif
