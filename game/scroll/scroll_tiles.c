/* Draws the cells that a game changes while they are in view. */
#include "scroll_plan.h"

#define FURTHEST_STRIP (LAST_STRIP + 2) /* that the hidden page may hold after a flip */

/* A cell's place, counted from the view's first cell. */
static int16_t strip, band;

static int16_t from_view(uint8_t cell, int16_t corner, uint8_t last) {
    int16_t place = cell - (corner >> 4);
    if (map_wraps && place < -2) place += last + 1;
    if (map_wraps && place > last - 2) place -= last + 1;
    return place;
}

/* Whether either page may hold the cell, now or after this tick's move. */
static bool locate(uint8_t column, uint8_t row) {
    strip = from_view(column, scroll_x, map_header.last_column);
    band = from_view(row, scroll_y, map_header.last_row);
    return strip >= -2 && strip <= FURTHEST_STRIP && band >= -1 && band <= MAP_COLUMN_CELLS;
}

/* After locate. */
static void forget_cells(void) {
    if (map_is_wide) scroll_wide->forget_column(strip);
    scroll_first_strip = FIRST_STRIP_UNKNOWN;
    scroll_knows_cells = false;
}

bool scroll_set_tile(uint8_t column, uint8_t row, uint16_t cell) {
    if (column > map_header.last_column || row > map_header.last_row) return false;
    const uint16_t old_cell = map_cell(column, row);
    if (old_cell == cell) return true;
    if (!map_change(column, row, cell)) return false;
    const bool is_near = locate(column, row);
    forget_cells();
    const bool repeats =
        map_wraps && (map_header.last_column < FURTHEST_STRIP + 2 || map_header.last_row < MAP_COLUMN_CELLS + 2);
    if (!repeats && !is_near) return true;
    MapChangedCell* stale = map_stale;
    for (uint8_t left = map_stale_count; left; --left, ++stale)
        if (stale->column == column && stale->row == row) return true;
    if (repeats || map_stale_count == MAP_MOST_STALE || scroll_pace == SCROLL_JUMPS) {
        scroll_redraw();
    } else {
        stale->column = column, stale->row = row, stale->cell = old_cell;
        ++map_stale_count;
    }
    return true;
}

/* Pixel columns `from` up to `to` of the tile in map_column. */
static void queue_part(uint8_t of_strip, uint8_t from, uint8_t to, uint8_t operation) {
    static ScrollJob job;
    if (from >= to) return;
    job.source_x = from;
    job.x = of_strip * TILE_SIZE + from;
    job.width = to - from;
    job.operation = operation;
    job.time = SCROLL_FEWEST_LINES + job.width / 3;
    scroll_queue_cells(&job);
}

/* Sets up the oldest stale cell's tile and lines, or returns false if none of them is in view. */
static bool aim_at_cell(uint8_t page) {
    if (!locate(map_stale->column, map_stale->row)) return false;
    int16_t top = band * TILE_SIZE - (scroll_y & (TILE_SIZE - 1)), bottom = top + TILE_SIZE;
    if (top < 0) top = 0;
    if (bottom > VIEW_HEIGHT) bottom = VIEW_HEIGHT;
    if (top >= bottom) return false;
    map_column[0] = map_is_wide ? scroll_wide->slot_of(map_stale->cell) : (uint8_t)map_stale->cell;
    scroll_area.y = scroll_line + top;
    scroll_area.height = bottom - top;
    scroll_area.page = page;
    return true;
}

void scroll_queue_shown_cell(void) {
    map_stale->cell = map_cell(map_stale->column, map_stale->row);
    const bool is_in_view = aim_at_cell(scroll_page);
    forget_cells();
    if (!is_in_view || strip < 0 || strip > LAST_STRIP) return;
    const uint8_t from = strip == 0 ? scroll_shift : 0, to = strip == LAST_STRIP ? scroll_shift : TILE_SIZE;
    queue_part(strip, (from + 1) & ~1, to & ~1, VDP_COPY_BYTES);
    queue_part(strip, from, (from + 1) & ~1, VDP_COPY_PIXELS);
    queue_part(strip, to & ~1, to, VDP_COPY_PIXELS);
    scroll_plan.edges_end = scroll_queue;
}

void scroll_queue_hidden_cell(void) {
    if (aim_at_cell(scroll_page ^ 1)) {
        const int16_t as_previous = strip + 1, as_next = strip - 1;
        scroll_queue = scroll_work_head;
        scroll_make_room();
        if (as_previous >= 1 && as_previous <= LAST_STRIP && SCROLL_TURN_OF(as_previous) >= scroll_converted)
            queue_part(as_previous, 0, TILE_SIZE, VDP_COPY_BYTES);
        if (as_next >= 1 && as_next < LAST_STRIP && SCROLL_TURN_OF(as_next) < scroll_converted)
            queue_part(as_next, 0, TILE_SIZE, VDP_COPY_BYTES);
        scroll_work_head = scroll_queue;
    }
    uint8_t* byte = (uint8_t*)map_stale;
    for (uint8_t left = --map_stale_count * sizeof *map_stale; left; --left, ++byte) *byte = byte[sizeof *map_stale];
}
