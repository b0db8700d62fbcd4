/* The twin of scroll_engine.s. */
#include "scroll_engine_twin.h"

#include <stddef.h>

#include "bar.h"
#include "bar_engine.h"
#include "checks.h"
#include "palette.h"
#include "vdp_ports_twin.h"

const uint8_t* scroll_work_lap_end;
ScrollFrame scroll_plan;
volatile bool scroll_is_planned, scroll_is_feeding, scroll_sends_palette, scroll_holds_frame;
volatile uint8_t scroll_preparing;
uint8_t scroll_border, scroll_last_wake, scroll_quiet_lines;
bool scroll_hurries;

Feeder feeder;

static int next_blank_wake;

void scroll_engine_reset(void) {
    feeder.work = feeder.work_end = buffer_ring;
    feeder.edge = feeder.shown.edges_end;
    scroll_is_planned = scroll_is_feeding = false;
    scroll_preparing = feeder.run.count = feeder.shown.line = 0;
    next_blank_wake = BLANK_WAKE;
    feeder.last_work = NULL;
    bar_engine_reset();
}

void scroll_end_cpu_part(void) {
    if (frame_has_bar) bar_tick();
    scroll_preparing = SCROLL_CPU_PART_DONE - frame_is_wary;
}

void scroll_catch_up(void) {
    bar_catch_up();
}

bool scroll_is_at_bar(void) {
    return bar_is_split;
}

void scroll_release(const uint8_t* end) {
    feeder.work_end = end;
    scroll_is_feeding = true;
    hw_interrupts_on();
}

static uint16_t backlog(const uint8_t* end) {
    return (end - feeder.work + BUFFER_SIZE) % BUFFER_SIZE;
}

uint16_t scroll_backlog(const uint8_t* end) {
    hw_interrupts_on();
    return backlog(end);
}

static void pass_time(int lines) {
    feeder.now = feeder.now < FIRST_BLANK && feeder.now + lines >= FIRST_BLANK ? FIRST_BLANK - 1 : feeder.now + lines;
    if (feeder.now > scroll_last_wake) feeder.now = scroll_last_wake;
}

/* With S#2 selected. Returns whether the engine is free. */
static bool poll(int most_lines) {
    int polls = 0;
    for (; polls < 4 * most_lines && (hw_in(VDP_CONTROL) & VDP_BUSY); ++polls) hw_spend(39);
    pass_time((polls + 3) / 4);
    return polls < 4 * most_lines;
}

/* Each of these starts a command, moves `next` past it, and returns its lines. */
int feeder_send_command(const uint8_t** next) {
    if (!bar_is_split) bar_send_adjust();
    feeder.last_work = next == &feeder.work ? *next : NULL;
    const ScrollCommand* command = (const ScrollCommand*)*next;
    vdp_run_uninterrupted(&(VdpCommand){command->source_x, command->source_page << 8 | command->source_y, command->x,
                                        command->page << 8 | command->y, command->width,
                                        command->height ? command->height : 256, scroll_border, 0, command->operation});
    *next += sizeof *command;
    if (command->lines) return command->lines;
    feeder.run = *(const ScrollRun*)*next;
    *next += sizeof feeder.run;
    return feeder.run.first_lines;
}

static int send_cell(const uint8_t** next) {
    if (**next == SCROLL_RUN_WRAPS) {
        vdp_set_uninterrupted(39, feeder.run.page);
        ++*next;
    }
    const uint8_t tile = *(*next)++;
    vdp_set_uninterrupted(32, tile << 4 | feeder.run.source_x);
    vdp_set_uninterrupted(34, tile & 0xF0);
    vdp_set_uninterrupted(42, --feeder.run.count ? 16 : feeder.run.last_height);
    vdp_set_uninterrupted(46, feeder.run.operation);
    return feeder.run.lines;
}

static void choose_sprites(int until) {
    if (!scroll_hurries) return;
    const bool none = until < feeder.shown.sprites_from || feeder.now >= feeder.shown.sprites_to;
    vdp_set_uninterrupted(8, none ? VDP_SPRITES_OFF : VDP_SPRITES_ON);
}

void feeder_wake(int line) {
    feeder.now = line;
    vdp_set_uninterrupted(19, line + feeder.shown.line);
}

static void wake_in_next_picture(int line) {
    feeder_wake(line < AFTER_POLLING && feeder.blank_left != scroll_quiet_lines ? AFTER_POLLING : line);
}

static int latest_wake(void) {
    return frame_has_bar ? BAR_LAST_WAKE : LAST_WAKE;
}

static void after_last_wake_up(void) {
    if (frame_has_bar) bar_set_split();
    if (feeder.now < FIRST_BLANK && feeder.now + 13 > BLANK_WAKE)
        next_blank_wake = feeder.now + (feeder.now == FIRST_BLANK - 1 ? 17 : 13);
}

/* Returns false, with S#2 selected again, if it waited by polling instead. */
static bool schedule(int line) {
    vdp_set_uninterrupted(15, 0);
    if (feeder.now < FIRST_BLANK) {
        choose_sprites(line <= latest_wake() ? line : 255);
        if (line <= latest_wake()) {
            feeder_wake(line);
        } else {
            after_last_wake_up();
        }
    } else if (line <= scroll_last_wake) {
        feeder_wake(line);
    } else if (line - scroll_last_wake - feeder.blank_left >= SCROLL_FEWEST_LINES - 2) {
        wake_in_next_picture(line - scroll_last_wake - feeder.blank_left);
    } else if (feeder.edge == feeder.shown.edges_end && !scroll_hurries) {
        wake_in_next_picture(SCROLL_FEWEST_LINES - 2);
    } else if (feeder.now <= scroll_last_wake - SCROLL_FEWEST_LINES - 2) {
        feeder_wake(scroll_last_wake);
    } else {
        vdp_set_uninterrupted(8, VDP_SPRITES_ON);
        vdp_set_uninterrupted(15, 2);
        uint8_t status = 0;
        int polls = 0;
        for (; (status = hw_in(VDP_CONTROL)) & VDP_IN_BLANK && (status & VDP_BUSY); ++polls) hw_spend(39);
        feeder.blank_left = feeder.blank_left > 3 + polls / 4 ? feeder.blank_left - 3 - polls / 4 : 0;
        feeder.now = scroll_last_wake;
        if (status & VDP_IN_BLANK) return false;
        vdp_set_uninterrupted(15, 0);
        feeder_wake(polls ? 3 : AFTER_POLLING);
    }
    return true;
}

static void rest(void) {
    bar_send_adjust();
    after_last_wake_up();
    scroll_is_feeding = false;
    vdp_set_uninterrupted(15, 0);
    if (!frame_has_bar) vdp_set_uninterrupted(0, LINE_INTERRUPT_OFF);
    if (scroll_hurries) vdp_set_uninterrupted(8, VDP_SPRITES_ON);
}

static bool has_command(void) {
    if (feeder.work_end < feeder.work && feeder.work == scroll_work_lap_end) feeder.work = buffer_ring;
    return feeder.edge != feeder.shown.edges_end || feeder.work != feeder.work_end;
}

void feeder_feed(void) {
    while (has_command()) {
        const uint8_t** next = feeder.edge != feeder.shown.edges_end ? &feeder.edge : &feeder.work;
        const int lines = !poll(4)           ? SCROLL_FEWEST_LINES - 1
                          : feeder.run.count ? send_cell(next)
                                             : feeder_send_command(next);
        if (lines == SCROLL_AT_ONCE && (feeder.now < latest_wake() - 4 || feeder.now >= FIRST_BLANK)) {
            vdp_set_uninterrupted(8, VDP_SPRITES_ON);
            hw_spend(350); /* so that the three lines really pass, or sprites would be turned off too soon */
            pass_time(3);
        } else if (has_command() && schedule(feeder.now + (lines == SCROLL_AT_ONCE ? SCROLL_FEWEST_LINES : lines))) {
            return;
        }
    }
    rest();
}

void feeder_send_palette(const uint8_t* entries) {
    feeder.now += 3;
    vdp_set_uninterrupted(16, 0);
    for (int n = 0; n < VDP_PALETTE_BYTES; ++n) hw_out(VDP_PALETTE, entries[n]);
}

static void show_frame(void) {
    if (scroll_sends_palette) feeder_send_palette(palette_dimmed);
    scroll_sends_palette = false;
    feeder.shown = feeder.frame;
    feeder.edge = feeder.shown.edges;
    vdp_set_uninterrupted(18, feeder.shown.adjust);
    vdp_set_uninterrupted(23, feeder.shown.line);
    vdp_set_uninterrupted(2, feeder.shown.page);
    vdp_set_uninterrupted(5, feeder.shown.attributes);
    vdp_set_uninterrupted(6, feeder.shown.patterns);
    vdp_set_uninterrupted(1, VDP_DISPLAY_ON);
    vdp_set_uninterrupted(8, VDP_SPRITES_ON);
}

bool feeder_is_ready(void) {
    return scroll_preparing == SCROLL_CPU_PART_DONE && feeder.edge == feeder.shown.edges_end &&
           backlog(feeder.work_end) <= feeder.frame.slack;
}

void feeder_promote(void) {
    ASSERT(!scroll_is_planned || !buffer_is_lent, "it scrolled while the buffer was lent");
    scroll_preparing = scroll_is_planned ? SCROLL_CPU_PART_DUE : 0;
    if (scroll_is_planned) feeder.frame = scroll_plan, feeder.work_end = scroll_plan.work_end;
    scroll_is_planned = false;
}

uint8_t interrupt_on_blank(void) {
    if (frame_has_bar) return bar_on_blank();
    if (!scroll_is_planned && !scroll_preparing && !scroll_is_feeding) return 0;
    ASSERT(!buffer_is_lent, "it scrolled while the buffer was lent");
    scroll_is_feeding = true;
    vdp_set_uninterrupted(0, LINE_INTERRUPT_OFF);
    vdp_set_uninterrupted(15, 2);
    feeder.now = next_blank_wake;
    next_blank_wake = BLANK_WAKE;
    feeder.blank_left = scroll_quiet_lines;
    hw_spend(800);

    uint8_t outcome = 0;
    if (scroll_preparing) {
        const bool ready = feeder_is_ready() && poll(scroll_hurries ? scroll_quiet_lines / 2 + 6 : 4);
        outcome = ready ? BLANK_SHOWED_FRAME : BLANK_FRAME_WAITS;
        if (ready) show_frame();
    }
    /* Sprites may be off from the end of the picture, and the next wake-up may be far into it. */
    if (outcome != BLANK_SHOWED_FRAME && scroll_hurries) vdp_set_uninterrupted(8, VDP_SPRITES_ON);
    if (outcome != BLANK_FRAME_WAITS) feeder_promote();
    feeder_feed();
    if (scroll_is_feeding) vdp_set_uninterrupted(0, LINE_INTERRUPT_ON);
    return outcome;
}

void interrupt_on_line(void) {
    vdp_set_uninterrupted(15, 1);
    hw_in(VDP_CONTROL);
    if (bar_on_line()) return;
    vdp_set_uninterrupted(15, 2);
    feeder_feed();
}

bool scroll_has_edges_left(void) {
    return feeder.edge != feeder.shown.edges_end || bar_has_adjust_left();
}

void feeder_after_stall(void) {
    if (!scroll_is_feeding) return;
    const bool is_overdue = vdp_status_uninterrupted(1) & VDP_LINE_FLAG;
    if (feeder.now >= FIRST_BLANK) {
        feeder.now = vdp_status_uninterrupted(2) & VDP_IN_BLANK ? scroll_last_wake : STALL_LINES;
    } else if (is_overdue) {
        pass_time(STALL_LINES);
    } else {
        return;
    }
    interrupt_on_line();
}

void interrupt_after_stall(void) {
    if (frame_has_bar) {
        bar_after_stall();
    } else {
        feeder_after_stall();
    }
}
