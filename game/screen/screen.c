#include "screen.h"

#include "frame.h"
#include "view.h"

uint8_t screen_shows, screen_windows;
Surface screen_surface;
uint8_t screen_pictures, screen_picture;
bool screen_has_drawn, screen_is_in_flux, screen_has_stage, screen_has_tiles;
uint8_t tick_keys, tick_new_keys;

void screen_hold_still(void) {
    if (screen_shows == SCREEN_MAP) {
        view_stop();
        screen_shows = SCREEN_STILL_MAP;
    }
    screen_has_drawn = true;
}

void screen_carry_on(void) {
    if (screen_shows != SCREEN_STILL_MAP || screen_is_covered()) return;
    vdp_wait();
    screen_shows = SCREEN_MAP;
}

void screen_change(uint8_t to) {
    screen_hold_still();
    screen_windows = screen_pictures = 0;
    if (screen_shows == SCREEN_STILL_MAP) view_close_windows();
    if (screen_has_stage) stage_clear();
    if (!screen_is_plain()) view_keep_colors();
    screen_surface.x = screen_surface.line = screen_surface.page = 0;
    screen_surface.width = SCREEN_WIDTH;
    screen_shows = to;
}

void tick_take_keys(uint8_t keys) {
    const uint8_t before = tick_keys;
    tick_keys = keys;
    tick_new_keys = keys & ~before;
}

void tick(void) {
    if (screen_shows == SCREEN_MAP) {
        tick_take_keys(view_end_tick());
        return;
    }
    if (screen_has_drawn) {
        vdp_wait();
        frame_wait();
        screen_has_drawn = false;
    }
    if (screen_shows == SCREEN_STILL_MAP) {
        tick_take_keys(view_end_still_tick());
        return;
    }
    if (screen_has_stage) {
        tick_take_keys(stage_end_tick());
        return;
    }
    hw_interrupts_off();
    frame_checkpoint_due = !screen_is_in_flux;
    tick_take_keys(frame_wait_for_keys());
}

void tick_until_space(void) {
    do tick();
    while (!(tick_new_keys & KEY_SPACE));
}

void vdp_take(void) {
    screen_hold_still();
    screen_has_tiles = false;
    vdp_wait();
}
