/* Skins and portraits, in the colours of whatever palette is in use. */
#include <string.h>

#include "buffer.h"
#include "windows.h"

TextArt art;
uint8_t art_entries[TEXT_ART_COLORS + 1];

static Far place;
static uint8_t* colored; /* for each byte of the art */
static const uint8_t* next;

void art_select(const Far* table) {
    memcpy(&place, table, sizeof place);
    memcpy(&art, hw_reach(&place), sizeof art);
    for (uint8_t n = 0; n != art.color_count; ++n) art_entries[n + 1] = shades_nearest(WORD_VALUE(art.colors[n]));
}

/* For an odd x, a byte's left pixel goes into the right half of one byte of VRAM, and its right into the next. */
static void color_bytes(bool is_odd) {
    for (uint8_t left = 0; left <= art.color_count; ++left) {
        uint8_t* to = colored + (uint8_t)(left << 4);
        const uint8_t first = art_entries[left];
        for (const uint8_t* second = art_entries; second != art_entries + art.color_count + 1; ++second)
            *to++ = is_odd ? *second << 4 | first : first << 4 | *second;
    }
}

static void send_row(void) {
    const uint8_t* from = next;
    for (uint8_t left = art.width / 2; left; --left) hw_out(VDP_DATA, colored[*from++]);
}

static void send_odd_row(void) {
    static uint8_t last;
    const uint8_t* from = next;
    last = *colored;
    for (uint8_t left = art.width / 2; left; --left) {
        const uint8_t pixels = colored[*from++];
        hw_out(VDP_DATA, ((last ^ pixels) & 0xF0) ^ pixels);
        last = pixels;
    }
    hw_out(VDP_DATA, (last & 0xF0) | art_entries[0]);
}

void art_send(uint8_t x, uint16_t row) {
    colored = buffer_borrow();
    color_bytes(x & 1);
    next = hw_reach(&place) + sizeof art;
    vdp_wait();
    for (uint8_t y = 0; y != art.height; ++y, next += art.width / 2) {
        vdp_write_at(x / 2, (row & 0xFF00) | (uint8_t)(row + y));
        if (x & 1) {
            send_odd_row();
        } else {
            send_row();
        }
    }
    buffer_give_back();
}
