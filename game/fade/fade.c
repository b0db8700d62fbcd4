#include "fade.h"

#include <stddef.h>
#include <string.h>

#include "buffer.h"
#include "fade_draw.h"
#include "palette.h"

_Static_assert(FADE_LOOKUP_ROOM <= BUFFER_SIZE, "the look-up tables fit in the buffer");

#define SCREEN_LINES 192
#define SHOWN_PAGE 0
#define COPY_PAGE 1

static FadeHeader header;
static bool can_fade_out;
static VdpCommand command;

/* The step being drawn. Pointers lead into the data window. */
static uint8_t frames_left; /* 0 while no fade runs */
static const uint8_t* runs;
static uint8_t runs_bank;
static uint8_t step;
static const FadePass* pass;

/* The pass after it, whose look-up table is built meanwhile. */
static const FadePass* next_pass; /* null during the last */
static uint8_t passes_left, levels_left;
static const uint8_t *old_colors, *new_colors;
static int8_t to_next_level;  /* from one row of colours to the next: backwards for a fade out */
static uint8_t lookup_pixels; /* FADE_LEFT and FADE_RIGHT: those that the newest look-up table gives the new colours */
static bool lookup_is_ready;

void fade_load(const Far* picture) {
    memcpy(&header, hw_reach(picture), sizeof header);
    palette_read(&header.palette);
    frames_left = 0;
    can_fade_out = true;
}

static const uint8_t* last_colors(void) {
    return hw_reach(&header.colors) + header.levels * FADE_COLORS;
}

static void run_on_rectangle(uint8_t operation, uint8_t page) {
    command.source_x = command.x = header.x;
    command.source_y = COPY_PAGE << 8 | header.y;
    command.y = page << 8 | header.y;
    command.width = WORD_VALUE(header.width) + (header.x & 1) + 1; /* the chip rounds both down to whole bytes */
    command.height = header.height;
    command.color = command.argument = 0;
    command.operation = operation;
    vdp_run(&command);
}

static void draw_whole_picture(uint8_t page) {
    fade_keep_lookups_in(buffer_borrow());
    run_on_rectangle(VDP_FILL_BYTES, page);
    new_colors = last_colors();
    fade_begin_lookup(new_colors, new_colors);
    fade_build_lookup(FADE_COLORS);
    fade_use_lookup();
    vdp_wait();
    for (uint8_t plane = 0; plane != FADE_PLANES; ++plane) {
        runs = hw_reach(&header.planes[plane]);
        while (runs) runs = fade_draw_runs_on(page, runs);
    }
}

/* Returns false after the last. */
static bool enter_level(void) {
    if (!levels_left) return false;
    --levels_left;
    old_colors = new_colors;
    new_colors += to_next_level;
    next_pass = (const FadePass*)hw_reach(&header.mesh);
    passes_left = header.passes;
    lookup_pixels = 0;
    return true;
}

/* With the mesh's bank switched in. */
static void begin_lookup(void) {
    if (next_pass->after == lookup_pixels) return;
    lookup_pixels = next_pass->after;
    lookup_is_ready = false;
    hw_bank(header.colors.bank);
    fade_begin_lookup(lookup_pixels & FADE_LEFT ? new_colors : old_colors,
                      lookup_pixels & FADE_RIGHT ? new_colors : old_colors);
    hw_bank(header.mesh.bank);
}

/* With the mesh's bank switched in. */
static void enter_pass(void) {
    fade_use_lookup();
    lookup_is_ready = true;
    step = 0;
    pass = next_pass++;
    if (--passes_left || enter_level()) {
        begin_lookup();
    } else {
        next_pass = NULL;
    }
}

/* With the mesh's bank switched in. */
static void enter_step(void) {
    frames_left = header.frames_per_step;
    if (step >= FADE_PLANES_A_PASS || pass->before == pass->after) return;
    runs = hw_reach(&header.planes[pass->planes[step]]);
    runs_bank = hw_data_bank;
}

static void start(const uint8_t* colors, int8_t stride) {
    new_colors = colors;
    to_next_level = stride;
    levels_left = header.levels;
    runs = NULL;
    enter_level();
    begin_lookup();
    hw_bank(header.colors.bank);
    fade_build_lookup(FADE_COLORS);
    hw_bank(header.mesh.bank);
    enter_pass();
    enter_step();
}

static uint8_t end_step(void) {
    /* Few in a pass's fourth step, which may have to enter the next pass too. */
    static const uint8_t rows_to_build[FADE_PLANES_A_PASS] = {5, 5, 5, 1};
    if (!lookup_is_ready && step < FADE_PLANES_A_PASS) {
        hw_bank(header.colors.bank);
        fade_build_lookup(rows_to_build[step]);
    }
    hw_bank(header.mesh.bank);
    if (++step == pass->steps) {
        if (!next_pass) {
            buffer_give_back();
            return FADE_SETTLED;
        }
        enter_pass();
    }
    enter_step();
    return FADE_RUNNING | FADE_SETTLED;
}

void fade_start(const Far* picture) {
    static const VdpCommand clear = {.width = 256, .height = SCREEN_LINES, .operation = VDP_FILL_BYTES};
    fade_load(picture);
    palette_border = 0;
    palette_start_screen();
    vdp_run(&clear);
    draw_whole_picture(COPY_PAGE);
    start(hw_reach(&header.colors), FADE_COLORS);
    vdp_display(true);
}

uint8_t fade_tick(void) {
    if (!frames_left) return FADE_SETTLED;
    if (runs) {
        hw_bank(runs_bank);
        runs = fade_draw_runs(runs);
    }
    if (--frames_left) return FADE_RUNNING;
    return end_step();
}

void fade_finish(void) {
    if (!frames_left) return;
    frames_left = 0;
    buffer_give_back();
    run_on_rectangle(to_next_level > 0 ? VDP_COPY_BYTES : VDP_FILL_BYTES, SHOWN_PAGE);
    vdp_wait();
}

void fade_out_start(void) {
    if (!can_fade_out) return;
    can_fade_out = false;
    fade_finish();
    fade_keep_lookups_in(buffer_borrow());
    start(last_colors(), -FADE_COLORS);
}

void fade_show(const Far* picture) {
    fade_load(picture);
    palette_show();
    draw_whole_picture(SHOWN_PAGE);
    buffer_give_back();
}
