/* The twin of over.s. */
#include <stddef.h>

#include "over.h"

static const uint8_t* follow(OverLink link) {
    if (!link.bank) return NULL;
    hw_bank(link.bank);
    return hw_window(link.place * OVER_MASK_SIZE, OVER_MASK_SIZE);
}

static OverLink link_of_cell(uint8_t column, uint8_t row) {
    if (row > map_header.last_row + 1) return (OverLink){0, 0};
    const OverLink* links = (const OverLink*)hw_reach(&map_header.over);
    links = (const OverLink*)follow(links[row * OVER_STRETCH + column / OVER_STRETCH]);
    return links ? links[column % OVER_STRETCH] : (OverLink){0, 0};
}

bool over_is_near(uint8_t column, uint8_t row) {
    const OverLink link = link_of_cell(column, row);
    return link.bank || link.place;
}

const uint8_t* over_mask(uint8_t column, uint8_t row) {
    return follow(link_of_cell(column, row));
}
