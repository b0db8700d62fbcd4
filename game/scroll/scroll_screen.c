/* Draws whole pages: at the start, and for a jump. */
#include "frame.h"
#include "palette.h"
#include "scroll_plan.h"

/* The hidden strips whose neighbours on the shown page are whole at any shift. */
#define FIRST_COPIED 2
#define END_OF_COPIED 14
/* After a tile from this one on the chip has moved on to the next page, which neither a run
 * nor scroll_run_next_cell expects. */
#define LAST_ROW_OF_TILES 240

bool scroll_must_redraw;

static uint8_t shown_page; /* before the tick being worked out */
static bool measured, engine_is_slow;
static bool is_first_view; /* the display is off until it is shown */

/* The edges are drawn just ahead of the beam, which takes an engine of about the V9938's speed. On a much slower one
 * every move is a jump. Clearing a page takes 4 or 5 frames. */
static void measure_engine(void) {
    static const VdpCommand clear = {.width = 256, .height = 256, .operation = VDP_FILL_BYTES};
    frame_wait();
    const uint8_t start = frame_count;
    vdp_run(&clear);
    vdp_wait();
    engine_is_slow = (uint8_t)(frame_count - start) >= 6;
    measured = true;
}

void scroll_load_map_tiles(void) {
    if (map_is_wide) {
        scroll_wide->start();
        return;
    }
    uint8_t first = 0;
    for (; (uint8_t)(map_header.last_tile - first) >= 16; first += 16) scroll_load_tiles(first, 16);
    scroll_load_tiles(first, map_header.last_tile - first + 1);
}

void scroll_start(int16_t x, int16_t y, uint8_t pace) {
    palette_read(&map_header.palette);
    palette_border = map_header.border;
    palette_start_screen();
    scroll_load_map_tiles();
    scroll_draw_first_view(x, y, pace);
}

void scroll_draw_first_view(int16_t x, int16_t y, uint8_t pace) {
    if (!measured) measure_engine();
    hw_interrupts_off();
    scroll_engine_reset();
    hw_interrupts_on();
    scroll_work_head = buffer_ring;
    scroll_last_wake = hw_is_50hz() ? 254 : 234;
    scroll_quiet_lines = hw_is_50hz() ? 313 - 254 : 262 - 234;
    scroll_border = map_header.border * 0x11;
    scroll_pace = engine_is_slow ? SCROLL_JUMPS : pace;
    scroll_hurries = scroll_pace != SCROLL_BY_1;
    scroll_uses_runs = !scroll_hurries && map_header.last_tile < LAST_ROW_OF_TILES;
    is_first_view = true;
    scroll_jump(x, y);
}

void scroll_redraw(void) {
    if (!scroll_must_redraw) shown_page = scroll_plan.page >> 5 & 1;
    scroll_must_redraw = true;
    scroll_cleared_ahead = true;
    scroll_first_strip = FIRST_STRIP_UNKNOWN;
    scroll_knows_cells = scroll_knows_edges = false;
}

void scroll_jump(int16_t x, int16_t y) {
    scroll_redraw();
    scroll_x = x;
    scroll_y = y;
    scroll_column = x >> 4;
    scroll_shift = x & (TILE_SIZE - 1);
    scroll_line = y & (TILE_SIZE - 1);
}

void scroll_settle(void) {
    scroll_wait_until_shown();
    do frame_wait();
    while (scroll_is_feeding);
    vdp_wait();
}

static void begin_page(uint8_t page) {
    scroll_area.page = page;
    scroll_area.y = scroll_line;
    scroll_area.height = VIEW_HEIGHT;
    scroll_queue = scroll_work_head;
    map_at_row = scroll_y >> 4;
}

/* With the display off the engine is at its quickest, and the Z80 has nothing to do but keep it busy. */
static void run_queued(void) {
    static VdpCommand whole;
    whole.color = scroll_border;
    for (const uint8_t* next = scroll_work_head; next != scroll_queue; next += sizeof(ScrollCommand)) {
        const ScrollCommand* command = (const ScrollCommand*)next;
        whole.source_x = command->source_x, whole.source_y = command->source_page << 8 | command->source_y;
        whole.x = command->x, whole.y = command->page << 8 | command->y;
        whole.width = command->width, whole.height = command->height, whole.operation = command->operation;
        vdp_run(&whole);
    }
    scroll_queue = scroll_work_head;
}

static void run_column(uint8_t strip) {
    static VdpCommand cell;
    static uint8_t y, lines_left, height, tile;
    static bool follows;
    cell.width = TILE_SIZE, cell.operation = VDP_COPY_BYTES;
    scroll_read_column();
    y = scroll_line, lines_left = VIEW_HEIGHT, follows = false;
    for (const uint8_t* next = map_column; lines_left; lines_left -= height, y += height) {
        tile = *next++;
        height = TILE_SIZE - (y & (TILE_SIZE - 1));
        if (height > lines_left) height = lines_left;
        if (follows && y) {
            scroll_run_next_cell(tile, height);
        } else {
            cell.source_x = (uint8_t)(tile << 4);
            cell.source_y = SCROLL_TILE_PAGE << 8 | (uint8_t)((tile & 0xF0) | (y & (TILE_SIZE - 1)));
            cell.x = (uint8_t)(strip * TILE_SIZE), cell.y = scroll_area.page << 8 | y;
            cell.height = height;
            vdp_run(&cell);
        }
        follows = tile < LAST_ROW_OF_TILES;
    }
}

static void draw_column(uint8_t strip, int16_t column) {
    if (is_first_view) {
        map_at_column = column;
        run_column(strip);
    } else {
        scroll_queue_column(strip, column);
        scroll_release(scroll_queue);
    }
}

static void queue_fill(uint8_t x, uint8_t width, uint8_t operation) {
    static ScrollJob job;
    if (!width) return;
    scroll_make_room();
    job.x = x;
    job.width = width;
    job.operation = operation;
    job.time = 2 * width + TIME_TO_FILL_PIXELS;
    scroll_queue_tall(&job);
}

static void draw_hidden_strip(uint8_t strip) {
    const bool is_next = SCROLL_TURN_OF(strip) < scroll_converted;
    if (!strip || (is_next && strip == LAST_STRIP)) {
        scroll_queue_border(strip);
    } else {
        draw_column(strip, scroll_column + strip + (is_next ? 1 : -1));
    }
}

/* Strips `from` up to `to` of the hidden page, from those of the shown page a strip to one side. */
static void copy_hidden_strips(uint8_t from, uint8_t to, int8_t side) {
    static ScrollJob job;
    if (from == to) return;
    job.operation = VDP_COPY_BYTES, job.time = TIME_TO_COPY_STRIP;
    job.source_x = (from + side) * TILE_SIZE;
    job.x = from * TILE_SIZE;
    job.width = (to - from) * TILE_SIZE;
    scroll_area.source_page = scroll_page;
    scroll_queue_tall(&job);
}

/* The long copies come last, so that the tick goes on meanwhile. But a status bar's split would wait for them. */
static void draw_hidden_page(void) {
    const bool copies = is_first_view && !frame_has_bar;
    scroll_converted = scroll_shift;
    begin_page(scroll_page ^ 1);
    for (uint8_t strip = 0; strip <= LAST_STRIP; ++strip)
        if (!copies || strip < FIRST_COPIED || strip >= END_OF_COPIED) draw_hidden_strip(strip);
    if (copies) {
        uint8_t first_next = FIRST_COPIED;
        while (first_next != END_OF_COPIED && SCROLL_TURN_OF(first_next) >= scroll_converted) ++first_next;
        copy_hidden_strips(FIRST_COPIED, first_next, -1);
        copy_hidden_strips(first_next, END_OF_COPIED, 1);
    }
}

void scroll_redraw_shown_page(void) {
    /* The hidden page may still be shown, or be read by the edges, which run first. */
    scroll_wait_until_shown();
    map_stale_count = 0;
    scroll_page = shown_page ^ 1; /* only now, as a move may have flipped it since the redraw was asked for */
    begin_page(scroll_page);
    for (uint8_t strip = 0; strip != (scroll_shift ? LAST_STRIP + 1 : LAST_STRIP); ++strip)
        draw_column(strip, scroll_column + strip);
    const uint8_t odd = scroll_shift & 1;
    queue_fill(0, scroll_shift - odd, VDP_FILL_BYTES);
    queue_fill(scroll_shift - odd, odd, VDP_FILL_PIXELS);
    queue_fill(VIEW_WIDTH + scroll_shift, odd, VDP_FILL_PIXELS);
    queue_fill(VIEW_WIDTH + scroll_shift + odd, TILE_SIZE - scroll_shift - odd, VDP_FILL_BYTES);
    if (is_first_view) {
        run_queued();
        if (scroll_pace != SCROLL_JUMPS) draw_hidden_page();
        run_queued();
    }
    scroll_work_head = scroll_queue;
}

void scroll_redraw_hidden_page(void) {
    if (scroll_pace != SCROLL_JUMPS && !is_first_view) {
        scroll_wait_until_shown();
        draw_hidden_page();
        scroll_release(scroll_work_head = scroll_queue);
        scroll_settle();
    }
    scroll_must_redraw = is_first_view = false;
}
