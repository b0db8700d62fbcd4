/* The mesh fade for pictures that are drawn anywhere. It is worked out as it goes, so its steps keep no exact time. */
#include <stddef.h>
#include <string.h>

#include "drawn.h"
#include "screen.h"

static uint8_t frames;

static void paint_part(const Patch* part, const Layer* layer) {
    if (layer == &drawn_screen) paint_mesh(&drawn_subject, part, layer);
}

static void step_in(void) {
    paint_mesh_from = NULL;
    drawn_visit(&drawn_subject.patch, paint_part);
}

static void take_part_back(const Patch* part, const Layer* layer) {
    paint_mesh_from = drawn_source;
    paint_part(part, layer);
}

static void step_out(void) {
    drawn_visit_without_subject(take_part_back);
}

/* Returns false if space has been pressed. */
static bool end_step(bool has_drawn) {
    uint8_t left = frames;
    do {
        screen_has_drawn = false; /* the next step need not wait until this one has been shown whole */
        screen_is_in_flux = has_drawn;
        tick();
        screen_is_in_flux = false;
        if (tick_new_keys & KEY_SPACE) return false;
        has_drawn = false;
    } while (left && --left);
    return true;
}

static bool run_level(void (*step)(void)) {
    static FadePass pass;
    for (uint8_t number = 0; number != paint_header.passes; ++number) {
        memcpy(&pass, (const FadePass*)hw_reach(&paint_header.mesh) + number, sizeof pass);
        const bool rests = pass.steps != FADE_PLANES_A_PASS;
        paint_mesh_y = (pass.planes[0] >= FADE_PLANES_A_PASS) ^ (paint_header.y & 1);
        for (paint_mesh_x = !rests; paint_mesh_x < 8; paint_mesh_x += 2) {
            step();
            if (!end_step(true)) return false;
        }
        if (rests && !end_step(false)) return false;
    }
    return true;
}

static void finish(void) {
    screen_has_drawn = true;
    tick_new_keys = 0;
}

void picture_seep_in(uint8_t picture, int16_t x, int16_t y, uint8_t frames_a_step) {
    if (!drawn_add(picture, x, y)) return;
    frames = frames_a_step;
    uint8_t level = 0;
    do memcpy(paint_shades, hw_reach(&paint_header.colors) + ++level * FADE_COLORS, FADE_COLORS);
    while (run_level(step_in) && level != paint_header.levels);
    drawn_paint_subject();
    finish();
}

void picture_seep_out(uint8_t picture, int16_t x, int16_t y, uint8_t frames_a_step) {
    if (!drawn_remove(picture, x, y)) return;
    frames = frames_a_step;
    run_level(step_out);
    drawn_erase_subject();
    finish();
}
