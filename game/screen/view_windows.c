/* What windows need of the map beneath them. */
#include <stddef.h>

#include "sprites.h"
#include "turns.h"
#include "view.h"

static Box *window, *menu;
static ActorState* speaker;

static bool covers(const Box* box, const ActorState* actor) {
    return box->height && actor->view_x >= box->x && actor->view_x < box->x + box->width + TILE_SIZE - 1 &&
           actor->view_y >= box->y && actor->view_y < box->y + box->height + TILE_SIZE - 1;
}

/* Sprites would show through. Others may need them. */
static void hide_covered_actors(void) {
    for (uint8_t n = 0; n != actor_total; ++n) {
        subject = actor_list[n];
        if (!covers(window, subject) && !covers(menu, subject)) continue;
        subject->view_y = NO_SPRITE;
        sprites_give_up();
    }
    turns_leave_out_hopeless();
}

static bool is_low(const ActorState* actor) {
    return actor && actor->view_y != NO_SPRITE && actor->view_y >= window->y;
}

static void move_to_top(Box* box) {
    box->y = VIEW_HEIGHT - box->y - box->height;
}

/* Only now is it known where the actors are in the picture that will stand still. */
static void place_windows(void) {
    if (is_low(&player) || is_low(speaker)) move_to_top(window), move_to_top(menu);
    sprites_cover = hide_covered_actors;
    hide_covered_actors();
}

void view_open_windows(Box* for_text, Box* for_menu) {
    map_show(); /* from game_enter_map */
    window = for_text, menu = for_menu;
    subject = &player;
    speaker = actors_find_in_front();
    turns_favor(speaker);
    screen_carry_on();
    sprites_cover = place_windows;
    screen_hold_still();
}

void view_close_windows(void) {
    sprites_cover = NULL;
    turns_favor(NULL);
    screen_carry_on();
}
