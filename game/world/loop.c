#include "world.h"

void game_wait(uint16_t ticks) {
    screen_carry_on();
    for (; ticks; --ticks) {
        tick();
        if (screen_shows == SCREEN_MAP) world_advance();
    }
}

void game_wait_for_space(void) {
    do game_wait(1);
    while (!(tick_new_keys & KEY_SPACE));
    tick_new_keys = 0;
}

void loop_run(void) {
    for (;;) {
        if (screen_shows == SCREEN_MAP) {
            tick();
            world_play();
            hits_test();
        } else if (screen_shows == SCREEN_STILL_MAP && !screen_is_covered()) {
            screen_carry_on();
            continue;
        } else {
            tick();
        }
        story_frame();
    }
}
