/* The calls of msx2kit.h that change the palette. */
#include "cycles.h"
#include "frame.h"
#include "view.h"

void palette_set(uint8_t entry, uint8_t red, uint8_t green, uint8_t blue) {
    if (!is_color(entry)) return;
    /* The scroller has no time to wait for the bottom border to pass. */
    if (entry == palette_border) screen_hold_still();
    cycles_give_up(entry);
    palette_entries[2 * entry] = (red & 7) << 4 | (blue & 7);
    palette_entries[2 * entry + 1] = green & 7;
    if (screen_shows == SCREEN_MAP) {
        view_send_palette();
    } else {
        screen_hold_still();
        palette_show();
    }
}

static void fade_to(uint8_t darkness, uint8_t frames_a_step) {
    screen_hold_still();
    vdp_wait();
    while (palette_darkness != darkness) {
        for (uint8_t left = frames_a_step; left > 1; --left) cycles_pass_fade_frame() ? palette_show() : frame_wait();
        cycles_pass_fade_frame();
        palette_darkness += darkness ? 1 : -1;
        palette_show();
    }
}

void palette_fade_out(uint8_t frames_a_step) {
    fade_to(PALETTE_DARKEST, frames_a_step);
}

void palette_fade_in(uint8_t frames_a_step) {
    fade_to(0, frames_a_step);
}
