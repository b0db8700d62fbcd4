/* The twin of z80/scroll_draw.s. */
#include "scroll_draw.h"

#include "map_tables.h"

ScrollCommand scroll_job;
ScrollCommand* scroll_queue;
uint8_t scroll_held[MAP_COLUMN_CELLS];
bool scroll_skips_held;
const uint8_t* scroll_line_tiles;

static int smaller(int one, int other) {
    return one < other ? one : other;
}

void scroll_queue_tall(void) {
    ScrollCommand part = scroll_job;
    for (int left = scroll_job.height; left > 0; left -= part.height, part.y = 0) {
        part.source_y = part.y;
        part.height = smaller(left, 256 - part.y);
        part.lines = 2 + (part.height + 8) / 16 * scroll_job.lines / 4;
        if (part.lines < SCROLL_FEWEST_LINES) part.lines = SCROLL_FEWEST_LINES;
        *scroll_queue++ = part;
    }
}

void scroll_queue_cells(uint8_t short_lines) {
    ScrollCommand piece = scroll_job;
    piece.source_page = SCROLL_TILE_PAGE;
    for (int cell = 0, left = scroll_job.height; left > 0; ++cell, left -= piece.height, piece.y += piece.height) {
        const uint8_t tile = map_column[cell];
        piece.source_x = tile % 16 * TILE_SIZE + scroll_job.source_x;
        piece.source_y = tile / 16 * TILE_SIZE + piece.y % TILE_SIZE;
        piece.height = smaller(left, TILE_SIZE - piece.y % TILE_SIZE);
        piece.lines = piece.height > 8 ? scroll_job.lines : short_lines;
        if (!scroll_skips_held || scroll_held[cell] != tile) *scroll_queue++ = piece;
    }
}

static const uint8_t* line_of(int cell) {
    return scroll_line_tiles + map_row[cell] * TILE_LINE_BYTES;
}

void scroll_send_shown_line(uint8_t shift) {
    for (int x = 0; x < 256; x += 2) {
        const int left = x >= shift && x < shift + VIEW_WIDTH ? 0xF0 : 0;
        const int mask = left | (x + 1 >= shift && x + 1 < shift + VIEW_WIDTH ? 0x0F : 0);
        hw_out(VDP_DATA, (line_of(1 + x / TILE_SIZE)[x % TILE_SIZE / 2] & mask) | (scroll_border & ~mask));
    }
}

void scroll_send_hidden_line(uint8_t converted) {
    for (int strip = 1; strip < 16; ++strip) {
        const bool is_next = SCROLL_TURN_OF(strip) < converted;
        for (int byte = 0; byte < TILE_LINE_BYTES; ++byte)
            hw_out(VDP_DATA, is_next && strip == 15 ? scroll_border : line_of(is_next ? strip + 2 : strip)[byte]);
    }
}
