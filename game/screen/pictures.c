/* The calls of msx2kit.h for pictures in their own place and palette. */
#include <string.h>

#include "draw.h"
#include "fade.h"
#include "paint.h"

/* The bytes that the picture takes. */
static Box shown;

static bool find(uint8_t picture) {
    if (!paint_find(picture)) return false;
    shown.x = paint_header.x & ~1, shown.y = paint_header.y, shown.height = paint_header.height;
    shown.width = (WORD_VALUE(paint_header.width) + (paint_header.x & 1) + 1) & ~1;
    return true;
}

static void paint_in_place(void) {
    static const Layer page_0 = {0, 0, 0};
    static Placed placed;
    placed.x = placed.patch.left = paint_header.x;
    placed.y = placed.patch.top = paint_header.y;
    placed.patch.right = paint_header.x + paint_header.width.low - 1;
    placed.patch.bottom = paint_header.y + paint_header.height - 1;
    memcpy(&placed.bands, &paint_picture.bands, sizeof placed.bands);
    if (paint_picture.has_gaps) draw_box(&shown, 0);
    paint_whole(&placed, &placed.patch, &page_0);
}

void picture_show(uint8_t picture) {
    if (!find(picture)) return;
    if (!screen_is_plain()) {
        screen_change(SCREEN_PLAIN);
        paper_color = 0;
        screen_clear();
    }
    screen_change(SCREEN_PICTURE);
    screen_picture = picture;
    palette_border = 0;
    if (paint_picture.bands.bank) {
        fade_load(&paint_picture.fade);
        palette_show();
        paint_in_place();
    } else {
        fade_show(&paint_picture.fade);
    }
    ink_pick();
}

void picture_fade_in(uint8_t picture) {
    if (!find(picture)) return;
    screen_change(SCREEN_PICTURE);
    screen_picture = picture;
    fade_start(&paint_picture.fade);
    ink_pick();
    fading_run();
}

void picture_fade_out(void) {
    if (screen_shows != SCREEN_PICTURE) return;
    picture_erase_all();
    screen_change(SCREEN_PLAIN);
    vdp_wait();
    fade_out_start();
    fading_run();
    /* The fade passes over blank stretches, on which something may have been printed. */
    draw_box(&shown, 0);
}
