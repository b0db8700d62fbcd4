/* What windows and drawn pictures need of the map beneath them. */
#include <stddef.h>

#include "dialogue.h"
#include "drawn.h"
#include "interrupt.h"
#include "scroll_plan.h"
#include "sprites.h"
#include "turns.h"
#include "view.h"

static WindowState* lowest;
static ActorState* speaker;

/* Sprites would show through. */
static bool is_covered(uint8_t x, uint8_t y) {
    for (const WindowState* window = lowest; window != lowest + screen_windows; ++window) {
        const Box* box = &window->box;
        if (x >= box->x && x < box->x + box->width + TILE_SIZE - 1 && y >= box->y &&
            y < box->y + box->height + TILE_SIZE - 1)
            return true;
    }
    return screen_pictures && drawn_covers(x, y);
}

static bool is_low(ActorState* actor) {
    return actor && actor->figure_count && !(actor->figure.traits & FIGURE_FIXED) && sprites_locate(&actor->figure) &&
           sprites_view_y >= DIALOGUE_Y;
}

/* Only now is it known where the actors are in the picture that will stand still. */
static bool dodge(uint8_t x, uint8_t y) {
    if (is_low(&player) || is_low(speaker)) lowest->box.y = VIEW_HEIGHT - lowest->box.y - lowest->box.height;
    sprites_cover = is_covered;
    return is_covered(x, y);
}

static void show_sprites_anew(void) {
    sprites_plan();
    sprites_send();
    interrupt_hold_sound();
    frame_wait();
    vdp_set(5, scroll_sprites.attributes);
    vdp_set(6, scroll_sprites.patterns);
    interrupt_play_held_sound();
}

void view_open_window(bool dodges, WindowState* window) {
    if (screen_windows) {
        ++screen_windows;
        show_sprites_anew();
        return;
    }
    map_show(); /* from game_enter_map */
    lowest = window;
    subject = &player;
    speaker = actors_find_in_front();
    turns_favor(speaker);
    screen_carry_on();
    ++screen_windows;
    sprites_cover = dodges ? dodge : is_covered;
    if (screen_shows == SCREEN_STILL_MAP) show_sprites_anew();
    screen_hold_still();
    sprites_cover = is_covered; /* also if nobody was in view to ask */
}

void view_close_windows(void) {
    if (!screen_pictures) sprites_cover = NULL;
    turns_favor(NULL);
}

void view_add_picture(void) {
    sprites_cover = is_covered;
    show_sprites_anew();
}

/* What they covered was kept in the hidden page. */
void view_end_pictures(void) {
    scroll_redraw();
    if (screen_windows) return;
    view_close_windows();
    screen_carry_on();
}
