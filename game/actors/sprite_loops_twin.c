/* The twin of sprite_loops.s. It takes no figure for settled, so a test of both shows one that was wrongly left so. */
#include "scroll.h"
#include "turns.h"

#define LAST_PIXEL (TILE_SIZE - 1)

bool (*sprites_cover)(uint8_t x, uint8_t y);
uint8_t shots_are_unsettled, sprite_set, sprites_view_x, sprites_view_y;
bool sprites_are_unsettled, sprites_map_repeats;
int16_t sprites_least_x, sprites_least_y;

static int in_view(const Figure* figure, int16_t place, int corner, int least, int size) {
    const int plain = place - corner + LAST_PIXEL;
    return map_wraps && !(figure->traits & FIGURE_FIXED) ? ((plain - least) % size + size) % size + least : plain;
}

bool sprites_locate(Figure* figure) {
    const int x = in_view(figure, figure->x, scroll_x, sprites_least_x, map_width);
    const int y = in_view(figure, figure->y, scroll_y, sprites_least_y, map_height);
    sprites_view_x = x, sprites_view_y = y;
    return !(figure->traits & (FIGURE_HIDDEN | FIGURE_TUCKED)) && x >= 0 && y >= 0 && x < VIEW_WIDTH + LAST_PIXEL &&
           y < VIEW_HEIGHT + LAST_PIXEL;
}

static void find_lines_in_use(void) {
    int least = 0xFF, greatest = 0;
    for (int n = 0; n < sprites_end / 4; ++n) {
        const uint8_t bottom = sprite_attributes[n].y - scroll_line + TILE_SIZE;
        if (bottom >= VIEW_HEIGHT + LAST_PIXEL) continue;
        if (bottom < least) least = bottom;
        if (bottom > greatest) greatest = bottom;
    }
    scroll_sprites.top = least < LAST_PIXEL ? 0 : least - LAST_PIXEL;
    scroll_sprites.bottom = greatest;
}

void sprites_change_sets(void) {
    sprite_set ^= 1;
    scroll_sprites.attributes = (uint8_t)(sprite_set * 8 + (SPRITE_TABLES_ROW | 7));
    scroll_sprites.patterns = SPRITE_PATTERNS_ROW / 16 + sprite_set;
}

void sprites_plan(void) {
    sprites_change_sets();
    sprites_draw();
}

void sprites_draw(void) {
    followers_trail();
    parts_follow();
    sprites_hidden_y = ((scroll_line + 231) & 0xF0) + 1;
    for (int n = 0; n < sprites_end / 4; ++n) sprite_attributes[n].y = sprites_hidden_y;
    if (sprites_starved) turns_pass();
    for (Figure** entry = figure_list; *entry; ++entry) (sprites_locate(*entry) ? sprites_show : sprites_hide)(*entry);
    shots_draw();
    if (sprites_taken > SPRITES_A_LINE) {
        if (turns_may_be_hopeless) turns_leave_out_hopeless();
        sprites_thin_out();
    }
    find_lines_in_use();
}
