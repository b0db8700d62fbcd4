/* Turns each tick's move into lines for the Z80 to write and commands for the engine. */
#include "frame.h"
#include "scroll_plan.h"

int16_t scroll_x, scroll_y;
uint8_t scroll_shift, scroll_line, scroll_page;
ScrollSprites scroll_sprites;
uint8_t scroll_pace, scroll_converted;
int16_t scroll_column;
int8_t scroll_right, scroll_down;
bool scroll_flips, scroll_flipped;
uint8_t* scroll_work_head;
const uint8_t* scroll_held_back;
const ScrollWide* scroll_wide;
bool scroll_knows_edges;

/* A flip to the left draws from the tiles, and so does the step after it. One frame would have to run the first and
 * plan the second, so both are planned at the flip. This is where the second ends. */
static uint8_t* planned_ahead;
static bool has_gone_ahead;
bool scroll_bar_waits;

static void read_column(int16_t column) {
    scroll_find_first_row();
    map_at_column = column;
    scroll_read_column();
}

static void queue_flip_to_left(void) {
    scroll_area.y = scroll_line;
    scroll_area.height = VIEW_HEIGHT;
    read_column(scroll_column);
    scroll_queue_cells(&scroll_steps_left[TILE_SIZE - 1].strip);
    scroll_work_head = scroll_queue;
    if (!scroll_uses_runs) return;
    scroll_area.page ^= 1;
    scroll_queue_cells(&scroll_steps_left[TILE_SIZE - 2].strip);
    planned_ahead = scroll_queue;
}

static void queue_strip_from_tiles(void) {
    scroll_is_busy = true;
    if (scroll_right < 0 && scroll_flipped && !scroll_flips && scroll_uses_runs && !map_stale_count) {
        scroll_work_head = planned_ahead;
        return;
    }
    if (scroll_queue > buffer_ring + BUFFER_SIZE - ROOM_FOR_A_STRIP) scroll_make_room();
    if (scroll_flips) {
        queue_flip_to_left();
        return;
    }
    read_column(scroll_column + scroll_step->column);
    scroll_queue_cells(&scroll_step->strip);
    scroll_work_head = scroll_queue;
}

static void plan_step(void) {
    if (scroll_queue_step()) return;
    if (scroll_hurries) {
        scroll_queue_long_step();
    } else {
        queue_strip_from_tiles();
    }
}

/* At a flip the page about to be hidden is still shown, and at an odd shift the edges take most of the blank. */
static bool can_draw_cell(void) {
    return !scroll_right || !(scroll_flips || scroll_shift & 1);
}

static void plan_frame(void) {
    if (scroll_must_redraw) {
        scroll_right = scroll_down = 0;
        scroll_flips = scroll_owes_line = scroll_owes_flip_line = false;
        scroll_redraw_shown_page();
    }
    scroll_begin_plan();
    if (map_stale_count && can_draw_cell()) {
        scroll_queue_shown_cell();
        if (scroll_right) plan_step();
        scroll_queue_hidden_cell();
    } else if (scroll_right) {
        plan_step();
    } else {
        scroll_first_strip = FIRST_STRIP_UNKNOWN;
    }
    scroll_end_plan();
}

/* During the picture the Z80's writes would hold the engine up, so they wait for the blank. */
static void do_cpu_part(void) {
    /* The status bar's changes come before whatever may last until the beam is there. */
    if (scroll_holds_frame && scroll_is_at_bar() && (uint8_t)(scroll_down + 1) <= 2) {
        scroll_write_new_lines();
        scroll_catch_up();
        scroll_sprites.upload();
    } else {
        if (scroll_holds_frame) scroll_catch_up();
        scroll_sprites.upload();
        scroll_write_new_lines();
    }
    scroll_end_cpu_part();
    scroll_flipped = scroll_flips;
    scroll_right = scroll_down = scroll_flips = scroll_is_busy = 0;
    if (scroll_must_redraw) scroll_redraw_hidden_page();
    if (map_is_wide) scroll_wide->work_ahead();
}

static uint8_t tick_warily(void) {
    scroll_wary_hand_over();
    interrupt_keys = keys_read(); /* the sound is held */
    /* After a long CPU part the sound could still have interrupts off at the split. */
    if (frame_has_bar) scroll_wary_let_go(), scroll_catch_up();
    do_cpu_part();
    scroll_wary_let_go();
    return interrupt_keys;
}

static inline void hand_over(void) {
    hw_interrupts_off();
    scroll_is_planned = true;
    interrupt_ask_for_keys();
}

void scroll_go_ahead(void) {
    if (frame_is_wary | scroll_must_redraw) return;
    plan_frame();
    hand_over();
    has_gone_ahead = true;
    scroll_bar_waits = scroll_holds_frame;
}

void scroll_mind_bar(void) {
    if (scroll_is_planned || scroll_is_at_bar()) return;
    scroll_bar_waits = false;
    scroll_catch_up();
}

uint8_t scroll_tick(void) {
    if (!has_gone_ahead) {
        plan_frame();
        if (frame_is_wary) return tick_warily();
        hand_over();
    }
    has_gone_ahead = scroll_bar_waits = false;
    interrupt_await_keys();
    do_cpu_part();
    return interrupt_keys;
}

void scroll_stop(void) {
    if (map_stale_count > can_draw_cell()) scroll_redraw();
    plan_frame();
    if (frame_is_wary) {
        scroll_wary_hand_over();
        if (frame_has_bar) scroll_wary_let_go();
    } else {
        scroll_is_planned = true;
        while (scroll_is_planned) frame_wait();
    }
    do_cpu_part();
    scroll_settle();
    /* The ring may now be lent, so it must hold nothing: run what was held back, and forget what was planned ahead. */
    if (scroll_backlog(scroll_work_head)) {
        scroll_release(scroll_work_head);
        scroll_settle();
    }
    scroll_flipped = false;
}
