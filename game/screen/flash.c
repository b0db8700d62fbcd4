#include <string.h>

#include "draw.h"
#include "frame.h"

void screen_flash(uint8_t red, uint8_t green, uint8_t blue, uint8_t frames) {
    static uint8_t kept[VDP_PALETTE_BYTES];
    if (!frames) return;
    screen_hold_still();
    memcpy(kept, palette_entries, sizeof kept);
    for (uint8_t at = 0; at != VDP_PALETTE_BYTES; at += 2) {
        palette_entries[at] = (red & 7) << 4 | (blue & 7);
        palette_entries[at + 1] = green & 7;
    }
    palette_show();
    memcpy(palette_entries, kept, sizeof kept);
    while (--frames) frame_wait();
    palette_show();
}
