/* The twin of masks.s. */
#include "masks.h"

#include "over.h"
#include "vdp.h"

static uint16_t masks[SPRITE_COUNT][MASK_ROWS];

bool masks_are_near(const Figure* figure) {
    if (!map_header.over.bank || figure->traits & FIGURE_FIXED) return false;
    return figure->x >= map_width || figure->y >= map_height ||
           over_is_near(figure->x / TILE_SIZE, figure->y / TILE_SIZE);
}

static bool hides(int x, int y) {
    if (map_wraps) x = (x + map_width) % map_width, y = (y + map_height) % map_height;
    if (x < 0 || y < 0 || x >= map_width || y >= map_height) return false;
    const uint8_t* mask = over_mask(x / TILE_SIZE, y / TILE_SIZE);
    return mask && mask[x / 8 % 2 * TILE_SIZE + y % TILE_SIZE] & 0x80 >> x % 8;
}

void masks_make(const Figure* figure, int8_t lift, uint8_t shape) {
    for (int row = 0; row < MASK_ROWS; ++row) {
        uint16_t* mask = &masks[figure->sprite / 4][row];
        *mask = SHAPE_KEEPS(shape);
        for (int x = 0; x < TILE_SIZE; ++x)
            if (hides((int16_t)figure->x + x, (int16_t)figure->y + lift + row)) *mask &= ~(0x8000 >> x);
    }
}

void masks_send(const SpriteUpload* upload) {
    const SpriteImage* image = (const SpriteImage*)hw_reach(&upload->image);
    const uint8_t* bytes = (const uint8_t*)(image + 1);
    vdp_write_at(8 * upload->pattern % 128, SPRITE_PATTERNS_ROW + sprite_set * 16 + 8 * upload->pattern / 128);
    for (int at = 0; at < upload->count * SPRITE_PATTERN_SIZE; ++at) {
        const int row = at / SPRITE_PATTERN_SIZE < image->layers ? at % TILE_SIZE : MASK_ROWS - 1;
        hw_out(VDP_DATA, bytes[at] & masks[upload->sprite / 4][row] >> (at & TILE_SIZE ? 0 : 8));
    }
}
