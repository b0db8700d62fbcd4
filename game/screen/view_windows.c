/* What windows need of the map beneath them. */
#include <stddef.h>

#include "dialogue.h"
#include "interrupt.h"
#include "scroll.h"
#include "sprites.h"
#include "turns.h"
#include "view.h"

static WindowState* lowest;
static ActorState* speaker;

static bool covers(const Box* box, const ActorState* actor) {
    return actor->view_y != NO_SPRITE && actor->view_x >= box->x &&
           actor->view_x < box->x + box->width + TILE_SIZE - 1 && actor->view_y >= box->y &&
           actor->view_y < box->y + box->height + TILE_SIZE - 1;
}

/* Sprites would show through. Others may need them. */
static void hide_covered_actors(void) {
    for (uint8_t n = 0; n != actor_total; ++n) {
        subject = actor_list[n];
        for (const WindowState* window = lowest; window != lowest + screen_windows; ++window) {
            if (!covers(&window->box, subject)) continue;
            subject->view_y = NO_SPRITE;
            sprites_give_up();
        }
    }
    turns_leave_out_hopeless();
}

static bool is_low(const ActorState* actor) {
    return actor && actor->view_y != NO_SPRITE && actor->view_y >= DIALOGUE_Y;
}

/* Only now is it known where the actors are in the picture that will stand still. */
static void dodge(void) {
    if (is_low(&player) || is_low(speaker)) lowest->box.y = VIEW_HEIGHT - lowest->box.y - lowest->box.height;
    sprites_cover = hide_covered_actors;
    hide_covered_actors();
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
    sprites_cover = dodges ? dodge : hide_covered_actors;
    if (screen_shows == SCREEN_STILL_MAP) show_sprites_anew();
    screen_hold_still();
}

void view_close_windows(void) {
    sprites_cover = NULL;
    turns_favor(NULL);
}
