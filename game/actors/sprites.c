#include "sprites.h"

#include <stddef.h>
#include <string.h>

#include "scroll.h"
#include "vdp.h"

Figure* figure_list[MOST_FIGURES + 1];
static Figure** list_end;

void sprites_reset(void) {
    list_end = figure_list;
    *list_end = NULL;
    sprites_starved = NULL;
    sprites_free_all();
}

void sprites_add(Figure* figure) {
    *list_end++ = figure;
    *list_end = NULL;
    figure->sprite = NO_SPRITE;
    figure->settled = figure->waited = 0;
}

void sprites_remove(Figure* figure) {
    sprites_release(figure);
    if (figure == sprites_starved) sprites_starved = NULL;
    Figure** entry = --list_end; /* the newest are the likeliest to go */
    while (*entry != figure) --entry;
    *entry = *list_end;
    *list_end = NULL;
}

void sprites_start(void) {
    vdp_set(11, 3);
    scroll_sprites.upload = sprites_send;
    sprites_least_x = (VIEW_WIDTH + TILE_SIZE) / 2 - 1 - (int16_t)(map_width / 2);
    sprites_least_y = (VIEW_HEIGHT + TILE_SIZE) / 2 - 1 - (int16_t)(map_height / 2);
    sprites_map_repeats = map_wraps && (map_width <= VIEW_WIDTH || map_height < 256);
    memset(sprite_contents, CONTENTS_UNKNOWN, sizeof sprite_contents);
    for (SpriteUse* use = sprite_uses; use != sprite_uses + SPRITE_COUNT; ++use) use->loaded = 0;
    sprites_are_unsettled = true;
    sprites_forget_images();
}
