/* Turns each tick's move into lines for the Z80 to write and commands for the engine. */
#include "frame.h"
#include "scroll_plan.h"

#define STRIPS_AHEAD 3
#define MOST_EDGE_COMMANDS 6 /* a changed cell and two edges, each in two parts */
#define ROOM_FOR_A_STRIP 15
#define ANY_BACKLOG 0xFFFF

int16_t scroll_x, scroll_y;
uint8_t scroll_shift, scroll_line, scroll_page;
ScrollSprites scroll_sprites;
uint8_t scroll_pace, scroll_converted;
ScrollCommand* scroll_work_head;

static int8_t moved_right, moved_down;
static bool flipped;
static int16_t view_column;
static int16_t base_column; /* of the page that is shown before this tick's flip */
static const ScrollCommand* needed_work;

/* One set is planned while one waits and one is run. */
static ScrollCommand edge_commands[3][MOST_EDGE_COMMANDS];

void scroll_move(int8_t right, int8_t down) {
    moved_right = right;
    moved_down = down;
    scroll_x += moved_right;
    scroll_y += moved_down;
    if (map_wraps) {
        if ((uint16_t)scroll_x >= map_width) scroll_x += scroll_x < 0 ? map_width : -map_width;
        if ((uint16_t)scroll_y >= map_height) scroll_y += scroll_y < 0 ? map_height : -map_height;
    }
    if (scroll_pace == SCROLL_JUMPS) {
        scroll_jump(scroll_x, scroll_y);
        return;
    }
    scroll_line += moved_down;
    scroll_shift += moved_right;
    if (scroll_shift >= TILE_SIZE) {
        scroll_shift &= TILE_SIZE - 1;
        scroll_page ^= 1;
        flipped = true;
    }
}

void scroll_make_room(void) {
    /* At one pixel a tick the ring never holds more than two ticks' work. */
    if (scroll_hurries || scroll_must_redraw) {
        while (scroll_backlog(scroll_queue) > (SCROLL_WORK_SIZE - 2 * ROOM_FOR_A_STRIP) * sizeof(ScrollCommand)) hw_halt();
    }
    if (scroll_queue > scroll_work + SCROLL_WORK_SIZE - ROOM_FOR_A_STRIP) {
        scroll_work_lap_end = scroll_queue;
        scroll_queue = scroll_work;
    }
}

static void read_column(uint8_t* cells) {
    map_read_column(cells);
    if (map_has_changes) map_change_column(cells);
}

void scroll_queue_column(uint8_t strip, int16_t column) {
    scroll_job.x = strip * TILE_SIZE;
    map_at_column = column;
    scroll_make_room();
    read_column(map_column);
    scroll_job.source_x = 0;
    scroll_job.width = TILE_SIZE;
    scroll_job.operation = VDP_COPY_BYTES;
    scroll_job.lines = scroll_hurries ? 11 : 15;
    scroll_queue_cells(scroll_hurries ? SCROLL_FEWEST_LINES : 8);
    scroll_skips_held = false;
}

void scroll_queue_border(uint8_t strip) {
    scroll_job.x = strip * TILE_SIZE;
    scroll_make_room();
    scroll_job.width = TILE_SIZE;
    scroll_job.operation = VDP_FILL_BYTES;
    /* Work done ahead comes in short commands, as a frame cannot be shown while one runs. */
    if (scroll_pace == SCROLL_BY_2_GRID && !flipped) {
        scroll_job.lines = 8;
        scroll_queue_cells(SCROLL_FEWEST_LINES);
    } else {
        scroll_job.lines = TIME_TO_FILL_STRIP;
        scroll_queue_tall();
    }
}

/* Makes a strip of the hidden page what the shown page has one strip to the right or to the left. */
static void convert(uint8_t strip, int8_t side) {
    const uint8_t source = strip + side;
    if (source > LAST_STRIP) {
        scroll_queue_border(strip);
    } else if (!scroll_hurries && source != 0 && source != LAST_STRIP) {
        scroll_job.x = strip * TILE_SIZE;
        scroll_job.source_x = source * TILE_SIZE;
        scroll_make_room();
        scroll_job.width = TILE_SIZE;
        scroll_job.operation = VDP_COPY_BYTES;
        scroll_job.lines = TIME_TO_COPY_STRIP;
        scroll_queue_tall();
    } else {
        if (scroll_hurries && strip != 0 && strip != LAST_STRIP && !scroll_stale_cells) {
            map_at_column = base_column + (uint8_t)(strip - side);
            read_column(scroll_held);
            scroll_skips_held = true;
        }
        scroll_queue_column(strip, base_column + source);
    }
}

/* The inverse of SCROLL_TURN_OF. */
static uint8_t strip_in_turn(void) {
    return scroll_converted < 2 ? 14 + scroll_converted : LAST_STRIP - scroll_converted;
}

static void convert_until(uint8_t wanted) {
    /* The edges are restored from the first strip of the order, or the last. */
    while (scroll_converted < wanted) {
        convert(strip_in_turn(), 1);
        if (++scroll_converted == 1) needed_work = scroll_queue;
    }
    while (scroll_converted > wanted) {
        --scroll_converted;
        convert(strip_in_turn(), -1);
        if (scroll_converted == LAST_STRIP - 1) needed_work = scroll_queue;
    }
}

static uint8_t strips_wanted(void) {
    if (scroll_pace != SCROLL_BY_2_GRID) return scroll_shift;
    if (moved_right > 0) {
        const uint8_t ahead = scroll_converted > LAST_STRIP - STRIPS_AHEAD ? LAST_STRIP : scroll_converted + STRIPS_AHEAD;
        return ahead > scroll_shift ? ahead : scroll_shift;
    }
    const uint8_t ahead = scroll_converted < STRIPS_AHEAD ? 0 : scroll_converted - STRIPS_AHEAD;
    return ahead < scroll_shift ? ahead : scroll_shift;
}

/* Strip 0 of the page that a flip to the left shows: border, but for its last pixel or two. */
static void queue_first_sliver(void) {
    scroll_queue_border(0);
    scroll_make_room();
    map_at_column = view_column;
    read_column(map_column);
    scroll_job.source_x = scroll_job.x = scroll_shift;
    scroll_job.width = TILE_SIZE - scroll_shift;
    scroll_job.operation = scroll_shift & 1 ? VDP_COPY_PIXELS : VDP_COPY_BYTES;
    scroll_job.lines = SCROLL_FEWEST_LINES;
    scroll_queue_cells(SCROLL_FEWEST_LINES);
}

/* Only on the lines that were in view before: the Z80 writes the new ones, at the same time. */
static void plan_hidden_page(void) {
    scroll_job.y = scroll_line;
    scroll_job.height = VIEW_HEIGHT - moved_down;
    map_at_row = scroll_y;
    if (moved_down < 0) {
        scroll_job.y -= moved_down;
        scroll_job.height = VIEW_HEIGHT + moved_down;
        map_at_row -= moved_down;
    }
    map_at_row >>= 4;
    scroll_job.source_page = scroll_page ^ flipped;
    scroll_job.page = scroll_job.source_page ^ 1;
    scroll_queue = scroll_work_head;
    base_column = view_column;
    if (!flipped) {
        convert_until(strips_wanted());
    } else if (moved_right > 0) {
        --base_column;
        convert_until(LAST_STRIP);
        convert(0, 1);
        scroll_converted = 0;
    } else {
        ++base_column;
        convert_until(0);
        queue_first_sliver();
        scroll_converted = LAST_STRIP;
    }
    scroll_work_head = scroll_queue;
}

/* Blanks the pixel columns that leave the view, and restores those that enter from the hidden page. At an even shift
 * that completes a byte, which is quicker. */
static void plan_edges(void) {
    const uint8_t odd = scroll_shift & 1;
    scroll_job.y = scroll_line;
    scroll_job.height = VIEW_HEIGHT;
    scroll_job.page = scroll_page;
    scroll_job.source_page = scroll_page ^ 1;
    scroll_job.width = 2 - odd;
    scroll_job.operation = odd ? VDP_FILL_PIXELS : VDP_FILL_BYTES;
    scroll_job.lines = odd ? TIME_TO_FILL_PIXELS : TIME_TO_FILL_BYTES;
    if (moved_right > 0) {
        if (flipped) return;
        scroll_job.x = scroll_shift - scroll_job.width;
        scroll_queue_tall();
        scroll_job.x += VIEW_WIDTH;
        scroll_job.source_x = scroll_job.x - TILE_SIZE;
    } else {
        scroll_job.x = scroll_shift + VIEW_WIDTH;
        scroll_queue_tall();
        if (flipped) return;
        scroll_job.x = scroll_shift;
        scroll_job.source_x = scroll_shift + TILE_SIZE;
    }
    scroll_job.operation = odd ? VDP_COPY_PIXELS : VDP_COPY_BYTES;
    scroll_job.lines = odd ? TIME_TO_COPY_PIXELS : TIME_TO_COPY_BYTES;
    scroll_queue_tall();
}

static void plan_slack(void) {
    if (flipped || moved_down || scroll_stale_cells || scroll_must_redraw) return;
    scroll_plan.slack = ANY_BACKLOG;
    if (!needed_work) return;
    const int16_t after = (const uint8_t*)scroll_work_head - (const uint8_t*)needed_work;
    scroll_plan.slack = after < 0 ? after + sizeof scroll_work : (uint16_t)after;
}

static void plan_frame(void) {
    static ScrollCommand(*edges)[MOST_EDGE_COMMANDS];
    if (!edges || ++edges == edge_commands + 3) edges = edge_commands;
    needed_work = 0;
    view_column = scroll_x >> 4;
    if (scroll_must_redraw) {
        moved_right = moved_down = 0;
        scroll_redraw_shown_page();
    }
    if (moved_right) plan_hidden_page();
    scroll_plan.slack = 0;
    if (scroll_hurries) {
        if (scroll_pace == SCROLL_BY_2_GRID) plan_slack();
        /* With room for a late wake-up, and for the chip to fetch sprites a line early. */
        scroll_plan.sprites_from = scroll_sprites.top > 10 ? scroll_sprites.top - 10 : 0;
        scroll_plan.sprites_to = scroll_sprites.bottom + 3;
    }
    scroll_plan.edges = scroll_queue = *edges;
    /* At a flip the page that is about to be hidden is still shown. */
    if (scroll_stale_cells && !flipped) scroll_queue_stale_cell();
    if (moved_right) plan_edges();
    scroll_plan.edges_end = scroll_queue;
    scroll_plan.work_end = scroll_work_head;
    scroll_plan.adjust = scroll_shift ^ 8;
    scroll_plan.line = scroll_line;
    scroll_plan.page = scroll_page ? 0x3F : 0x1F;
    scroll_plan.attributes = scroll_sprites.attributes;
    scroll_plan.patterns = scroll_sprites.patterns;
}

static void write_line(uint8_t of_view) {
    static uint8_t line;
    line = scroll_line + of_view;
    map_at_row = (int16_t)(scroll_y + of_view) >> 4;
    map_at_column = view_column - 1;
    map_read_row();
    if (map_has_changes) map_change_row();
    scroll_line_tiles = hw_reach((const Far*)(hw_reach(&map_header.tile_offsets) + (uint16_t)((line & 15) * sizeof(Far))));
    vdp_write_at(0, scroll_page << 8 | line);
    scroll_send_shown_line(scroll_shift);
    vdp_write_at(TILE_LINE_BYTES, (scroll_page ^ 1) << 8 | line);
    scroll_send_hidden_line(scroll_converted);
}

/* During the picture the Z80's writes would hold the engine up, so they wait for the blank. */
static void do_cpu_part(void) {
    scroll_sprites.upload();
    for (; moved_down > 0; --moved_down) write_line(VIEW_HEIGHT - moved_down);
    while (moved_down < 0) write_line(-++moved_down);
    scroll_preparing = SCROLL_CPU_PART_DONE;
    moved_right = 0;
    flipped = false;
    if (scroll_must_redraw) scroll_redraw_hidden_page();
}

uint8_t scroll_tick(void) {
    plan_frame();
    hw_interrupts_off();
    scroll_is_planned = true;
    const uint8_t keys = frame_wait_for_keys();
    do_cpu_part();
    return keys;
}

void scroll_stop(void) {
    if (scroll_stale_cells > (flipped ? 0 : 1)) scroll_jump(scroll_x, scroll_y);
    plan_frame();
    scroll_is_planned = true;
    while (scroll_is_planned) frame_wait();
    do_cpu_part();
    scroll_settle();
}
