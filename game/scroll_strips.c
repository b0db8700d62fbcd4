/* Strips drawn from the tiles, with the cells that are already right left out: the way of two pixels a tick. */
#include "scroll_plan.h"

#define QUARTER (VIEW_HEIGHT / 4)
#define ANY_BACKLOG 0xFFFF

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
    static ScrollJob fill = {0, 0, TILE_SIZE, VDP_FILL_BYTES, TIME_TO_FILL_STRIP};
    fill.x = strip * TILE_SIZE;
    scroll_make_room();
    scroll_queue_tall(&fill);
}

static const ScrollJob clear_last_strip = {0, LAST_STRIP* TILE_SIZE, TILE_SIZE, VDP_FILL_BYTES, TIME_TO_HURRY_FILL};
static const ScrollJob copy_last_strip = {14 * TILE_SIZE, LAST_STRIP* TILE_SIZE, TILE_SIZE, VDP_COPY_BYTES,
                                          TIME_TO_HURRY_COPY};
static const ScrollJob clear_first_strip = {0, 0, TILE_SIZE, VDP_FILL_BYTES, TIME_TO_HURRY_FILL};
static const ScrollJob copy_first_strip = {TILE_SIZE, 0, TILE_SIZE, VDP_COPY_BYTES, TIME_TO_HURRY_COPY};

/* No frame can be shown while a command runs, and sprites can be turned off only between commands. */
static void queue_in_quarters(const ScrollJob* job) {
    static uint8_t y, height;
    y = scroll_area.y, height = scroll_area.height;
    scroll_make_room();
    scroll_area.height = height - 3 * QUARTER;
    for (uint8_t left = 4; left; --left) {
        scroll_queue_tall(job);
        scroll_area.y += scroll_area.height;
        scroll_area.height = QUARTER;
    }
    scroll_area.y = y, scroll_area.height = height;
}

/* Makes the strip whose turn it is what the shown page has `side` strips further on: 1 or -1. */
static int16_t side;
static void convert(void) {
    static uint8_t strip;
    strip = scroll_converted < 2 ? 14 + scroll_converted : LAST_STRIP - scroll_converted;
    if (strip == LAST_STRIP) {
        queue_in_quarters(side < 0 ? &copy_last_strip : &clear_last_strip);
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

/* The last steps to the left have the most to draw, so what the flip needs cleared is cleared at a quiet moment. */
bool scroll_cleared_ahead;
static uint8_t cleared_line;
static void clear_ahead(void) {
    queue_in_quarters(&clear_first_strip);
    scroll_cleared_ahead = true;
    cleared_line = scroll_line;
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
    scroll_find_first_row();
    base_column = scroll_column;
    needed_work = scroll_flipped && scroll_right < 0 ? scroll_queue : 0;
    if (!scroll_flips) {
        const bool is_quiet = !scroll_flipped && scroll_backlog(scroll_queue) < 13 * sizeof(ScrollCommand);
        convert_until(scroll_shift + (scroll_right > 0));
        if (is_quiet && scroll_right < 0 && !scroll_cleared_ahead && !scroll_down) clear_ahead();
        plan_slack();
    } else if (scroll_right > 0) {
        --base_column;
        convert_until(LAST_STRIP);
        queue_in_quarters(&copy_first_strip);
        scroll_converted = 0;
    } else {
        ++base_column;
        convert_until(0);
        if (!scroll_cleared_ahead || cleared_line != scroll_line || scroll_down) queue_in_quarters(&clear_first_strip);
        scroll_make_room();
        map_at_column = scroll_column;
        read_column();
        scroll_queue_cells(&last_two_columns);
        scroll_converted = LAST_STRIP;
        /* The next step has three strips to plan, so one is planned now. Its page is still being shown. */
        scroll_held_back = scroll_queue;
        scroll_area.page ^= 1;
        --base_column;
        convert_until(LAST_STRIP - 1);
    }
    if (scroll_flips) scroll_cleared_ahead = false;
    scroll_work_head = scroll_queue;
    /* At 50 Hz polling takes a quarter of the frame, so it is kept for more than one picture has time for. */
    if (!hw_is_50hz()) return;
    scroll_plan.patience = (scroll_plan.slack ? 27 : scroll_held_back ? 19 : 9) * sizeof(ScrollCommand);
}
