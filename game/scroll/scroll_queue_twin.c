/* The twin of scroll_queue.s. */
#include <stddef.h>

#include "checks.h"
#include "scroll_plan.h"

ScrollArea scroll_area;
uint8_t* scroll_queue;
uint8_t scroll_held[MAP_COLUMN_CELLS];
bool scroll_skips_held, scroll_uses_runs;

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
        ASSERT(job->operation == VDP_FILL_BYTES, "the engine could undo a line that the Z80 is writing");
        queue_part(job, 0, 256, 2 * (job->time - SCROLL_WHOLE_RING + 1));
        return;
    }
    const int above = smaller(scroll_area.height, 256 - scroll_area.y), below = scroll_area.height - above;
    const int shorter = smaller(above, below), lines = shorter ? (shorter + 3) / 4 * job->time / 32 : 0;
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

void scroll_run_next_cell(uint8_t tile, uint8_t height) {
    vdp_wait();
    vdp_set(32, tile << 4);
    vdp_set(34, tile & 0xF0);
    vdp_set(42, height);
    vdp_set(46, VDP_COPY_BYTES);
}
