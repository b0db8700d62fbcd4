/* Draws whole pages: at the start, and for a jump. */
#include "frame.h"
#include "palette.h"
#include "scroll_plan.h"

bool scroll_must_redraw;

static uint8_t shown_page; /* before the tick being worked out */
static bool measured, engine_is_slow;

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

static void load_tiles(void) {
    uint8_t first = 0;
    for (; (uint8_t)(map_header.last_tile - first) >= 16; first += 16) scroll_load_tiles(first, 16);
    scroll_load_tiles(first, map_header.last_tile - first + 1);
}

void scroll_start(int16_t x, int16_t y, uint8_t pace) {
    palette_read(&map_header.palette);
    palette_border = map_header.border;
    palette_start_screen();
    scroll_draw_first_view(x, y, pace);
}

void scroll_draw_first_view(int16_t x, int16_t y, uint8_t pace) {
    if (!measured) measure_engine();
    if (map_is_wide) {
        scroll_wide->start();
    } else {
        load_tiles();
    }
    hw_interrupts_off();
    scroll_engine_reset();
    hw_interrupts_on();
    scroll_work_head = buffer_ring;
    scroll_last_wake = hw_is_50hz() ? 254 : 234;
    scroll_quiet_lines = hw_is_50hz() ? 313 - 254 : 262 - 234;
    scroll_border = map_header.border * 0x11;
    scroll_pace = engine_is_slow ? SCROLL_JUMPS : pace;
    scroll_hurries = scroll_pace != SCROLL_BY_1;
    /* After a tile in the page's last row the chip has moved on to the next page, which a run does not expect. */
    scroll_uses_runs = !scroll_hurries && map_header.last_tile < 240;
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

void scroll_redraw_shown_page(void) {
    /* The hidden page may still be shown, or be read by the edges, which run first. */
    scroll_wait_until_shown();
    map_stale_count = 0;
    scroll_page = shown_page ^ 1; /* only now, as a move may have flipped it since the redraw was asked for */
    begin_page(scroll_page);
    for (uint8_t strip = 0; strip != (scroll_shift ? LAST_STRIP + 1 : LAST_STRIP); ++strip) {
        scroll_queue_column(strip, scroll_column + strip);
        scroll_release(scroll_queue);
    }
    const uint8_t odd = scroll_shift & 1;
    queue_fill(0, scroll_shift - odd, VDP_FILL_BYTES);
    queue_fill(scroll_shift - odd, odd, VDP_FILL_PIXELS);
    queue_fill(VIEW_WIDTH + scroll_shift, odd, VDP_FILL_PIXELS);
    queue_fill(VIEW_WIDTH + scroll_shift + odd, TILE_SIZE - scroll_shift - odd, VDP_FILL_BYTES);
    scroll_work_head = scroll_queue;
}

void scroll_redraw_hidden_page(void) {
    if (scroll_pace != SCROLL_JUMPS) {
        scroll_wait_until_shown();
        scroll_converted = scroll_shift;
        begin_page(scroll_page ^ 1);
        scroll_queue_border(0);
        for (uint8_t strip = 1; strip <= LAST_STRIP; ++strip) {
            const bool is_next = SCROLL_TURN_OF(strip) < scroll_converted;
            if (is_next && strip == LAST_STRIP) {
                scroll_queue_border(strip);
            } else {
                scroll_queue_column(strip, scroll_column + strip + (is_next ? 1 : -1));
            }
            scroll_release(scroll_queue);
        }
        scroll_work_head = scroll_queue;
        scroll_settle();
    }
    scroll_must_redraw = false;
}
