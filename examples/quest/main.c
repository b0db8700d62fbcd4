/* Quest of the Tide Star. This file starts chance battles, and battle.c fights them. All else is in story/ and maps/.
 */
#include "battle.h"

#define FEWEST_STEPS 10
#define MOST_STEPS 24

/* By the `danger` of a cell, from 1. */
static const uint8_t foes_about[][3] = {
    {PICTURE_JELLY, PICTURE_JELLY, PICTURE_SHROOM},
    {PICTURE_SHROOM, PICTURE_GULL, PICTURE_GULL},
    {PICTURE_BAT, PICTURE_BAT, PICTURE_CRAB},
    {PICTURE_CRAB, PICTURE_ANGLER, PICTURE_ANGLER},
};

static uint8_t steps_to_battle;
static bool was_walking, wants_menu;

static void calm_down(void) {
    steps_to_battle = FEWEST_STEPS + random_below(MOST_STEPS - FEWEST_STEPS);
}

static void end_step(void) {
    const int16_t danger = tile_property(actor_x(PLAYER) / 16U, actor_y(PLAYER) / 16U, TILE_PROPERTY_DANGER);
    if (!danger || --steps_to_battle) return;
    calm_down();
    if (!battle(foes_about[danger - 1][random_below(3)])) story_run(NODE_DEFEAT);
}

void game_enter_map(uint8_t map) {
    const Object fidget = map == MAP_WORLD ? OBJECT_WORLD_BARON : OBJECT_DEEPS_KING;
    if (object_actor(fidget) != NO_ACTOR) actor_animate(object_actor(fidget), ALWAYS);
    was_walking = wants_menu = false;
    calm_down();
}

void game_frame(void) {
    random_next(); /* so that the player's timing throws the dice */
    if (key_pressed(KEY_M)) wants_menu = true;
    if (actor_is_walking(PLAYER)) {
        was_walking = true;
    } else if (wants_menu) {
        wants_menu = false;
        story_run(NODE_MENU);
    } else if (was_walking) {
        was_walking = false;
        end_step();
    }
}
