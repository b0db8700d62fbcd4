#include "drawn.h"

#include <string.h>

#include "map_tables.h"
#include "view.h"

#define MOST_DRAWN 12
/* Lines out of view, where pictures that overlap are put together. */
#define STAGE_LINE 212
#define STAGE_LINES 44

Placed drawn_subject;
Layer drawn_screen;
const Layer* drawn_source;

static Placed drawn[MOST_DRAWN]; /* from the back; screen_pictures counts them */
static Layer backdrop, stage;

#define subject drawn_subject
#define drawn_end (drawn + screen_pictures)

static void find_layers(void) {
    screen_hold_still();
    drawn_screen.x = backdrop.x = stage.x = screen_surface.x;
    drawn_screen.line = backdrop.line = screen_surface.line;
    drawn_screen.page = screen_surface.page;
    backdrop.page = screen_surface.page ^ 1;
    stage.page = screen_is_plain() ? backdrop.page : drawn_screen.page;
}

/* Sets the first and the last place that a side has on the screen, or returns false if it has none. */
static bool clip(int16_t start, int16_t length, int16_t room, uint8_t* first, uint8_t* last) {
    if (start >= room || start <= -length) return false;
    *first = start < 0 ? 0 : start;
    *last = (start + length < room ? start + length : room) - 1;
    return true;
}

static bool choose(uint8_t picture, int16_t x, int16_t y) {
    if (!paint_find(picture) || !VALID(paint_picture.bands.bank, "picture %d has anywhere = false", picture))
        return false;
    subject.picture = picture, subject.x = x, subject.y = y;
    memcpy(&subject.bands, &paint_picture.bands, sizeof subject.bands);
    const int16_t width = screen_is_plain() ? SCREEN_WIDTH : VIEW_WIDTH;
    return clip(x, WORD_VALUE(paint_header.width), width, &subject.patch.left, &subject.patch.right) &&
           clip(y, paint_header.height, SCREEN_HEIGHT, &subject.patch.top, &subject.patch.bottom);
}

static void drop(Placed* one) {
    --screen_pictures;
    memmove(one, one + 1, (uint8_t*)drawn_end - (uint8_t*)one);
}

static bool drop_subject(void) {
    for (Placed* one = drawn; one != drawn_end; ++one) {
        if (memcmp(one, &subject, sizeof subject) != 0) continue;
        drop(one);
        return true;
    }
    return false;
}

static void keep_part(const Patch* part, const Layer* layer) {
    patch_copy(part, layer, &backdrop);
}

/* Where another picture lies, it has been kept already. */
static void keep_backdrop(const Patch* patch, const Placed* other) {
    Patch shared, rest;
    for (; other != drawn_end; ++other) {
        if (!patch_share(&shared, patch, &other->patch)) continue;
        for (uint8_t side = 0; side != PATCH_SIDES; ++side)
            if (patch_beside(&rest, patch, &shared, side)) keep_backdrop(&rest, other + 1);
        return;
    }
    drawn_visit(patch, keep_part);
}

bool drawn_add(uint8_t picture, int16_t x, int16_t y) {
    if (!choose(picture, x, y)) return false;
    view_end_loading();
    find_layers();
    keep_backdrop(&subject.patch, drawn);
    if (!drop_subject() && screen_pictures == MOST_DRAWN) {
        paint_whole(drawn, &drawn->patch, &backdrop);
        drop(drawn);
    }
    memcpy(drawn_end, &subject, sizeof subject);
    ++screen_pictures;
    if (!screen_is_plain()) view_add_picture();
    return true;
}

bool drawn_remove(uint8_t picture, int16_t x, int16_t y) {
    if (!choose(picture, x, y) || !VALID(drop_subject(), "picture %d is not drawn at that place", picture))
        return false;
    find_layers();
    return true;
}

static void paint_part(const Patch* part, const Layer* layer) {
    paint_whole(&subject, part, layer);
}

void drawn_paint_subject(void) {
    drawn_visit(&subject.patch, paint_part);
}

static bool is_bare(const Patch* patch) {
    static Patch shared;
    for (const Placed* other = drawn; other != drawn_end; ++other)
        if (patch_share(&shared, patch, &other->patch)) return false;
    return true;
}

/* The others are drawn again out of sight, so that they do not flicker. */
void drawn_visit_without_subject(Visit visit) {
    static Patch band;
    memcpy(&band, &subject.patch, sizeof band);
    drawn_source = &backdrop;
    if (is_bare(&band)) {
        drawn_visit(&band, visit);
        return;
    }
    drawn_source = &stage;
    for (; band.top <= subject.patch.bottom; band.top = band.bottom + 1) {
        band.bottom = band.top + (STAGE_LINES - 1);
        if (band.bottom > subject.patch.bottom) band.bottom = subject.patch.bottom;
        stage.line = drawn_screen.line + STAGE_LINE - band.top;
        patch_copy(&band, &backdrop, &stage);
        for (const Placed* other = drawn; other != drawn_end; ++other) paint_whole(other, &band, &stage);
        drawn_visit(&band, visit);
    }
}

static void erase_part(const Patch* part, const Layer* layer) {
    patch_copy(part, drawn_source, layer);
}

static void let_map_go_on(void) {
    if (!screen_pictures && !screen_is_plain()) view_end_pictures();
}

void drawn_erase_subject(void) {
    drawn_visit_without_subject(erase_part);
    let_map_go_on();
}

void picture_draw(uint8_t picture, int16_t x, int16_t y) {
    if (drawn_add(picture, x, y)) drawn_paint_subject();
}

void picture_erase(uint8_t picture, int16_t x, int16_t y) {
    if (drawn_remove(picture, x, y)) drawn_erase_subject();
}

void picture_erase_all(void) {
    if (!screen_pictures) return;
    find_layers();
    drawn_source = &backdrop;
    while (screen_pictures) drawn_visit(&drawn[--screen_pictures].patch, erase_part);
    let_map_go_on();
}

bool drawn_covers(uint8_t x, uint8_t y) {
    static Patch sprite;
    sprite.right = x, sprite.left = x < TILE_SIZE ? 0 : x - (TILE_SIZE - 1);
    sprite.bottom = y, sprite.top = y < TILE_SIZE ? 0 : y - (TILE_SIZE - 1);
    return !is_bare(&sprite);
}
