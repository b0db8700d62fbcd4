/* The twin of z80/scroll_queue.s and z80/scroll_lines.s. */
#include "scroll_plan.h"

ScrollArea scroll_area;
ScrollCommand* scroll_queue;
uint8_t scroll_held[MAP_COLUMN_CELLS];
bool scroll_skips_held;

static uint8_t ring_line;

static int smaller(int one, int other) {
    return one < other ? one : other;
}

static void queue(const ScrollJob* job, int source_x, int source_y, int source_page, int y, int height, int lines) {
    *scroll_queue++ = (ScrollCommand){source_x,
                                      source_y,
                                      source_page,
                                      job->x,
                                      y,
                                      scroll_area.page,
                                      job->width,
                                      height,
                                      job->operation,
                                      lines < SCROLL_FEWEST_LINES ? SCROLL_FEWEST_LINES : lines};
}

static void queue_part(const ScrollJob* job, int y, int height) {
    if (height) queue(job, job->source_x, y, scroll_area.source_page, y, height, 3 + height / 16 * job->time / 8);
}

void scroll_queue_tall(const ScrollJob* job) {
    const int above = smaller(scroll_area.height, 256 - scroll_area.y), below = scroll_area.height - above;
    if (below <= above) queue_part(job, 0, below);
    queue_part(job, scroll_area.y, above);
    if (below > above) queue_part(job, 0, below);
}

void scroll_queue_cells(const ScrollJob* job) {
    const int end = scroll_area.y + scroll_area.height;
    for (int cell = 0, y = scroll_area.y, height = 0; y < end; ++cell, y += height) {
        const uint8_t tile = map_column[cell];
        height = smaller(end - y, TILE_SIZE - y % TILE_SIZE);
        if (scroll_skips_held && scroll_held[cell] == tile) continue;
        queue(job, tile % 16 * TILE_SIZE + job->source_x, tile / 16 * TILE_SIZE + y % TILE_SIZE, SCROLL_TILE_PAGE, y,
              height, height > 8 ? job->time : job->time / 2 + 1);
    }
}

static const uint8_t* tile_lines;

void scroll_read_line(uint8_t line) {
    ring_line = scroll_line + line;
    map_at_row = (scroll_y + line) >> 4;
    map_at_column = scroll_column - 1;
    map_read_row();
    if (map_has_changes) map_change_row();
    tile_lines = hw_reach((const Far*)hw_reach(&map_header.tile_offsets) + ring_line % TILE_SIZE);
}

static const uint8_t* line_of(int cell) {
    return tile_lines + map_row[cell] * TILE_LINE_BYTES;
}

void scroll_write_shown_line(void) {
    const int left = scroll_shift, right = scroll_shift + VIEW_WIDTH;
    vdp_write_at(0, scroll_page << 8 | ring_line);
    for (int x = 0; x < 256; x += 2) {
        const int mask = (x >= left && x < right ? 0xF0 : 0) | (x + 1 >= left && x + 1 < right ? 0x0F : 0);
        hw_out(VDP_DATA, (line_of(1 + x / TILE_SIZE)[x % TILE_SIZE / 2] & mask) | (scroll_border & ~mask));
    }
}

void scroll_write_hidden_line(void) {
    vdp_write_at(TILE_LINE_BYTES, (scroll_page ^ 1) << 8 | ring_line);
    for (int strip = 1; strip <= LAST_STRIP; ++strip) {
        const bool is_next = SCROLL_TURN_OF(strip) < scroll_converted;
        for (int byte = 0; byte < TILE_LINE_BYTES; ++byte)
            hw_out(VDP_DATA,
                   is_next && strip == LAST_STRIP ? scroll_border : line_of(is_next ? strip + 2 : strip)[byte]);
    }
}
