/* The map on the screen. The other screens reach it only through hooks, so a game without maps does without it. */
#ifndef MSX2KIT_VIEW_H
#define MSX2KIT_VIEW_H

#include "draw.h"

/* view.c. These end a tick, and the first two return the keys for the next. */
uint8_t view_end_tick(void);
uint8_t view_end_still_tick(void);
void view_stop(void);

/* view_show.c. Takes up the colours of the map that has just been selected, with the display off until map_show. */
void view_start_new_map(void);
/* map_show for that map, as a hook. */
void view_end_loading(void);
/* Keeps the palette and the text's colours for map_show. */
void view_keep_colors(void);
/* Has the palette sent with this tick's picture. */
void view_send_palette(void);

/* view_windows.c. Counts the window that windows_push is opening, and holds the map still with the actors under it
 * hidden. */
struct WindowState;
void view_open_window(bool dodges, struct WindowState* window);
void view_close_windows(void);
/* The same file: for a picture that is about to be drawn on the still map, and when the last has been erased. */
void view_add_picture(void);
void view_end_pictures(void);

#endif
