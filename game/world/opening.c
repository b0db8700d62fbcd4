/* Between the title and the first map. */
#include "draw.h"
#include "world.h"

#ifndef __SDCC
extern const bool opening_is_default __attribute__((weak));
#endif

void opening_play(void) {
#ifndef __SDCC
    if (&opening_is_default && !story_has_opening()) return;
#endif
    if (directory.title.bank) {
        screen_change(SCREEN_PICTURE);
        screen_picture = NO_PICTURE;
        ink_pick();
        tick_new_keys = 0;
    } else {
        plain_start();
    }
    game_after_title();
    story_play_opening();
}
