#include "palette.h"

#include <string.h>

#include "interrupt.h"
#include "vdp_gap.h"

#define BOTTOM_BORDER_LINES 24
#define BORDER_LINES_BELOW_BAR 14

uint8_t palette_entries[VDP_PALETTE_BYTES], palette_dimmed[VDP_PALETTE_BYTES];
uint8_t palette_darkness, palette_border;

static uint8_t shown_border;

void palette_read(const Far* table) {
    memcpy(palette_entries, hw_reach(table), sizeof palette_entries);
}

static uint8_t dim(uint8_t level) {
    return level > palette_darkness ? level - palette_darkness : 0;
}

void palette_dim(void) {
    memcpy(palette_dimmed, palette_entries, sizeof palette_dimmed);
    if (!palette_darkness) return;
    for (uint8_t* pair = palette_dimmed; pair != palette_dimmed + VDP_PALETTE_BYTES; ++pair)
        *pair = dim(*pair >> 4) << 4 | dim(*pair & 7);
}

static uint16_t dimmed_color(uint8_t entry) {
    return WORD_VALUE(((const Word*)palette_dimmed)[entry]);
}

/* The blank begins with the bottom border, so that must pass first if it would show any change. */
static void show(bool starts_screen) {
    const uint16_t before = dimmed_color(shown_border);
    palette_dim();
    const bool border_changes = dimmed_color(shown_border) != before || dimmed_color(palette_border) != before;
    vdp_wait();
    interrupt_hold_sound();
    frame_wait();
    if (border_changes) vdp_wait_lines(frame_has_bar ? BORDER_LINES_BELOW_BAR : BOTTOM_BORDER_LINES);
    vdp_set_palette(palette_dimmed);
    if (starts_screen || palette_border != shown_border) vdp_set(7, shown_border = palette_border);
    /* Last: at 60 Hz the top border begins 22 lines after the bottom one has ended. */
    if (starts_screen) vdp_start_screen_within_border(), frame_has_bar = false;
    interrupt_play_held_sound();
}

void palette_show(void) {
    show(false);
}

void palette_start_screen(void) {
    show(true);
}
