/* The twin of scroll_cache.s. */
#include "scroll_cache.h"

#include <string.h>

#include "scroll_plan.h"

ScrollCache scroll_cache;
uint8_t scroll_newest_slot;
StoreLine scroll_store_lines[2][TILE_SIZE];
uint8_t scroll_effort_left;
bool scroll_has_read_row;
uint8_t scroll_line_copies[MAP_ROW_CELLS][TILE_LINE_BYTES];

static const uint8_t* reach_pixels(uint16_t cell, int line) {
    const int offset = cell & WIDE_TILE_BITS;
    const StoreLine* store = &scroll_store_lines[offset / BANK_SIZE][line];
    hw_bank(store->bank);
    return hw_window(store->page * 256 - DATA_WINDOW + offset % BANK_SIZE, TILE_LINE_BYTES);
}

static void make_newest(uint8_t slot) {
    ScrollCache* cache = &scroll_cache;
    if (slot == scroll_newest_slot) return;
    cache->older[cache->newer[slot]] = cache->older[slot];
    cache->newer[cache->older[slot]] = cache->newer[slot];
    cache->older[slot] = scroll_newest_slot;
    cache->newer[slot] = cache->newer[scroll_newest_slot];
    cache->older[cache->newer[slot]] = slot;
    scroll_newest_slot = cache->newer[scroll_newest_slot] = slot;
}

static void load(uint8_t slot, uint16_t cell) {
    for (int line = 0; line < TILE_SIZE; ++line) {
        vdp_write_at(slot % 16 * TILE_LINE_BYTES, SCROLL_TILE_PAGE << 8 | (slot & 0xF0) | line);
        hw_send(reach_pixels(cell, line), TILE_LINE_BYTES);
    }
    scroll_effort_left -= LOAD_EFFORT;
}

uint8_t scroll_slot_of(uint16_t cell) {
    ScrollCache* cache = &scroll_cache;
    const uint8_t tag = (cell & WIDE_TILE_BITS) >> 8, key = (cell & 0xF8) | (tag & 7);
    uint8_t slot = cache->first[key];
    while (slot != NO_SLOT && cache->tag[slot] != tag) slot = cache->next[slot];
    if (slot == NO_SLOT) {
        if (scroll_effort_left < LOAD_EFFORT) return NO_SLOT;
        slot = cache->newer[scroll_newest_slot];
        uint8_t* link = &cache->first[cache->key[slot]];
        while (*link != slot) link = &cache->next[*link];
        *link = cache->next[slot];
        cache->next[slot] = cache->first[key];
        cache->first[key] = slot;
        cache->tag[slot] = tag, cache->key[slot] = key;
        load(slot, cell);
    }
    make_newest(slot);
    return slot;
}

uint8_t scroll_find_slots(uint8_t count, uint8_t* slots) {
    uint8_t done = 0;
    for (; done != count && scroll_effort_left; ++done) {
        --scroll_effort_left;
        const uint8_t slot = scroll_slot_of(map_words[done]);
        if (slot == NO_SLOT) break;
        slots[done] = slot;
    }
    return done;
}

void scroll_copy_slots(uint8_t first, const uint8_t* ring) {
    for (int n = 0; n < MAP_COLUMN_CELLS; ++n) map_column[n] = ring[(first + n) % 16];
}

void scroll_find_wide_lines(void) {
    static int16_t last_row;
    if (map_at_row != last_row) scroll_has_read_row = true;
    last_row = map_at_row;
    map_read_wide_row();
    if (map_has_changes) map_change_row(map_words);
    for (int strip = 0; strip < MAP_ROW_CELLS; ++strip)
        memcpy(scroll_line_copies[strip], reach_pixels(map_words[strip], scroll_ring_line % TILE_SIZE),
               TILE_LINE_BYTES);
}
