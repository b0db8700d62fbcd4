/* Windows made of nine slices. The art lies at SCREEN_SAVE_ROW, in the palette's colours. Beside it is a
 * mask, if it has transparent pixels: the engine's own transparency would also take entry 0. */
#include <string.h>

#include "cycles.h"
#include "memory_map.h"
#include "windows.h"

#define AND_PIXELS (VDP_COPY_PIXELS | 1)
#define OR_PIXELS (VDP_COPY_PIXELS | 2)

enum { FIRST, MIDDLE, LAST };

/* A walk along one axis of pane_part, a piece of a slice at a time. Places count from the window's corner. */
typedef struct {
    uint16_t size, at, end;
    uint8_t period;
    uint8_t slice, source, length;
} Walk;

static TextSkin skin;
static uint8_t sent_palette[VDP_PALETTE_BYTES], mask_x, ink, paper;
static bool is_sent;
static Walk across, down;

uint8_t skin_room(void) {
    if (!text_font.skin.bank) return 0;
    memcpy(&skin, hw_reach(&text_font.skin), sizeof skin);
    mask_x = ((const TextArt*)hw_reach(&skin.art))->width;
    return skin.holes[FIRST] | skin.holes[MIDDLE] | skin.holes[LAST] ? 2 * mask_x : mask_x;
}

static void send(void) {
    art_select(&skin.art);
    ink = shades_nearest(WORD_VALUE(skin.ink));
    paper = art_entries[skin.paper];
    art_entries[0] = 0;
    art_send(0, SCREEN_SAVE_ROW);
    if (skin_room() != mask_x) {
        memset(art_entries, 0, sizeof art_entries);
        art_entries[0] = 0x0F;
        art_send(mask_x, SCREEN_SAVE_ROW);
    }
    memcpy(sent_palette, palette_entries, sizeof sent_palette);
    is_sent = true;
}

static bool is_stale(void) {
    if (!is_sent) return true;
    for (uint8_t byte = 0; byte != sizeof sent_palette; ++byte)
        if (sent_palette[byte] != palette_entries[byte] && !cycles_moves(byte / 2)) return true;
    return false;
}

/* All that are open keep the colours of the first. */
bool skin_prepare(void) {
    if (!text_font.skin.bank) return false;
    if (pane == windows && is_stale()) send();
    pane->ink = ink, pane->paper = paper;
    pane->is_patterned = !(skin.traits & SKIN_PLAIN_INSIDE);
    return true;
}

/* In a small window the outer slices lose their inner parts. */
static uint8_t border_of(const Walk* walk) {
    return walk->size < 2 * skin.border ? walk->size / 2 : skin.border;
}

/* Moves on to the next piece, or returns false. */
static bool step(Walk* walk) {
    static Walk it;
    memcpy(&it, walk, sizeof it);
    it.at += it.length;
    if (it.at == it.end) return false;
    const uint8_t border = border_of(&it);
    const uint16_t far = it.size - border;
    uint16_t stop = border;
    if (it.at < border) {
        it.slice = FIRST, it.source = (uint8_t)it.at;
    } else if (it.at >= far) {
        it.slice = LAST, it.source = (uint8_t)(2 * skin.border + it.period - (it.size - it.at));
        stop = it.size;
    } else {
        const uint8_t into = it.length ? 0 : (uint8_t)(it.at - border) % it.period;
        it.slice = MIDDLE, it.source = skin.border + into;
        stop = it.at + it.period - into < far ? it.at + it.period - into : far;
    }
    it.length = (uint8_t)((stop < it.end ? stop : it.end) - it.at);
    memcpy(walk, &it, sizeof it);
    return true;
}

static void copy_piece(void) {
    static Box piece;
    piece.x = pane->box.x + (uint8_t)across.at, piece.width = across.length;
    piece.y = pane->box.y + (uint8_t)down.at, piece.height = down.length;
    draw_aim(&piece);
    draw_command.source_y = SCREEN_SAVE_ROW + down.source;
    draw_command.operation = VDP_COPY_PIXELS;
    if (skin.holes[down.slice] >> across.slice & 1) {
        draw_command.source_x = mask_x + across.source;
        draw_command.operation = AND_PIXELS;
        draw_run();
        draw_command.operation = OR_PIXELS;
    }
    draw_command.source_x = across.source;
    draw_run();
}

static void start_across(void) {
    across.at = (uint8_t)(pane_part.x - pane->box.x), across.end = across.at + pane_part.width;
    across.size = pane->box.width, across.period = skin.middle_width, across.length = 0;
}

/* Keeps a walk to the middle slice. */
static void keep_to_middle(Walk* walk) {
    const uint8_t border = border_of(walk);
    if (walk->at < border) walk->at = border;
    if (walk->end > walk->size - border) walk->end = walk->size - border;
}

static void start_down(void) {
    down.at = (uint8_t)(pane_part.y - pane->box.y), down.end = down.at + pane_part.height;
    down.size = pane->box.height, down.period = skin.middle_height, down.length = 0;
}

static void fill_middle(void) {
    static Box middle;
    start_across();
    start_down();
    keep_to_middle(&across);
    keep_to_middle(&down);
    if (across.at >= across.end || down.at >= down.end) return;
    middle.x = pane->box.x + (uint8_t)across.at, middle.width = across.end - across.at;
    middle.y = pane->box.y + (uint8_t)down.at, middle.height = (uint8_t)(down.end - down.at);
    draw_box(&middle, paper);
}

bool skin_draw(void) {
    if (!text_font.skin.bank) return false;
    const bool is_plain = skin.traits & SKIN_PLAIN_MIDDLE;
    if (is_plain) fill_middle();
    for (start_down(); step(&down);) {
        for (start_across(); step(&across);)
            if (!is_plain || across.slice != MIDDLE || down.slice != MIDDLE) copy_piece();
    }
    return true;
}
