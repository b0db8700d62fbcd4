/* Finds colours in the palette. */
#include "cycles.h"
#include "draw.h"

#define NO_COLOR 0xFFFF

static uint16_t shunned[2];

static uint8_t square_apart(uint8_t one, uint8_t other) {
    static const uint8_t squares[] = {49, 36, 25, 16, 9, 4, 1, 0, 1, 4, 9, 16, 25, 36, 49};
    return squares[(uint8_t)(7 + (one & 7) - (other & 7))];
}

/* The eye is keenest for green. The sum fits a byte. */
static uint8_t nearest(uint16_t color, uint8_t otherwise) {
    static uint8_t least, best, red_blue, green;
    least = 0xFF, best = otherwise, red_blue = (uint8_t)color, green = color >> 8;
    const uint8_t* pair = palette_entries;
    for (uint8_t entry = 0; entry != PALETTE_ENTRIES && least; ++entry, pair += 2) {
        const uint16_t shade = pair[0] | pair[1] << 8;
        if (shade == shunned[0] || shade == shunned[1]) continue;
        const uint8_t apart = square_apart(pair[0] >> 4, red_blue >> 4) + square_apart(pair[0], red_blue) +
                              2 * square_apart(pair[1], green);
        if (apart < least && !cycles_moves(entry)) least = apart, best = entry;
    }
    return best;
}

uint8_t shades_nearest(uint16_t color) {
    shunned[0] = shunned[1] = NO_COLOR;
    return nearest(color, 0);
}

uint8_t shades_between(uint8_t ink, uint8_t paper) {
    shunned[0] = shade_of(ink), shunned[1] = shade_of(paper);
    return nearest((shunned[0] + shunned[1]) >> 1 & 0x777, ink);
}
