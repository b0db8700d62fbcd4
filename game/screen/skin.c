/* Windows made of nine slices. The art lies at SCREEN_SAVE_ROW, in the palette's colours. Beside it is a
 * mask, if it has transparent pixels: the engine's own transparency would also take entry 0. */
#include <string.h>

#include "buffer.h"
#include "cycles.h"
#include "memory_map.h"
#include "windows.h"

#define AND_PIXELS (VDP_COPY_PIXELS | 1)
#define OR_PIXELS (VDP_COPY_PIXELS | 2)

#define MOST_PIECES 32 /* a middle slice is over 8 pixels long */

enum { FIRST, MIDDLE, LAST };

/* A stretch along one axis that comes from one slice. */
typedef struct {
    uint8_t at; /* on the screen */
    uint8_t length, source, slice;
} Piece;

/* What pane_part has of one axis of the window. Places count from the window's corner. */
static struct { uint8_t corner, at, last, window_last, period; } axis;

static TextSkin skin;
static uint8_t sent_palette[VDP_PALETTE_BYTES], mask_x, ink, paper;
static bool is_sent;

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
}

/* Notes the colours that the skin may use now, and returns whether they are new. */
static bool note_palette(void) {
    bool differs = !is_sent;
    for (uint8_t byte = 0; byte != sizeof sent_palette; ++byte) {
        const uint8_t usable = cycles_moves(byte / 2) ? 0xFF : palette_entries[byte];
        if (sent_palette[byte] != usable) sent_palette[byte] = usable, differs = true;
    }
    is_sent = true;
    return differs;
}

/* All that are open keep the colours of the first. */
bool skin_prepare(void) {
    if (!text_font.skin.bank) return false;
    if (pane == windows && note_palette()) send();
    pane->ink = ink, pane->paper = paper;
    pane->is_patterned = !(skin.traits & SKIN_PLAIN_INSIDE);
    return true;
}

/* Lists the pieces of `axis`, and returns their end. */
static Piece* cut(Piece* into) {
    static Piece piece;
    static uint8_t border, far, at, last;
    /* In a small window the outer slices lose their inner parts. */
    border = axis.window_last / 2 + (axis.window_last & 1);
    if (border > skin.border) border = skin.border;
    far = axis.window_last - border + 1;
    uint8_t skipped = axis.at > border ? (uint8_t)(axis.at - border) % axis.period : 0;
    for (at = axis.at;; at = last + 1, skipped = 0) {
        if (at < border) {
            piece.slice = FIRST, piece.source = at, last = border - 1;
        } else if (at >= far) {
            piece.slice = LAST, last = axis.window_last;
            piece.source = 2 * skin.border + axis.period - 1 - (last - at);
        } else {
            piece.slice = MIDDLE, piece.source = skin.border + skipped, last = far - 1;
            if ((uint8_t)(last - at) >= (uint8_t)(axis.period - skipped)) last = at + axis.period - skipped - 1;
        }
        if (last > axis.last) last = axis.last;
        piece.at = axis.corner + at, piece.length = last - at + 1;
        memcpy(into++, &piece, sizeof piece);
        if (last == axis.last) return into;
    }
}

/* Returns how long the middle pieces are together, and leaves where they start in axis.at. */
static uint8_t join_middle(const Piece* piece, const Piece* end) {
    uint8_t length = 0;
    while (end != piece)
        if ((--end)->slice == MIDDLE) length += end->length, axis.at = end->at;
    return length;
}

static Piece *across, *down, *down_end;

static void cut_both_axes(void) {
    axis.corner = pane->box.x, axis.window_last = (uint8_t)(pane->box.width - 1), axis.period = skin.middle_width;
    axis.at = pane_part.x - axis.corner, axis.last = axis.at + (uint8_t)pane_part.width - 1;
    down = cut(across);
    axis.corner = pane->box.y, axis.window_last = pane->box.height - 1, axis.period = skin.middle_height;
    axis.at = pane_part.y - axis.corner, axis.last = axis.at + pane_part.height - 1;
    down_end = cut(down);
}

static void fill_middle(void) {
    static Box middle;
    middle.width = join_middle(across, down), middle.x = axis.at;
    middle.height = join_middle(down, down_end), middle.y = axis.at;
    draw_box(&middle, paper);
}

static void copy_piece(bool has_holes) {
    const uint8_t source_x = (uint8_t)draw_command.source_x;
    if (has_holes) {
        draw_command.source_x += mask_x;
        draw_command.operation = AND_PIXELS;
        draw_run();
        draw_command.source_x = source_x;
        draw_command.operation = OR_PIXELS;
    } else {
        const bool is_whole_bytes = !((source_x | (uint8_t)draw_command.x | (uint8_t)draw_command.width) & 1);
        draw_command.operation = is_whole_bytes ? VDP_COPY_BYTES : VDP_COPY_PIXELS;
    }
    draw_run();
}

static void copy_row(const Piece* piece) {
    static Piece row, column;
    memcpy(&row, piece, sizeof row);
    const bool skips_middle = row.slice == MIDDLE && skin.traits & SKIN_PLAIN_MIDDLE;
    draw_command.y = screen_surface.page << 8 | (uint8_t)(row.at + screen_surface.line);
    draw_command.source_y = SCREEN_SAVE_ROW + row.source;
    draw_command.height = row.length;
    for (piece = across; piece != down; ++piece) {
        if (skips_middle && piece->slice == MIDDLE) continue;
        memcpy(&column, piece, sizeof column);
        draw_command.x = (uint8_t)(column.at + screen_surface.x);
        draw_command.source_x = column.source;
        draw_command.width = column.length;
        copy_piece(skin.holes[row.slice] >> column.slice & 1);
    }
}

_Static_assert(2 * MOST_PIECES * sizeof(Piece) <= BUFFER_SIZE, "the pieces fit in the buffer");

bool skin_draw(void) {
    if (!text_font.skin.bank) return false;
    across = (Piece*)buffer_borrow();
    cut_both_axes();
    if (skin.traits & SKIN_PLAIN_MIDDLE) fill_middle();
    for (const Piece* row = down; row != down_end; ++row) copy_row(row);
    buffer_give_back();
    return true;
}
