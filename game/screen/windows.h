/* The stack of open windows, and drawing in one. */
#ifndef MSX2KIT_WINDOWS_H
#define MSX2KIT_WINDOWS_H

#include "draw.h"
#include "text.h"

#define MOST_WINDOWS 8
#define WINDOW_MARGINS (2 * TEXT_PADDING)

typedef struct WindowState {
    Box box;
    uint16_t kept_at; /* where what it covers starts, along the shelves: see windows.c */
    uint8_t ink, paper;
    bool is_patterned; /* its text lies on more than paper */
    bool is_blank;
} WindowState;

/* The first screen_windows are open, from the bottom up. */
extern WindowState windows[MOST_WINDOWS];
/* The one that the calls below work on. */
extern WindowState* pane;
/* A box of the screen, for them. */
extern Box pane_part;

/* ---- windows.c ---- */

#define windows_screen_width() (screen_is_plain() ? SCREEN_WIDTH : VIEW_WIDTH)

/* Opens one at pane_part and makes it the pane, or returns false. It is not drawn until windows_draw_frame, and the
 * Z80 is free meanwhile. One that `dodges` is mirrored to the top if it is the first, and the player or the speaker
 * is low in the view. */
bool windows_push(bool dodges);
void windows_draw_frame(void);
/* Closes all but so many. */
void windows_pop_to(uint8_t count);

/* A piece of what a window covers, and where that is kept. The two x are both odd or both even in VRAM. */
typedef struct {
    Box box;
    uint8_t x;
    uint16_t row;
} KeptPart;
/* Finds the piece of that number, or returns false. Ask for them in order, from 0. */
bool windows_find_kept(const WindowState* window, uint8_t number, KeptPart* part);

/* Sets pane_part to all that text may take. */
void windows_take_inside(void);
/* Makes pane_part, which is inside, as it was when the window opened. */
void windows_erase(void);
/* Readies lettering.c for the pane. */
void windows_take_colors(void);
/* Draws text_line where nothing is drawn yet, nor in the column before it. */
void windows_put_line(uint8_t x, uint8_t y);
/* Draws the letters that lettering.c is given, where nothing is drawn yet. */
void windows_put_letters(uint8_t x, uint8_t y);
/* Draws or erases one that points DOWN, LEFT, RIGHT or UP, with its corner at pane_part's. */
void windows_show_arrow(uint8_t direction, bool shown);
/* The same, for one that says that there is more above or below. */
void windows_show_more(uint8_t direction, bool shown);

/* ---- window_calls.c ---- */

/* Makes it the pane, if it is open. */
bool windows_select(Window window);
/* Whether pane_part is clear of the windows above the pane. */
bool windows_is_uncovered(void);

/* ---- skin.c: hooks. ---- */

/* How wide the skin is in VRAM. */
uint8_t skin_room(void);
/* Gives the pane its colours, and returns true. */
bool skin_prepare(void);
/* Draws what the pane has in pane_part, and returns true. */
bool skin_draw(void);

/* ---- art.c ---- */

/* Reads a TextArt's head, and finds the nearest palette entry for each pixel but 0. */
void art_select(const Far* table);
extern TextArt art;
extern uint8_t art_entries[TEXT_ART_COLORS + 1];
/* Writes it to VRAM, whose rows wrap within the page. At an odd x, a column of pixel 0 comes with it on each side. */
void art_send(uint8_t x, uint16_t row);

#endif
