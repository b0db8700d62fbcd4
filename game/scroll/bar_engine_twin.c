/* The twin of bar_engine.s. */
#include <string.h>

#include "bar_engine.h"
#include "palette.h"
#include "scroll_engine_twin.h"
#include "vdp_ports_twin.h"

volatile bool bar_stands, bar_is_split;

static bool is_split_next, adjust_is_due, palette_is_due;
static uint8_t shown_display, outcome, due_palette[VDP_PALETTE_BYTES];
static int edge_lines;

void bar_engine_reset(void) {
    shown_display = VDP_DISPLAY_OFF;
    bar_stands = true;
}

void bar_set_split(void) {
    is_split_next = true;
    vdp_set_uninterrupted(19, feeder.shown.line + BAR_SYNC_LINE - (bar_stands ? BAR_STILL_LEAD : BAR_LEAD));
}

bool bar_has_adjust_left(void) {
    return bar_is_split || adjust_is_due;
}

void bar_send_adjust(void) {
    if (!adjust_is_due) return;
    while (hw_in(VDP_CONTROL) & VDP_BUSY) hw_spend(12);
    vdp_set_uninterrupted(18, feeder.shown.adjust);
    adjust_is_due = false;
}

void bar_after_stall(void) {
    if (is_split_next || !scroll_is_feeding) return;
    const int due = feeder.now;
    feeder_after_stall();
    if (is_split_next || (due < FIRST_BLANK && feeder.now == due)) return;
    const int safe = due + BAR_LONGEST_STALL - (due < FIRST_BLANK ? 0 : scroll_last_wake + scroll_quiet_lines);
    if (safe > BAR_LAST_WAKE) {
        bar_set_split();
    } else if (feeder.now < safe) {
        feeder_wake(safe);
    }
}

/* Returns whether bit 0 of the selected status register came to be `wanted`. */
static bool await(bool wanted, int polls) {
    for (; polls; --polls) {
        if ((hw_in(VDP_CONTROL) & 1) == wanted) return true;
        hw_spend(21);
    }
    return false;
}

static bool make_engine_idle(void) {
    vdp_set_uninterrupted(15, 2);
    if (await(false, 1 + BAR_PATIENCE)) return true;
    if (!feeder.last_work) return false;
    vdp_set_uninterrupted(46, 0);
    feeder.work = feeder.last_work;
    feeder.run.count = 0;
    return await(false, 1);
}

/* Returns whether there is time for a frame's edges. */
static bool turn_to_bar(void) {
    hw_spend(20);
    vdp_set_uninterrupted(1, VDP_DISPLAY_OFF);
    vdp_set_uninterrupted(8, VDP_SPRITES_OFF);
    hw_spend(110);
    vdp_set_uninterrupted(2, BAR_PAGE_REGISTER);
    vdp_set_uninterrupted(23, BAR_LINE_REGISTER);
    vdp_set_uninterrupted(19, (BAR_FIRST_LINE - 2 + BAR_LINE_REGISTER) & 0xFF);
    hw_in(VDP_CONTROL);
    if (!make_engine_idle()) return false;
    vdp_set_uninterrupted(18, BAR_ADJUST);
    adjust_is_due = true;
    vdp_set_uninterrupted(15, 1);
    const bool is_in_time = await(true, BAR_LONGEST_GAP);
    hw_spend(20);
    vdp_set_uninterrupted(1, shown_display);
    return is_in_time;
}

static void show_frame(void) {
    feeder.shown = feeder.frame;
    feeder.edge = feeder.shown.edges;
    feeder.last_work = NULL;
    hw_spend(300);
    if (feeder.edge != feeder.shown.edges_end) edge_lines = feeder_send_command(&feeder.edge);
    outcome = BLANK_SHOWED_FRAME;
    shown_display = VDP_DISPLAY_ON;
    vdp_set_uninterrupted(5, feeder.shown.attributes);
    vdp_set_uninterrupted(6, feeder.shown.patterns);
    if (!scroll_sends_palette) return;
    scroll_sends_palette = false, palette_is_due = true;
    memcpy(due_palette, palette_dimmed, sizeof due_palette);
}

static void pass_frames_on(void) {
    if (scroll_preparing) {
        if (!feeder_is_ready() || (scroll_holds_frame && !scroll_is_planned)) return;
        show_frame();
    }
    feeder_promote();
    if (!scroll_preparing) return;
    outcome |= BLANK_HAS_TICKED;
    if (!interrupt_wants_keys) return;
    interrupt_wants_keys = false;
    vdp_set_uninterrupted(15, 0);
    interrupt_keys = keys_read();
    hw_interrupts_off();
}

bool bar_on_line(void) {
    if (!is_split_next) return false;
    is_split_next = false;
    vdp_set_uninterrupted(19, feeder.shown.line + BAR_SYNC_LINE);
    await(true, bar_stands ? BAR_LONGEST_STILL_SYNC : BAR_LONGEST_SYNC);
    if (bar_stands && !scroll_is_planned && !scroll_is_feeding) {
        hw_spend(20);
        vdp_set_uninterrupted(8, VDP_SPRITES_OFF);
        feeder.last_work = NULL;
    } else {
        bar_stands = false;
        bar_is_split = scroll_is_feeding = true;
        const bool is_in_time = turn_to_bar();
        vdp_set_uninterrupted(0, LINE_INTERRUPT_OFF);
        if (is_in_time) pass_frames_on();
    }
    vdp_set_uninterrupted(15, 0);
    return true;
}

static void turn_to_view(void) {
    bar_is_split = false;
    feeder.now = BAR_BLANK_WAKE;
    feeder.blank_left = scroll_quiet_lines;
    if (palette_is_due) feeder_send_palette(due_palette);
    palette_is_due = false;
    vdp_set_uninterrupted(23, feeder.shown.line);
    vdp_set_uninterrupted(2, feeder.shown.page);
    vdp_set_uninterrupted(1, shown_display);
    vdp_set_uninterrupted(8, VDP_SPRITES_ON);
    if (scroll_is_planned && !scroll_preparing && feeder.now == BAR_BLANK_WAKE) {
        feeder.now += 2;
        feeder_promote();
    }
    vdp_set_uninterrupted(15, 2);
    hw_spend(300);
    const int edge_end = BAR_EDGE_WAKE + edge_lines;
    if (!edge_lines) bar_send_adjust();
    edge_lines = 0;
    if (edge_end <= feeder.now) {
        feeder_feed();
    } else {
        vdp_set_uninterrupted(15, 0);
        feeder_wake(edge_end);
    }
}

uint8_t bar_on_blank(void) {
    is_split_next = false;
    if (bar_is_split) {
        turn_to_view();
    } else {
        vdp_set_uninterrupted(0, LINE_INTERRUPT_OFF);
        vdp_set_uninterrupted(8, VDP_SPRITES_ON);
        bar_set_split();
    }
    vdp_set_uninterrupted(0, LINE_INTERRUPT_ON);
    const uint8_t passed = outcome | (scroll_is_planned ? BLANK_FRAME_WAITS : 0);
    outcome = 0;
    return passed;
}
