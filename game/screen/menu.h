/* A menu in a window. One runs at a time. */
#ifndef MSX2KIT_MENU_H
#define MSX2KIT_MENU_H

#include "windows.h"

#define MENU_CURSOR_WIDTH 8
#define menu_columns(menu) ((menu)->columns ? (menu)->columns : 1)

/* Whether it can be run now. */
bool menu_is_sound(const Menu* menu);

/* Draws a sound menu in the pane, or returns false. */
bool menu_begin(Menu* menu);
/* Set around the calls below: items are drawn with less room for the cursor, and scroll by whole windows. */
extern bool menu_is_keyboard;
/* Lets the player move the cursor, and returns the choice or NO_CHOICE. */
Choice menu_pick(void);
void menu_point_at(Choice choice);
void menu_end(void);

#endif
