/* The twin of z80/scroll_queue.s and z80/scroll_lines.s. */
#include <stddef.h>

#include "scroll_plan.h"

#define BAND_ROWS 32

ScrollArea scroll_area;
uint8_t* scroll_queue;
uint8_t scroll_held[MAP_COLUMN_CELLS];
bool scroll_skips_held, scroll_uses_runs;

bool scroll_is_busy, scroll_owes_line, scroll_owes_flip_line, scroll_knows_cells;

static uint8_t ring_line, owed_page, flip_line;

static int smaller(int one, int other) {
    return one < other ? one : other;
}

static ScrollCommand* queue(const ScrollJob* job, int source_x, int source_y, int source_page, int y, int height,
                            int lines) {
    ScrollCommand* command = (ScrollCommand*)scroll_queue;
    if (lines < SCROLL_FEWEST_LINES && lines != SCROLL_AT_ONCE) lines = SCROLL_FEWEST_LINES;
    *command = (ScrollCommand){source_x,         source_y,   source_page, job->x,         y,
                               scroll_area.page, job->width, height,      job->operation, lines};
    scroll_queue += sizeof *command;
    return command;
}

static void queue_part(const ScrollJob* job, int y, int height, int lines) {
    if (height) queue(job, job->source_x, y, scroll_area.source_page, y, height, lines);
}

void scroll_queue_tall(const ScrollJob* job) {
    if (job->time >= SCROLL_WHOLE_RING) {
        queue_part(job, 0, 256, 2 * (job->time - SCROLL_WHOLE_RING + 1));
        return;
    }
    const int above = smaller(scroll_area.height, 256 - scroll_area.y), below = scroll_area.height - above;
    const int shorter = smaller(above, below), lines = shorter ? (shorter + 11) / 8 * job->time / 16 : 0;
    const int short_y = below <= above ? 0 : scroll_area.y, long_y = below <= above ? scroll_area.y : 0;
    const int short_lines = lines < 3 ? SCROLL_AT_ONCE : lines + 3;
    const bool is_fill = job->operation == VDP_FILL_BYTES || job->operation == VDP_FILL_PIXELS;
    if (!is_fill) queue_part(job, short_y, shorter, short_lines);
    queue_part(job, long_y, scroll_area.height - shorter, job->time * 3 / 2 - lines + (shorter ? 3 : 1));
    if (is_fill) queue_part(job, short_y, shorter, short_lines);
}

void scroll_queue_bands(const ScrollJob* job) {
    const int end = scroll_area.y + scroll_area.height;
    for (int y = scroll_area.y, height = 0; y < end; y += height) {
        height = smaller(end - y, BAND_ROWS - y % BAND_ROWS);
        queue_part(job, y, height, height > BAND_ROWS / 2 ? job->time : SCROLL_FEWEST_LINES);
    }
}

/* Adds a tile to the run after `command`, which is the last in the queue. */
static void extend(ScrollCommand* command, const ScrollJob* job, uint8_t tile, int y, int height) {
    ScrollRun* run = (ScrollRun*)(command + 1);
    if (command->lines) {
        *run = (ScrollRun){command->lines, job->source_x, job->operation, job->time, command->page, 0, 0};
        command->lines = 0;
        scroll_queue += sizeof *run;
    }
    run->last_height = height;
    ++run->count;
    if (y == 256) *scroll_queue++ = SCROLL_RUN_WRAPS;
    *scroll_queue++ = tile;
}

void scroll_queue_cells(const ScrollJob* job) {
    const int end = scroll_area.y + scroll_area.height;
    ScrollCommand* last = NULL;
    for (int cell = 0, y = scroll_area.y, height = 0; y < end; ++cell, y += height) {
        const uint8_t tile = map_column[cell];
        height = smaller(end - y, TILE_SIZE - y % TILE_SIZE);
        if (scroll_uses_runs && last) {
            extend(last, job, tile, y, height);
        } else if (!scroll_skips_held || scroll_held[cell] != tile) {
            last = queue(job, tile % 16 * TILE_SIZE + job->source_x, tile / 16 * TILE_SIZE + y % TILE_SIZE,
                         SCROLL_TILE_PAGE, y, height, height > 8 ? job->time : job->time / 2 + 1);
        }
    }
}

static const uint8_t* tile_lines;
static uint8_t known_row;

static void read_line(uint8_t line) {
    ring_line = scroll_line + line;
    map_at_row = (scroll_y + line) >> 4;
    map_at_column = scroll_column;
    if (!scroll_knows_cells || known_row != (uint8_t)map_at_row) {
        map_read_row();
        if (map_has_changes) map_change_row();
    }
    scroll_knows_cells = true, known_row = map_at_row;
    tile_lines = hw_reach((const Far*)hw_reach(&map_header.tile_offsets) + ring_line % TILE_SIZE);
}

static const uint8_t* line_of(int strip) {
    return tile_lines + map_row[strip] * TILE_LINE_BYTES;
}

/* With the border beside the view. */
static void write_shown_line(void) {
    const int left = scroll_shift, right = scroll_shift + VIEW_WIDTH;
    vdp_write_at(0, scroll_page << 8 | ring_line);
    for (int x = 0; x < 256; x += 2) {
        const int mask = (x >= left && x < right ? 0xF0 : 0) | (x + 1 >= left && x + 1 < right ? 0x0F : 0);
        hw_out(VDP_DATA, (line_of(x / TILE_SIZE)[x % TILE_SIZE / 2] & mask) | (scroll_border & ~mask));
    }
}

/* As scroll_converted says. */
static void write_hidden_line(int first_strip) {
    vdp_write_at(first_strip * TILE_LINE_BYTES, (scroll_page ^ 1) << 8 | ring_line);
    for (int strip = first_strip; strip <= LAST_STRIP; ++strip) {
        const bool is_next = SCROLL_TURN_OF(strip) < scroll_converted;
        const bool is_border = strip == 0 || (is_next && strip == LAST_STRIP);
        for (int byte = 0; byte < TILE_LINE_BYTES; ++byte)
            hw_out(VDP_DATA, is_border ? scroll_border : line_of(is_next ? strip + 1 : strip - 1)[byte]);
    }
}

static void write_line(uint8_t line) {
    read_line(line);
    write_shown_line();
    if (scroll_is_busy) {
        scroll_owes_line = true;
        owed_page = scroll_page ^ 1;
    } else {
        write_hidden_line(0);
    }
}

static void pay_line(void) {
    const uint8_t line = ring_line - scroll_line;
    scroll_owes_line = false;
    if (scroll_flipped && scroll_is_busy) {
        scroll_owes_flip_line = true;
        flip_line = ring_line;
        return;
    }
    if (line >= VIEW_HEIGHT) return;
    read_line(line);
    if (owed_page == scroll_page) {
        write_shown_line();
    } else {
        write_hidden_line(0);
    }
}

static void pay_flip_line(void) {
    const uint8_t line = flip_line - scroll_line;
    scroll_owes_flip_line = scroll_right < 0 && scroll_shift;
    if (scroll_right < 0 || line >= VIEW_HEIGHT) return;
    read_line(line);
    if (scroll_shift == 15) {
        write_hidden_line(2); /* the last step's edge is still being copied from strip 1 */
    } else {
        write_hidden_line(0);
        scroll_is_busy = true;
    }
}

void scroll_write_new_lines(void) {
    if (scroll_owes_line) pay_line();
    if (scroll_owes_flip_line) pay_flip_line();
    for (int n = 0; n < scroll_down; ++n) write_line(VIEW_HEIGHT - scroll_down + n);
    for (int n = -scroll_down; n > 0; --n) write_line(n - 1);
}
