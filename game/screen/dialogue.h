/* The dialogue window. */
#ifndef MSX2KIT_DIALOGUE_H
#define MSX2KIT_DIALOGUE_H

#include "windows.h"

#define DIALOGUE_WIDTH (TEXT_WINDOW_WIDTH + WINDOW_MARGINS)
#define DIALOGUE_HEIGHT (TEXT_WINDOW_HEIGHT + WINDOW_MARGINS)
#define dialogue_x() (screen_is_plain() ? 2 * TEXT_PADDING : TEXT_PADDING)
#define DIALOGUE_Y (SCREEN_HEIGHT - DIALOGUE_HEIGHT - TEXT_PADDING)

/* dialogue.c. Opens it as the pane, and returns with the last page showing; or returns false. */
bool dialogue_show(Text text);
/* The same in the one that is open, and on top. */
void dialogue_show_next(Text text);

/* dialogue_menu.c. A menu beside the dialogue window, which is the pane if it `asks`. Only the menu is closed. */
Choice dialogue_pick(Menu* menu, bool asks);

/* portrait.c: hooks. The first picks the one for the open text, and returns how much of a line it takes. */
uint8_t portrait_pick(void);
void portrait_draw(void);

/* typing.c: hooks. The second draws text_line letter by letter and returns true, unless text is to come at once. */
void typing_start_page(void);
bool typing_put_line(uint8_t x, uint8_t y);

#endif
