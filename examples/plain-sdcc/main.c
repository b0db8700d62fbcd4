/* Fades a title in, and then lets the keys move the view over a map, in a loop of its own. */
#include "asset_tables.h"
#include "fade.h"
#include "frame.h"
#include "scroll.h"
#include "vdp.h"

static const Far title = {TITLE_FADE_BANK, {TITLE_FADE_OFFSET & 0xFF, TITLE_FADE_OFFSET >> 8}};
static const Far village = {VILLAGE_MAP_BANK, {VILLAGE_MAP_OFFSET & 0xFF, VILLAGE_MAP_OFFSET >> 8}};

static void play_title(void) {
    fade_start(&title);
    do frame_wait();
    while (fade_tick() & FADE_RUNNING);
    while (!(frame_wait_for_keys() & KEY_SPACE)) continue;
}

static void upload_nothing(void) {}

/* The scroller turns sprites on, so it needs an attribute table in page 3. This one ends at once. */
static void have_no_sprites(void) {
    vdp_set(11, 3);
    vdp_write_at(0, 980);
    hw_out(VDP_DATA, 216);
    scroll_sprites.attributes = 0xD7;
    scroll_sprites.upload = upload_nothing;
}

static int8_t axis(uint8_t keys, uint8_t back, uint8_t forwards) {
    if (keys & back) return -1;
    return keys & forwards ? 1 : 0;
}

int main(void) {
    frame_start();
    play_title();
    map_select(&village);
    scroll_start(0, 0, SCROLL_BY_1);
    have_no_sprites();
    for (;;) {
        const uint8_t keys = scroll_tick();
        scroll_move(axis(keys, KEY_LEFT, KEY_RIGHT), axis(keys, KEY_UP, KEY_DOWN));
    }
}
