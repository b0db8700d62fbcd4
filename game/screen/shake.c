#include "draw.h"
#include "interrupt.h"

#define LONGEST_SHAKE 8
#define is_shake(pixels) VALID((pixels) <= LONGEST_SHAKE, "a shake is 0 to 8 pixels, not %d", pixels)

/* The chip takes the vertical half only at the top of a frame, which at 60 Hz may be 10 lines after the blank. */
static void adjust_at_blank(uint8_t adjust) {
    interrupt_hold_sound();
    frame_wait();
    vdp_set(18, adjust);
    interrupt_play_held_sound();
}

/* Each half of R#18 moves the picture left or up by -8 to 7, and the map's view has used some of that. */
void screen_shake(uint8_t across, uint8_t down, uint8_t frames) {
    if (!is_shake(across) || !is_shake(down) || !frames) return;
    screen_hold_still();
    vdp_wait();
    const int8_t left = screen_shows == SCREEN_STILL_MAP ? screen_surface.x - 8 : 0;
    const uint8_t at_rest = left & 15, shaken = ((left < 0 ? left + across : left - across) & 15) | (uint8_t)-down << 4;
    for (uint8_t frame = 0; frame != frames; ++frame) adjust_at_blank(frame & 2 ? at_rest : shaken);
    adjust_at_blank(at_rest);
}
