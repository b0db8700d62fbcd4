/* The opening of a quest. The gate, the signs and the townspeople are Tiled objects, and need no code. */
#include "assets.h"
#include "msx2kit.h"

static const Text yes_or_no[] = {STRING_YES, STRING_NO};
static bool has_star;

/* ---- A jingle on the PSG's first channel. ---- */

static const uint8_t fanfare[] = {214, 170, 143, 107, 143, 107, 107, 0}; /* tone periods: C, E, G, C, G, C */
static const uint8_t* volatile note;
static uint8_t note_frames;

void game_sound(void) {
    if (!note) return;
    if (!note_frames) {
        note_frames = 8;
        psg_write(0, *note);
        psg_write(1, 0);
        psg_write(7, 0x3E);
        if (!*note++) {
            note = 0;
            note_frames = 0;
            psg_write(8, 0);
            return;
        }
    }
    psg_write(8, 6 + note_frames--);
}

/* ---- The chest. ---- */

static void show_treasure(void) {
    palette_fade_out(2);
    screen_clear();
    palette_fade_in(0);
    note = fanfare;
    picture_fade_in(PICTURE_TREASURE);
    screen_print(72, 172, STRING_FOUND);
    game_wait_for_space();
    palette_fade_out(2);
    map_show();
    palette_fade_in(2);
}

static void open_chest(void) {
    if (has_star) {
        dialogue_say(STRING_EMPTY);
        return;
    }
    if (dialogue_choose(STRING_OPEN, yes_or_no, 2) != 0) return;
    has_star = true;
    tile_set(object_column(OBJECT_TOWN_CHEST), object_row(OBJECT_TOWN_CHEST), TILE_TOWN_CHEST_OPEN);
    game_wait(30);
    show_treasure();
}

void game_event(Object object) {
    if (object == OBJECT_TOWN_CHEST) open_chest();
    if (object == OBJECT_TOWN_ELDER_ORRIN && has_star) dialogue_say(STRING_THANKS);
}
