/* Ember Hood: the owl has caged the sun. This file has the course of the game. */
#include "game.h"

static uint16_t score, score_on_entry;
static bool has_set_out; /* a map waits for the first key */
static int16_t goal_x;   /* the wood's gate, or the owl's hall */

void score_add(uint16_t points) {
    score += points;
    bar_set(BAR_SCORE, score);
}

static void start_at(Object start, uint16_t points) {
    score = points;
    hero_revive();
    map_warp(start);
}

static void lose(void) {
    actor_play(PLAYER, ANIMATION_KNEEL);
    music_play(MUSIC_LOST);
    game_wait(120);
    dialogue_say(STRING_LOST);
    start_at(map_current() == MAP_WOOD ? OBJECT_WOOD_START : OBJECT_KEEP_START, score_on_entry);
}

static void win(void) {
    actor_set_velocity(PLAYER, 0, 0);
    actor_set(PLAYER, ACTOR_HIDDEN, false);
    actor_play(PLAYER, ANIMATION_IDLE);
    actor_set_group(PLAYER, GROUP_NONE);
    music_stop();
    owl_fall();
    score_add(2000 + 200 * hero_life);

    palette_fade_out(4);
    screen_clear();
    picture_show(PICTURE_DAWN);
    screen_print(36, 154, STRING_DAWN);
    screen_print(96, 172, STRING_SCORE);
    screen_print_number(132, 172, score);
    music_play(MUSIC_DAWN);
    palette_fade_in(6);
    game_wait(60); /* the fire key may still be going */
    game_wait_for_space();
    start_at(OBJECT_WOOD_START, 0);
}

void game_after_title(void) {
    hits_between(GROUP_HERO, GROUP_ENEMIES);
    hits_between(GROUP_HERO, GROUP_ENEMY_SHOTS);
    hits_between(GROUP_HERO, GROUP_PICKUPS);
    hits_between(GROUP_SPARKS, GROUP_ENEMIES);
    hero_revive();
}

void game_enter_map(uint8_t map) {
    score_on_entry = score;
    goal_x = CELL * object_column(map == MAP_WOOD ? OBJECT_WOOD_GATE : OBJECT_KEEP_FIGHT) + CELL / 2;
    has_set_out = false;
    owl = NO_ACTOR;
    bar_set(BAR_SCORE, score);
    bar_set(BAR_OWL, 0);
    hero_enter_map();
    things_enter_map();
}

/* The first of the two is the hero or one of her sparks. */
void game_hit(Actor actor, Actor other) {
    if (actor == PLAYER) {
        thing_touched(other);
        return;
    }
    actor_remove(actor);
    if (other == owl) {
        owl_shot();
    } else {
        thing_shot(other);
    }
}

void game_frame(void) {
    if (!has_set_out && !(has_set_out = key_held(KEY_LEFT | KEY_RIGHT | KEY_UP | KEY_SPACE | KEY_M))) return;
    hero_tick();
    things_tick();
    if (!hero_life) {
        lose();
    } else if (key_pressed(KEY_RETURN)) {
        dialogue_say(STRING_PAUSED);
    } else if (owl != NO_ACTOR) {
        owl_tick();
        if (!owl_life) win();
    } else if (hero_x >= goal_x) {
        if (map_current() == MAP_WOOD) {
            map_warp(OBJECT_KEEP_START);
        } else {
            owl_wake();
        }
    }
}
