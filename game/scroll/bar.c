/* Draws the status bar, and the cells of it that change. */
#include "bar.h"

#include <string.h>

#include "bar_engine.h"
#include "directory.h"
#include "scroll_plan.h"
#include "vdp_ports_twin.h"

/* What is drawn in one frame, in BAR_COST_UNITs; a number is finished all the same. */
#define MOVING_BUDGET 60
#define STANDING_BUDGET 160
#define MOST_JOBS 32

/* In lines, for a row of the bar. */
#define TIME_TO_COPY_ROW_BYTES 15
#define TIME_TO_COPY_ROW_PIXELS 31

static uint8_t drawn[BAR_MOST_CELLS]; /* or among the jobs */
static uint8_t jobs[MOST_JOBS], job_count;
static uint8_t turn; /* the field that comes first next time */
static uint8_t budget;

/* Returns whether it came to the field's end. A level that falls is drawn from the right, so that it never has a gap.
 */
static bool pick_cells(void) {
    static uint8_t cell, step, left;
    cell = bar_field.first_cell, step = 1;
    if (bar_field.kind == BAR_LEVELS && memcmp(bar_wanted + cell, drawn + cell, bar_field.cell_count) < 0)
        cell += bar_field.cell_count - 1, step = 0xFF;
    bool has_begun = false;
    for (left = bar_field.cell_count; left; --left, cell += step) {
        if (drawn[cell] == bar_wanted[cell]) continue;
        if (budget < bar_field.cost) {
            if (job_count && !(has_begun && bar_field.kind == BAR_DIGITS)) return false;
            budget = bar_field.cost;
        }
        budget -= bar_field.cost;
        drawn[cell] = bar_wanted[cell];
        jobs[job_count++] = cell;
        has_begun = true;
    }
    return true;
}

/* The fields take turns, so that one which is always changing keeps no other waiting. */
static void pick_jobs(uint8_t new_budget) {
    budget = new_budget;
    for (uint8_t left = world.bar_field_count; left; --left) {
        const uint8_t field = turn;
        if (++turn == world.bar_field_count) turn = 0;
        if (!bar_is_stale[field]) continue;
        const uint8_t jobs_before = job_count;
        bar_read_field(field);
        if (!pick_cells()) {
            if (jobs_before) turn = field;
            return;
        }
        bar_is_stale[field] = false;
    }
    bar_has_work = false;
}

static void send_jobs(void) {
    for (uint8_t job = 0; job != job_count; ++job) bar_send_cell(jobs[job], drawn[jobs[job]]);
}

void bar_catch_up(void) {
    if (!job_count) return;
    hw_interrupts_off();
    while (bar_is_split) {
        hw_halt();
        hw_interrupts_off();
    }
    hw_interrupts_on();
    send_jobs();
    job_count = 0;
}

/* There is one copy of the bar, so a frame's changes are drawn after its edges have begun, ahead of the beam. The frame
 * is held until the program is there to do so. */
void bar_tick(void) {
    bar_catch_up();
    if (bar_has_work) pick_jobs(MOVING_BUDGET);
    scroll_holds_frame = job_count;
}

/* A change to 212 lines in the bottom border would bring a second blank. */
static void lengthen_screen(void) {
    while (vdp_status(2) & VDP_IN_BLANK) hw_spend(60);
    vdp_set(9, hw_is_50hz() ? 0x82 : 0x80);
    if (!hw_is_50hz()) scroll_last_wake += 10, scroll_quiet_lines -= 10;
    frame_has_bar = true;
}

void bar_start(void) {
    if (!world.bar_looks.bank) return;
    memcpy(&bar_look, (const BarLook*)hw_reach(&world.bar_looks) + map_header.number, sizeof bar_look);
    vdp_write_at(0, BAR_ROW);
    hw_send(hw_reach(&bar_look.image), BAR_HEIGHT * VDP_ROW_BYTES);
    memcpy(drawn, bar_wanted, sizeof drawn);
    for (uint8_t cell = 0; cell != BAR_MOST_CELLS; ++cell)
        if (drawn[cell]) bar_send_cell(cell, drawn[cell]);
    lengthen_screen();
}

static void queue_border(uint8_t width, uint8_t height) {
    static ScrollJob fill = {0, 0, 0, VDP_FILL_BYTES, 20};
    fill.width = width;
    scroll_area.height = height;
    scroll_queue_tall(&fill);
}

/* Row by row, as no command may run for long. */
static void queue_standing_copy(void) {
    static ScrollCommand row = {.source_page = BAR_ROW / 256, .height = 1};
    scroll_queue = scroll_work_head;
    scroll_make_room();
    scroll_area.y = scroll_line + VIEW_HEIGHT;
    scroll_area.page = row.page = scroll_page;
    queue_border(0, BAR_GAP);
    queue_border(TILE_SIZE, BAR_GAP + BAR_HEIGHT);
    row.x = scroll_shift;
    row.width = -scroll_shift;
    row.operation = scroll_shift & 1 ? VDP_COPY_PIXELS : VDP_COPY_BYTES;
    row.lines = scroll_shift & 1 ? TIME_TO_COPY_ROW_PIXELS : TIME_TO_COPY_ROW_BYTES;
    for (uint8_t y = 0; y != BAR_HEIGHT; ++y) {
        row.source_y = (uint8_t)(BAR_ROW + y);
        row.y = scroll_line + BAR_FIRST_LINE + y;
        scroll_make_room();
        memcpy(scroll_queue, &row, sizeof row);
        scroll_queue += sizeof row;
    }
    scroll_work_head = scroll_queue;
}

void bar_stand(void) {
    if (!frame_has_bar) return;
    while (bar_has_work) {
        pick_jobs(STANDING_BUDGET);
        if (job_count) frame_wait();
        bar_catch_up();
    }
    queue_standing_copy();
    scroll_release(scroll_work_head);
    scroll_settle();
    bar_stands = true;
}

static void copy_standing_cell(uint8_t cell) {
    static VdpCommand copy = {.operation = VDP_COPY_PIXELS};
    static BarCell place;
    memcpy(&place, (const BarCell*)hw_reach(&bar_look.cells) + cell, sizeof place);
    const uint8_t line = scroll_line + BAR_FIRST_LINE + place.y;
    const uint16_t short_of_wrap = 256 - line;
    copy.source_x = 2 * place.x;
    copy.source_y = BAR_ROW + place.y;
    copy.x = copy.source_x + scroll_shift;
    copy.y = scroll_page << 8 | line;
    copy.width = 2 * place.width;
    copy.height = place.height < short_of_wrap ? place.height : short_of_wrap;
    vdp_run(&copy);
    copy.source_y += copy.height;
    copy.y = scroll_page << 8;
    copy.height = place.height - copy.height;
    if (copy.height) vdp_run(&copy);
}

void bar_update_standing(void) {
    while (bar_has_work) {
        pick_jobs(STANDING_BUDGET);
        if (!job_count) return;
        vdp_wait();
        send_jobs();
        frame_wait();
        for (uint8_t job = 0; job != job_count; ++job) copy_standing_cell(jobs[job]);
        job_count = 0;
    }
}
