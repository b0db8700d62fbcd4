#include "paint.h"

#include <string.h>

#include "buffer.h"
#include "checks.h"
#include "directory.h"
#include "picture_rows.h"
#include "vdp.h"

_Static_assert(ROWS_SCRATCH_SIZE + 255 <= BUFFER_SIZE, "whole pages fit in the buffer");

#define job picture_rows_job

WorldPicture paint_picture;
FadeHeader paint_header;
uint8_t paint_mesh_x, paint_mesh_y, paint_shades[FADE_COLORS];
const Layer* paint_mesh_from;

static Placed painted;
static Patch part;

bool paint_find(uint8_t picture) {
    if (!VALID(picture < world.picture_count, "there is no picture %d", picture)) return false;
    memcpy(&paint_picture, (const WorldPicture*)hw_reach(&world.pictures) + picture, sizeof paint_picture);
    memcpy(&paint_header, hw_reach(&paint_picture.fade), sizeof paint_header);
    return true;
}

static bool begin(const Placed* placed, const Patch* patch, const Layer* layer) {
    memcpy(&painted, placed, sizeof painted);
    if (!patch_share(&part, &painted.patch, patch)) return false;
    job.left = part.left - painted.x;
    job.right = part.right - painted.x;
    job.shift = painted.x + layer->x;
    job.line = part.top + layer->line;
    job.page = layer->page;
    job.scratch = buffer_borrow();
    job.scratch += (uint8_t) - (uintptr_t)job.scratch;
    return true;
}

/* Of the picture, from this one on. */
static void draw_rows(uint8_t row) {
    static Far band;
    const uint8_t last = part.bottom - painted.y;
    vdp_wait();
    while (row <= last) {
        const uint8_t band_last = row | (PICTURE_BAND_ROWS - 1);
        uint8_t count = (band_last < last ? band_last : last) - row;
        if (job.way != ROWS_WHOLE) count >>= 1;
        job.skip = row & (PICTURE_BAND_ROWS - 1);
        job.count = ++count;
        memcpy(&band, (const Far*)hw_reach(&painted.bands) + (uint8_t)(row >> 4), sizeof band);
        picture_rows_draw(hw_reach(&band));
        row += count;
        if (job.way != ROWS_WHOLE) row += count;
    }
    buffer_give_back();
}
_Static_assert(PICTURE_BAND_ROWS == 1 << 4, "a shift finds a row's band");

void paint_whole(const Placed* placed, const Patch* patch, const Layer* layer) {
    if (!begin(placed, patch, layer)) return;
    job.way = ROWS_WHOLE;
    draw_rows(part.top - painted.y);
}

static void set_shades(void) {
    static uint8_t color, shade;
    for (color = 0; color != FADE_COLORS; ++color) {
        shade = job.way == ROWS_MESH ? paint_shades[color] : color;
        job.scratch[job.take & 1 ? color : (uint8_t)(color << 4)] = job.keep & 1 ? (uint8_t)(shade << 4) : shade;
    }
}

void paint_mesh(const Placed* placed, const Patch* patch, const Layer* layer) {
    if (!begin(placed, patch, layer)) return;
    job.way = ROWS_MESH;
    job.column = paint_mesh_x;
    job.take = paint_mesh_x & 1 ? 0x0F : 0xF0;
    job.keep = (paint_mesh_x ^ job.shift) & 1 ? 0xF0 : 0x0F;
    if (paint_mesh_from) {
        job.way = ROWS_MESH_BACK;
        job.take = ~job.keep;
        job.back_lines = paint_mesh_from->line - layer->line;
        job.back_page = paint_mesh_from->page;
    }
    set_shades();
    const uint8_t row = part.top - painted.y, late = (row ^ paint_mesh_y) & 1;
    job.line += late;
    draw_rows(row + late);
}
