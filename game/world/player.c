#include "world.h"

#define DIRECTION_KEYS (KEY_DOWN | KEY_LEFT | KEY_RIGHT | KEY_UP)

static uint8_t last_column, last_row;

static uint8_t direction_of(uint8_t keys) {
    if (keys & KEY_DOWN) return DOWN;
    if (keys & KEY_LEFT) return LEFT;
    return keys & KEY_RIGHT ? RIGHT : UP;
}

static void steer(void) {
    subject = &player;
    if (world.movement == MOVEMENT_FREE) {
        player_walk_freely();
        return;
    }
    const uint8_t keys = (world.movement == MOVEMENT_JUMP ? tick_new_keys : tick_keys) & DIRECTION_KEYS;
    if (keys) actors_start_step(direction_of(keys));
}

/* Returns whether the cell under the player's middle is another than before. */
static bool has_entered_cell(void) {
    uint8_t column = (uint16_t)(player.x + TILE_SIZE / 2) / TILE_SIZE,
            row = (uint16_t)(player.y + TILE_SIZE / 2) / TILE_SIZE;
    if (column > map_header.last_column) column = 0;
    if (row > map_header.last_row) row = 0;
    if (column == last_column && row == last_row) return false;
    last_column = column, last_row = row;
    return true;
}

/* What is under it must not go off. */
void actors_on_player_placed(void) {
    has_entered_cell();
}

void world_advance(void) {
    /* The scroller is busiest as the player's step begins, so others set out, and change frames, at other times. */
    if (actors_may_wander && (!player.pixels_left || (uint8_t)((player.pixels_left - 3) & 7) < 3)) objects_wander();
    actors_advance();
}

#define PLAYER_IS_FREE (!player.pixels_left && player.flags & ACTOR_STEERED)

void world_play(void) {
    if (PLAYER_IS_FREE) steer();
    world_advance();
    if (!PLAYER_IS_FREE) return;
    if (world_map.zones.bank && has_entered_cell()) objects_step_on(last_column, last_row);
    if (tick_new_keys & KEY_SPACE) objects_act_in_front();
}
