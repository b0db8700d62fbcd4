/* The twin of scroll_lines.s. */
#include "scroll_cache.h"
#include "scroll_plan.h"

bool scroll_is_busy, scroll_owes_line, scroll_owes_flip_line, scroll_knows_cells;

uint8_t scroll_ring_line;

static uint8_t owed_page, flip_line;
static const uint8_t* tile_lines;
static uint16_t offsets[MAP_ROW_CELLS]; /* of each strip's tile in those */
static uint8_t known_row;

static uint16_t offset_of(uint8_t tile) {
    const uint8_t* index = hw_reach(&map_header.tile_index);
    return index[tile] | index[TILE_ALIGNMENT + tile] << 8;
}

static const uint8_t* reach_line(uint8_t line) {
    return hw_reach((const Far*)hw_reach(&map_header.tile_offsets) + line);
}

void scroll_load_tiles(uint8_t first, uint8_t count) {
    for (int line = 0; line < TILE_SIZE; ++line) {
        vdp_write_at(0, SCROLL_TILE_PAGE << 8 | first | line);
        for (int tile = first; tile < first + count; ++tile) {
            const uint16_t offset = offset_of(tile);
            hw_send(reach_line(line) + offset, TILE_LINE_BYTES);
        }
    }
}

static void read_line(uint8_t line) {
    scroll_ring_line = scroll_line + line;
    map_at_row = (scroll_y + line) >> 4;
    map_at_column = scroll_column;
    if (map_is_wide) {
        scroll_wide->find_lines();
        return;
    }
    if (!scroll_knows_cells || known_row != (uint8_t)map_at_row) {
        map_read_row();
        if (map_has_changes) map_change_row(map_row);
    }
    scroll_knows_cells = true, known_row = map_at_row;
    for (int strip = 0; strip < MAP_ROW_CELLS; ++strip) offsets[strip] = offset_of(map_row[strip]);
    tile_lines = reach_line(scroll_ring_line % TILE_SIZE);
}

static const uint8_t* line_of(int strip) {
    return map_is_wide ? scroll_line_copies[strip] : tile_lines + offsets[strip];
}

/* With the border beside the view. */
static void write_shown_line(void) {
    const int left = scroll_shift, right = scroll_shift + VIEW_WIDTH;
    vdp_write_at(0, scroll_page << 8 | scroll_ring_line);
    for (int x = 0; x < 256; x += 2) {
        const int mask = (x >= left && x < right ? 0xF0 : 0) | (x + 1 >= left && x + 1 < right ? 0x0F : 0);
        hw_out(VDP_DATA, (line_of(x / TILE_SIZE)[x % TILE_SIZE / 2] & mask) | (scroll_border & ~mask));
    }
}

/* As scroll_converted says. */
static void write_hidden_line(int first_strip) {
    vdp_write_at(first_strip * TILE_LINE_BYTES, (scroll_page ^ 1) << 8 | scroll_ring_line);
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
    if (scroll_is_busy && (line == 0 || line == VIEW_HEIGHT - 1)) {
        scroll_owes_line = true;
        owed_page = scroll_page ^ 1;
    } else {
        write_hidden_line(0);
    }
}

static void pay_line(void) {
    const uint8_t line = scroll_ring_line - scroll_line;
    scroll_owes_line = false;
    if (scroll_flipped && scroll_is_busy) {
        scroll_owes_flip_line = true;
        flip_line = scroll_ring_line;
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
