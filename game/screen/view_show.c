/* Bringing the map onto the screen, and its colours. */
#include <string.h>

#include "bar.h"
#include "camera.h"
#include "checks.h"
#include "cycles.h"
#include "directory.h"
#include "palette.h"
#include "scroll_plan.h"
#include "sprites.h"
#include "view.h"

static uint8_t kept_palette[VDP_PALETTE_BYTES], kept_ink, kept_paper;

void view_keep_colors(void) {
    memcpy(kept_palette, palette_entries, sizeof kept_palette);
    kept_ink = ink_color, kept_paper = paper_color;
    screen_picture = NO_PICTURE;
}

static uint8_t pace(void) {
    if (world.movement == MOVEMENT_JUMP) return SCROLL_JUMPS;
    if (world.speed == 1) return SCROLL_BY_1;
    return world.movement == MOVEMENT_GRID ? SCROLL_BY_2_GRID : SCROLL_BY_2;
}

static void blank(void) {
    palette_border = map_header.border;
    palette_start_screen();
}

static void show(void) {
    camera_aim();
    camera_keeps_up = true;
    if (!screen_has_tiles) scroll_load_map_tiles();
    screen_has_tiles = true;
    scroll_draw_first_view(camera_x_axis.goal, camera_y_axis.goal, pace());
    sprites_start();
    bar_start();
    screen_change(SCREEN_MAP);
}

void view_start_new_map(void) {
    palette_read(&map_header.palette);
    ink_pick();
    cycles_start();
    blank();
    screen_has_tiles = false;
    screen_change(SCREEN_LOADING);
}

void view_end_loading(void) {
    if (screen_shows == SCREEN_LOADING) show();
}

void map_show(void) {
    view_end_loading();
    if (!VALID(actor_total, "there is no map to show", 0) || !screen_is_plain()) return;
    memcpy(palette_entries, kept_palette, sizeof palette_entries);
    ink_color = kept_ink, paper_color = kept_paper;
    blank();
    show();
}

void camera_cut(void) {
    screen_carry_on();
    if (screen_shows != SCREEN_MAP) return;
    camera_aim();
    camera_keeps_up = true;
    scroll_jump(camera_x_axis.goal, camera_y_axis.goal);
}

static void send_sprites_and_palette(void) {
    scroll_sprites.upload = sprites_send;
    sprites_send();
    palette_dim();
    scroll_sends_palette = true;
}

void view_send_palette(void) {
    scroll_sprites.upload = send_sprites_and_palette;
}
