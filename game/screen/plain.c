/* The plain screen. */
#include <string.h>

#include "draw.h"

void screen_clear(void) {
    static const Box all = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    screen_change(SCREEN_PLAIN);
    palette_border = paper_color;
    palette_start_screen();
    draw_box(&all, paper_color);
    vdp_wait();
    vdp_display(true);
}

void plain_start(void) {
    memset(palette_entries, 0, sizeof palette_entries);
    palette_entries[VDP_PALETTE_BYTES - 2] = 0x77;
    palette_entries[VDP_PALETTE_BYTES - 1] = 0x07;
    ink_pick();
    screen_picture = NO_PICTURE;
    screen_clear();
}

void plain_enter(void) {
    if (!screen_is_plain()) screen_clear();
}

void screen_fill(uint8_t x, uint8_t y, uint16_t width, uint8_t height, uint8_t color) {
    static Box box;
    if (!is_color(color)) return;
    box.x = x, box.y = y, box.width = width, box.height = height;
    plain_enter();
    draw_box(&box, color);
}
