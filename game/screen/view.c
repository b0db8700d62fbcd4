#include "view.h"

#include "bar.h"
#include "camera.h"
#include "cycles.h"
#include "interrupt.h"
#include "scroll.h"
#include "scroll_engine.h"
#include "sprites.h"

uint8_t view_end_tick(void) {
    camera_tick();
    sprites_change_sets();
    if (!scroll_hurries) scroll_go_ahead();
    sprites_draw();
    return cycles_scroll_tick();
}

/* Crowded actors go on taking turns. */
uint8_t view_end_still_tick(void) {
    cycles_plan_still_tick();
    sprites_plan();
    sprites_send();
    interrupt_hold_sound();
    frame_checkpoint_due = !screen_is_in_flux;
    const uint8_t keys = frame_wait_for_keys();
    vdp_set(5, scroll_sprites.attributes);
    vdp_set(6, scroll_sprites.patterns);
    cycles_show_still_tick();
    interrupt_play_held_sound();
    return keys;
}

void view_stop(void) {
    camera_tick();
    sprites_plan();
    /* They may be anywhere by the time that the scroller is back, and turns them off where it knows of none. */
    scroll_sprites.top = 0, scroll_sprites.bottom = VIEW_HEIGHT + TILE_SIZE - 2;
    scroll_stop();
    bar_stand();
    screen_surface.x = scroll_shift;
    screen_surface.line = scroll_line;
    screen_surface.page = scroll_page;
    screen_surface.width = VIEW_WIDTH;
}
