/* Strips drawn from the tiles, with the cells that are already right left out: the way of two pixels a tick. */
#include "scroll_plan.h"

#define ANY_BACKLOG 0xFFFF

/* At 50 Hz polling takes a quarter of the Z80's frame, and is not needed for what one picture has time for. */
#define COMMANDS_A_PICTURE 12

static ScrollJob cells = {0, 0, TILE_SIZE, VDP_COPY_BYTES, TIME_TO_HURRY_CELL};
static int16_t base_column; /* of the page that is shown before this tick's flip */
static const uint8_t* needed_work;

void scroll_make_room(void) {
    while (scroll_backlog(scroll_queue) > SCROLL_WORK_SIZE - 2 * ROOM_FOR_A_STRIP) hw_halt();
    if (scroll_queue > scroll_work + SCROLL_WORK_SIZE - ROOM_FOR_A_STRIP) {
        scroll_work_lap_end = scroll_queue;
        scroll_queue = scroll_work;
    }
}

static void read_column(void) {
    map_read_column(map_column);
    if (map_has_changes) map_change_column(map_column);
}

void scroll_queue_column(uint8_t strip, int16_t column) {
    map_at_column = column;
    cells.x = strip * TILE_SIZE;
    cells.time = scroll_hurries ? TIME_TO_HURRY_CELL : TIME_TO_COPY_CELL;
    scroll_make_room();
    read_column();
    scroll_queue_cells(&cells);
}

void scroll_queue_border(uint8_t strip) {
    static ScrollJob fill = {0, 0, TILE_SIZE, VDP_FILL_BYTES, 0};
    fill.x = strip * TILE_SIZE;
    fill.time = scroll_hurries ? TIME_TO_HURRY_FILL : TIME_TO_FILL_STRIP;
    scroll_make_room();
    scroll_queue_tall(&fill);
}

/* Makes the strip whose turn it is what the shown page has `side` strips further on: 1 or -1. */
static int16_t side;
static void convert(void) {
    static uint8_t strip;
    strip = scroll_converted < 2 ? 14 + scroll_converted : LAST_STRIP - scroll_converted;
    if (strip == LAST_STRIP) {
        if (side < 0) scroll_queue_column(LAST_STRIP, base_column + (LAST_STRIP - 1));
        return;
    }
    map_at_column = base_column + strip - side;
    map_read_column(scroll_held);
    if (map_has_changes) map_change_column(scroll_held);
    map_at_column += 2 * side;
    read_column();
    cells.x = strip * TILE_SIZE;
    scroll_make_room();
    scroll_skips_held = !scroll_stale_cells;
    scroll_queue_cells(&cells);
    scroll_skips_held = false;
}

/* The edges are restored from the first strip in the order, or from the last. */
static void convert_until(uint8_t wanted) {
    /* Out of its turn: it is one long command, and no frame can be shown while that runs. */
    if (scroll_converted < 2 && wanted >= 2) scroll_queue_border(LAST_STRIP);
    side = scroll_converted < wanted ? 1 : -1;
    while (scroll_converted < wanted) {
        convert();
        if (++scroll_converted == 1) needed_work = scroll_queue;
    }
    while (scroll_converted > wanted) {
        --scroll_converted;
        convert();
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
    static const ScrollJob last_two_columns = {14, 14, 2, VDP_COPY_BYTES, SCROLL_AT_ONCE};
    map_at_row = (scroll_y + (uint8_t)(scroll_area.y - scroll_line)) >> 4;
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
        read_column();
        scroll_queue_cells(&last_two_columns);
        scroll_converted = LAST_STRIP;
    }
    scroll_work_head = scroll_queue;
    if (hw_is_50hz()) scroll_plan.patience = (scroll_plan.slack ? 2 : 1) * (COMMANDS_A_PICTURE * sizeof(ScrollCommand));
}
