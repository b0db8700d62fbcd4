/* Turns each tick's move into lines for the Z80 to write and commands for the engine. */
#include "frame.h"
#include "scroll_plan.h"

#define MOST_EDGE_BYTES (6 * sizeof(ScrollCommand)) /* a changed cell and two edges, each in two parts */

int16_t scroll_x, scroll_y;
uint8_t scroll_shift, scroll_line, scroll_page;
ScrollSprites scroll_sprites;
uint8_t scroll_pace, scroll_converted;
int16_t scroll_column;
int8_t scroll_right, scroll_down;
bool scroll_flips;
uint8_t* scroll_work_head;

/* A tick with a strip from the tiles has the Z80 busiest, so it leaves its new line of the hidden page to the next. */
static bool is_busy, owes_line;
static uint8_t owed_line, owed_page;

/* One set is planned while one waits and one is run. */
static uint8_t edge_commands[3 * MOST_EDGE_BYTES];
static uint8_t* next_edges = edge_commands;
static const ScrollStep* step;

void scroll_move(int8_t right, int8_t down) {
    scroll_right = right;
    scroll_down = down;
    scroll_x += scroll_right;
    scroll_y += scroll_down;
    if (map_wraps) {
        if ((uint16_t)scroll_x >= map_width) scroll_x += scroll_x < 0 ? map_width : -map_width;
        if ((uint16_t)scroll_y >= map_height) scroll_y += scroll_y < 0 ? map_height : -map_height;
    }
    if (scroll_pace == SCROLL_JUMPS) {
        scroll_jump(scroll_x, scroll_y);
        return;
    }
    scroll_line += scroll_down;
    scroll_shift += scroll_right;
    if (scroll_shift >= TILE_SIZE) {
        scroll_shift &= TILE_SIZE - 1;
        scroll_page ^= 1;
        scroll_flips = true;
        scroll_column = scroll_x >> 4;
    }
}

/* The view, less the lines that come into it: the Z80 writes those, in its own time. */
static void choose_lines(void) {
    scroll_area.y = scroll_line;
    if (scroll_down < 0) {
        scroll_area.y -= scroll_down;
        scroll_area.height = VIEW_HEIGHT + scroll_down;
    } else {
        scroll_area.height = VIEW_HEIGHT - scroll_down;
    }
}

static void find_first_row(void) {
    map_at_row = (scroll_y + (uint8_t)(scroll_area.y - scroll_line)) >> 4;
}

static void queue_short_step(void) {
    static const ScrollJob clear_first_strip = {0, 0, TILE_SIZE, VDP_FILL_BYTES, TIME_TO_FILL_STRIP};
    scroll_converted = scroll_shift;
    if (scroll_queue > scroll_work + SCROLL_WORK_SIZE - ROOM_FOR_A_STRIP) scroll_make_room();
    if (step->column == NO_COLUMN) {
        scroll_queue_tall(&step->strip);
        return;
    }
    is_busy = true;
    if (scroll_flips) scroll_queue_tall(&clear_first_strip);
    find_first_row();
    map_at_column = scroll_column + step->column;
    map_read_column(map_column);
    if (map_has_changes) map_change_column(map_column);
    scroll_queue_cells(&step->strip);
}

static void plan_step(void) {
    step = (const ScrollStep*)((const uint8_t*)(scroll_right > 0 ? scroll_steps_right : scroll_steps_left) +
                               (uint16_t)(uint8_t)(scroll_shift * sizeof *step));
    choose_lines();
    scroll_area.page = scroll_page;
    scroll_area.source_page = scroll_page ^ 1;
    if (!scroll_flips || scroll_right < 0) scroll_queue_tall(&step->blank);
    if (!scroll_flips) {
        scroll_queue_tall(&step->restore);
        scroll_area.page = scroll_area.source_page;
        scroll_area.source_page = scroll_page;
    }
    scroll_plan.edges_end = scroll_queue;
    scroll_queue = scroll_work_head;
    if (scroll_hurries) {
        find_first_row();
        scroll_queue_long_step();
    } else {
        queue_short_step();
    }
    scroll_work_head = scroll_queue;
}

/* At a flip the page about to be hidden is still shown, and at an odd shift the edges take most of the blank. */
static bool can_draw_cell(void) {
    return !scroll_right || !(scroll_flips || scroll_shift & 1);
}

static void plan_frame(void) {
    scroll_plan.slack = 0;
    if (scroll_must_redraw) {
        scroll_right = scroll_down = 0;
        owes_line = false;
        scroll_redraw_shown_page();
    }
    scroll_plan.edges = scroll_plan.edges_end = scroll_queue = next_edges;
    next_edges = next_edges == edge_commands + 2 * MOST_EDGE_BYTES ? edge_commands : next_edges + MOST_EDGE_BYTES;
    const bool draws_cell = scroll_stale_cells && can_draw_cell();
    if (draws_cell) scroll_queue_shown_cell();
    if (scroll_right) plan_step();
    if (draws_cell) scroll_queue_hidden_cell();
    if (scroll_hurries) {
        /* With room for a late wake-up, and for the chip to fetch sprites a line early. */
        scroll_plan.sprites_from = scroll_sprites.top > 10 ? scroll_sprites.top - 10 : 0;
        scroll_plan.sprites_to = scroll_sprites.bottom + 3;
    }
    scroll_plan.work_end = scroll_work_head;
    scroll_plan.adjust = scroll_shift ^ 8;
    scroll_plan.line = scroll_line;
    scroll_plan.page = scroll_page ? 0x3F : 0x1F;
    scroll_plan.attributes = scroll_sprites.attributes;
    scroll_plan.patterns = scroll_sprites.patterns;
}

static void write_line(uint8_t line) {
    scroll_read_line(line);
    scroll_write_shown_line();
    if (is_busy && !owes_line) {
        owes_line = true;
        owed_line = scroll_line + (scroll_down > 0 ? VIEW_HEIGHT - 1 : 0);
        owed_page = scroll_page ^ 1;
    } else {
        scroll_write_hidden_line();
    }
}

static void pay_line(void) {
    const uint8_t line = owed_line - scroll_line;
    owes_line = false;
    if (line >= VIEW_HEIGHT) return;
    scroll_read_line(line);
    if (owed_page == scroll_page) {
        scroll_write_shown_line();
    } else {
        scroll_write_hidden_line();
    }
}

/* During the picture the Z80's writes would hold the engine up, so they wait for the blank. */
static void do_cpu_part(void) {
    scroll_sprites.upload();
    if (owes_line && !is_busy) pay_line();
    if (scroll_down) {
        write_line(scroll_down > 0 ? VIEW_HEIGHT - 1 : 0);
        if (!(scroll_down & 1)) write_line(scroll_down > 0 ? VIEW_HEIGHT - 2 : 1);
    }
    scroll_preparing = SCROLL_CPU_PART_DONE;
    scroll_right = scroll_down = 0;
    scroll_flips = is_busy = false;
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
    if (scroll_stale_cells > can_draw_cell()) scroll_jump(scroll_x, scroll_y);
    plan_frame();
    scroll_is_planned = true;
    while (scroll_is_planned) frame_wait();
    do_cpu_part();
    scroll_settle();
}
