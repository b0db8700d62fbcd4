/* Strips drawn from the tiles, with the cells that are already right left out: the way of two pixels a tick. */
#include "scroll_plan.h"

#define ANY_BACKLOG 0xFFFF

static ScrollJob job;
static int16_t base_column; /* of the page that is shown before this tick's flip */
static const uint8_t* needed_work;

void scroll_make_room(void) {
    while (scroll_backlog(scroll_queue) > SCROLL_WORK_SIZE - 2 * ROOM_FOR_A_STRIP) hw_halt();
    if (scroll_queue > scroll_work + SCROLL_WORK_SIZE - ROOM_FOR_A_STRIP) {
        scroll_work_lap_end = scroll_queue;
        scroll_queue = scroll_work;
    }
}

static void read_column(uint8_t* cells) {
    map_read_column(cells);
    if (map_has_changes) map_change_column(cells);
}

static void begin_strip(uint8_t strip, uint8_t operation) {
    job.x = strip * TILE_SIZE;
    job.operation = operation;
    job.source_x = 0;
    job.width = TILE_SIZE;
    scroll_make_room();
}

void scroll_queue_column(uint8_t strip, int16_t column) {
    map_at_column = column;
    begin_strip(strip, VDP_COPY_BYTES);
    read_column(map_column);
    job.time = scroll_hurries ? TIME_TO_HURRY_CELL : TIME_TO_COPY_CELL;
    scroll_queue_cells(&job);
    scroll_skips_held = false;
}

void scroll_queue_border(uint8_t strip) {
    begin_strip(strip, VDP_FILL_BYTES);
    job.time = scroll_hurries ? TIME_TO_HURRY_FILL : TIME_TO_FILL_STRIP;
    scroll_queue_tall(&job);
}

/* Makes the strip whose turn it is what the shown page has one strip to the right or to the left. */
static void convert(int8_t side) {
    const uint8_t strip = scroll_converted < 2 ? 14 + scroll_converted : LAST_STRIP - scroll_converted;
    if (strip == LAST_STRIP && side > 0) return;
    if (strip != LAST_STRIP && !scroll_stale_cells) {
        map_at_column = base_column + (uint8_t)(strip - side);
        read_column(scroll_held);
        scroll_skips_held = true;
    }
    scroll_queue_column(strip, base_column + (uint8_t)(strip + side));
}

/* The edges are restored from the first strip in the order, or from the last. */
static void convert_until(uint8_t wanted) {
    /* Out of its turn: it is one long command, and no frame can be shown while that runs. */
    if (scroll_converted < 2 && wanted >= 2) scroll_queue_border(LAST_STRIP);
    while (scroll_converted < wanted) {
        convert(1);
        if (++scroll_converted == 1) needed_work = scroll_queue;
    }
    while (scroll_converted > wanted) {
        --scroll_converted;
        convert(-1);
        if (scroll_converted == LAST_STRIP - 1) needed_work = scroll_queue;
    }
}

static void plan_slack(void) {
    if (scroll_pace != SCROLL_BY_2_GRID || scroll_down || scroll_stale_cells) return;
    scroll_plan.slack = ANY_BACKLOG;
    if (!needed_work) return;
    const int16_t after = scroll_queue - needed_work;
    scroll_plan.slack = after < 0 ? after + sizeof scroll_work : (uint16_t)after;
}

void scroll_queue_long_step(void) {
    static const ScrollJob last_two_columns = {14, 14, 2, VDP_COPY_BYTES, SCROLL_FEWEST_LINES};
    base_column = scroll_column;
    needed_work = 0;
    if (!scroll_flips) {
        convert_until(scroll_shift + (scroll_right > 0));
        plan_slack();
    } else if (scroll_right > 0) {
        --base_column;
        convert_until(LAST_STRIP);
        scroll_queue_column(0, scroll_column);
        scroll_converted = 0;
    } else {
        ++base_column;
        convert_until(0);
        scroll_queue_border(0);
        scroll_make_room();
        map_at_column = scroll_column;
        read_column(map_column);
        scroll_queue_cells(&last_two_columns);
        scroll_converted = LAST_STRIP;
    }
}
