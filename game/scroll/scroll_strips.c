/* Strips drawn from the tiles, with the cells that are already right left out: the way of two pixels a tick. */
#include "scroll_plan.h"

#define ANY_BACKLOG 0xFFFF
#define LITTLE_WORK (20 * sizeof(ScrollCommand))

bool scroll_cleared_ahead;
uint8_t scroll_first_strip;

static ScrollJob cells = {0, 0, TILE_SIZE, VDP_COPY_BYTES, TIME_TO_HURRY_CELL};
static ScrollJob fill = {0, 0, TILE_SIZE, VDP_FILL_BYTES, TIME_TO_FILL_STRIP};
static int16_t base_column; /* of the page that is shown before this tick's flip */
static const uint8_t* needed_work;

void scroll_make_room(void) {
    while (scroll_backlog(scroll_queue) > BUFFER_SIZE - 2 * ROOM_FOR_A_STRIP) hw_halt();
    if (scroll_queue > buffer_ring + BUFFER_SIZE - ROOM_FOR_A_STRIP) {
        scroll_work_lap_end = scroll_queue;
        scroll_queue = buffer_ring;
    }
}

void scroll_read_other_column(void) {
    if (map_is_wide) {
        scroll_wide->read_column();
        return;
    }
    map_read_column(map_column);
    map_change_column(MAP_COLUMN_CELLS, map_column);
}

void scroll_queue_column(uint8_t strip, int16_t column) {
    map_at_column = column;
    cells.x = strip * TILE_SIZE;
    cells.time = scroll_hurries ? TIME_TO_HURRY_CELL : TIME_TO_COPY_CELL;
    scroll_make_room();
    scroll_read_column();
    scroll_queue_cells(&cells);
}

void scroll_queue_border(uint8_t strip) {
    fill.x = strip * TILE_SIZE;
    scroll_make_room();
    scroll_queue_tall(&fill);
}

/* Going left, the flip itself sees to the last two pixel columns of the first strip and of the last. */
static const ScrollJob clear_last_strip = {0, LAST_STRIP* TILE_SIZE, TILE_SIZE, VDP_FILL_BYTES, TIME_TO_HURRY_FILL};
static const ScrollJob copy_last_strip = {14 * TILE_SIZE, LAST_STRIP* TILE_SIZE, TILE_SIZE - 2, VDP_COPY_BYTES,
                                          TIME_TO_HURRY_COPY};
static const ScrollJob clear_first_strip = {0, 0, TILE_SIZE - 2, VDP_FILL_BYTES, TIME_TO_HURRY_FILL};
static const ScrollJob copy_first_strip = {TILE_SIZE, 0, TILE_SIZE, VDP_COPY_BYTES, TIME_TO_HURRY_COPY};

/* No frame can be shown while a command runs, and sprites can be turned off only between commands. */
static void queue_in_bands(const ScrollJob* job) {
    scroll_make_room();
    scroll_queue_bands(job);
}

/* Reads map_at_column, and the column that it is to replace: 2 or -2 further on. */
static int16_t to_held;
static void read_both_columns(void) {
    if (map_is_wide) {
        scroll_wide->read_both_columns(to_held);
        return;
    }
    scroll_read_column();
    map_at_column += to_held;
    map_read_column(scroll_held);
    if (map_has_changes) map_change_column(MAP_COLUMN_CELLS, scroll_held);
}

static void queue_changed_cells(const ScrollJob* job) {
    scroll_make_room();
    scroll_skips_held = !map_stale_count;
    scroll_queue_cells(job);
    scroll_skips_held = false;
}

/* Makes the strip whose turn it is what the shown page has a strip to one side. */
static void convert(void) {
    static uint8_t strip;
    strip = scroll_converted < 2 ? 14 + scroll_converted : LAST_STRIP - scroll_converted;
    if (strip == LAST_STRIP) {
        queue_in_bands(to_held > 0 ? &copy_last_strip : &clear_last_strip);
        return;
    }
    map_at_column = base_column + strip + (to_held > 0 ? -1 : 1);
    read_both_columns();
    cells.x = strip * TILE_SIZE;
    queue_changed_cells(&cells);
}

/* The edges are restored from the first strip in the order, or from the last. */
static void convert_until(uint8_t wanted) {
    to_held = scroll_converted < wanted ? -2 : 2;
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

static void clear_first(void) {
    if (!scroll_cleared_ahead) queue_in_bands(&clear_first_strip);
    if (scroll_first_strip == FIRST_STRIP_COPIED) scroll_first_strip = FIRST_STRIP_UNKNOWN;
    scroll_cleared_ahead = true;
}

static void copy_first(void) {
    if (scroll_first_strip != FIRST_STRIP_COPIED) queue_in_bands(&copy_first_strip);
    scroll_first_strip = FIRST_STRIP_COPIED;
    scroll_cleared_ahead = false;
}

/* All must be drawn by the flip, so strip 0, which can be done at any time, is done at a quiet one. */
static void work_ahead(void) {
    if (scroll_right > 0 ? scroll_first_strip == FIRST_STRIP_COPIED : scroll_cleared_ahead) return;
    if (scroll_flipped) return;
    hw_spend(30000); /* by now the Z80 is half a frame into the tick */
    if (scroll_backlog(scroll_queue) >= LITTLE_WORK) return;
    if (scroll_right > 0) {
        copy_first();
    } else {
        clear_first();
    }
}

static void plan_slack(void) {
    scroll_plan.slack = ANY_BACKLOG;
    if (!needed_work) return;
    const int16_t after = scroll_queue - needed_work;
    scroll_plan.slack = after < 0 ? after + sizeof buffer_ring : (uint16_t)after;
}

static void flip_right(void) {
    --base_column;
    convert_until(LAST_STRIP);
    copy_first();
    scroll_converted = 0;
    scroll_first_strip = FIRST_STRIP_UNKNOWN;
    scroll_cleared_ahead = true; /* the page that was shown has the border there */
}

static void flip_left(void) {
    static const ScrollJob last_two_columns = {14, 14, 2, VDP_COPY_BYTES, SCROLL_AT_ONCE};
    ++base_column;
    convert_until(0);
    clear_first();
    map_at_column = scroll_column;
    if (scroll_first_strip != FIRST_STRIP_AS_SHOWN) {
        scroll_make_room();
        scroll_read_column();
        scroll_queue_cells(&last_two_columns);
    }
    to_held = 2;
    read_both_columns();
    if (scroll_first_strip == FIRST_STRIP_AS_SHOWN) queue_changed_cells(&last_two_columns);
    scroll_first_strip = scroll_down || map_stale_count ? FIRST_STRIP_UNKNOWN : FIRST_STRIP_AS_SHOWN;
    scroll_cleared_ahead = false;
    /* The next step has three strips to plan, so strip 1 is planned now. Its page is still being shown. */
    scroll_held_back = scroll_queue;
    scroll_area.page ^= 1;
    cells.x = TILE_SIZE;
    queue_changed_cells(&cells);
    scroll_converted = LAST_STRIP - 1;
}

void scroll_queue_long_step(void) {
    scroll_find_first_row();
    base_column = scroll_column;
    needed_work = scroll_flipped && scroll_right < 0 ? scroll_queue : 0;
    if (scroll_down) scroll_first_strip = FIRST_STRIP_UNKNOWN;
    if (!scroll_flips) {
        convert_until(scroll_shift + (scroll_right > 0));
        if (scroll_pace == SCROLL_BY_2_GRID && !scroll_down && !map_stale_count) {
            work_ahead();
            plan_slack();
        }
    } else if (scroll_right > 0) {
        flip_right();
    } else {
        flip_left();
    }
    scroll_work_head = scroll_queue;
}
