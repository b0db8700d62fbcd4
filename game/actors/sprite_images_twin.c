/* The twin of sprite_images.s. */
#include "masks.h"
#include "scroll.h"
#include "vdp.h"

#define LAST_PIXEL (TILE_SIZE - 1)
#define WANTS_PATTERNS (WANTS_LEFT | WANTS_RIGHT)

static SpriteUpload uploads[SPRITE_COUNT];
static int upload_count;

void sprites_forget_images(void) {
    upload_count = 0;
}

/* Its sprites are below the picture already, as those of all are before they are drawn. */
void sprites_hide(Figure* figure) {
    if (!(figure->traits & FIGURE_IS_KEPT)) sprites_release(figure);
}

static bool find_sprites(Figure* figure, int count) {
    if (figure->sprite != NO_SPRITE) {
        const int has = sprite_uses[figure->sprite / 4].count;
        if (has == count || (has > count && figure->traits & FIGURE_IS_KEPT)) return true;
        sprites_release(figure);
    }
    if (sprites_take(count, figure)) {
        figure->waited = 0;
        return true;
    }
    ++figure->waited;
    if (!sprites_starved || figure->waited > sprites_starved->waited) sprites_starved = figure, sprites_wanted = count;
    return false;
}

static int own_patterns_wanted(SpriteContents* held, uint8_t frame, uint8_t shape) {
    const uint16_t differ =
        held->frame != frame || (held->shape ^ shape) & SHAPE_SHIFTED || (held->shape | shape) & SHAPE_MASKED
            ? 0xFFFF
            : SHAPE_KEEPS(held->shape) ^ SHAPE_KEEPS(shape);
    held->frame = frame, held->shape = shape;
    return (differ >> 8 ? WANTS_LEFT : 0) | (differ & 0xFF ? WANTS_RIGHT : 0);
}

static int shared_patterns_wanted(uint8_t pattern) {
    uint8_t* loaded = &sprite_uses[(pattern - FIRST_SHARED_PATTERN) / 4].loaded;
    const bool has = *loaded & 1 << sprite_set;
    *loaded |= 1 << sprite_set;
    return has ? 0 : WANTS_PATTERNS;
}

static int colors_wanted(SpriteContents* held, uint8_t colors, uint8_t shape) {
    const bool has = held->colors == colors && held->colors_shape == shape;
    held->colors = colors, held->colors_shape = shape;
    return has ? 0 : WANTS_COLORS;
}

void sprites_show(Figure* figure) {
    const int left = sprites_view_x - LAST_PIXEL, over = left - (VIEW_WIDTH - TILE_SIZE), x = left + scroll_shift;
    const uint8_t y = sprites_view_y - TILE_SIZE + scroll_line;
    if (sprites_cover && sprites_cover(sprites_view_x, sprites_view_y)) {
        sprites_hide(figure);
        return;
    }
    const bool is_shifted = y == SPRITES_END;
    const int cut = left < 0 ? -left : over > 0 ? SHAPE_RIGHT + over : 0;
    const uint8_t shape = cut | (x < 0 ? SHAPE_EARLY : 0) | (is_shifted ? SHAPE_SHIFTED : 0) |
                          (masks_are_near(figure) ? SHAPE_MASKED : 0);
    const SheetFrame frame = ((const SheetFrame*)hw_reach(&figure->part.frames))[figure->frame];
    const Far place = is_shifted ? frame.shifted : frame.usual;
    const SpriteImage image = *(const SpriteImage*)hw_reach(&place);
    const int count = image.layers + image.spares;
    if (!find_sprites(figure, count)) return;

    const bool shares = figure->shared && !(shape & ~SHAPE_EARLY);
    const uint8_t pattern = shares ? figure->shared + frame.pattern : figure->sprite;
    for (int n = 0; n < count; ++n) {
        sprite_attributes[figure->sprite / 4 + n] = (SpriteAttributes){
            n < image.layers ? y + image.lift : SPRITE_SPARE_Y, x < 0 ? x + 32 : x, pattern + 4 * n, 0};
    }
    SpriteContents* held = &sprite_contents[sprite_set][figure->sprite / 4];
    const int wants =
        (shares ? shared_patterns_wanted(pattern) : own_patterns_wanted(held, figure->frame, shape)) |
        colors_wanted(held, is_shifted ? figure->frame : frame.colors, shape & (SHAPE_EARLY | SHAPE_SHIFTED));
    if (shape & SHAPE_MASKED) masks_make(figure, (int8_t)image.lift, shape);
    if (wants) uploads[upload_count++] = (SpriteUpload){wants, shape, count, pattern, figure->sprite, place};
}

static void send_patterns(const SpriteUpload* upload) {
    const uint8_t* bytes = hw_reach(&upload->image) + sizeof(SpriteImage);
    const uint16_t mask = SHAPE_KEEPS(upload->shape);
    for (int half = 0; half < 2 * upload->count; ++half, bytes += TILE_SIZE) {
        if (!(upload->wants & (half % 2 ? WANTS_RIGHT : WANTS_LEFT))) continue;
        const int at = 8 * upload->pattern + half * TILE_SIZE;
        vdp_write_at(at % 128, SPRITE_PATTERNS_ROW + sprite_set * 16 + at / 128);
        for (int row = 0; row < TILE_SIZE; ++row) hw_out(VDP_DATA, bytes[row] & (half % 2 ? mask : mask >> 8));
    }
}

static void send_image(const SpriteUpload* upload) {
    (upload->shape & SHAPE_MASKED ? masks_send : send_patterns)(upload);
    if (!(upload->wants & WANTS_COLORS)) return;
    const uint8_t* bytes = hw_reach(&upload->image) + sizeof(SpriteImage) + upload->count * SPRITE_PATTERN_SIZE;
    const int size = upload->count * SPRITE_COLORS_SIZE;
    vdp_write_at(4 * upload->sprite % 128, SPRITE_TABLES_ROW + sprite_set * 8 + 4 * upload->sprite / 128);
    hw_send(bytes + (upload->shape & SHAPE_EARLY ? size : 0), size);
}

void sprites_send(void) {
    vdp_write_at(0, SPRITE_TABLES_ROW + sprite_set * 8 + 4);
    if (sprites_end) hw_send((const uint8_t*)sprite_attributes, sprites_end);
    hw_out(VDP_DATA, SPRITES_END);
    for (int n = 0; n < upload_count; ++n) send_image(&uploads[n]);
    upload_count = 0;
}
