/* What Tiled objects do with no code of the game's own. */
#include <stddef.h>

#include "checks.h"
#include "world.h"

#define WANDER_RANGE 2
#define WANDER_CHANCE 24 /* in 256, at each turn */

static WorldObject met;

static Object zone_at(uint8_t column, uint8_t row) {
    if (!world_map.zones.bank) return WORLD_NO_OBJECT;
    const uint8_t* zones = hw_reach(&world_map.zones);
    for (const Zone* zone = (const Zone*)(zones + WORD_VALUE(((const Word*)zones)[row])); zone->object != WORLD_NONE;
         ++zone)
        if (column >= zone->first_column && column <= zone->last_column && !story_lacks(zone->object))
            return world_map_number << 8 | zone->object;
    return WORLD_NO_OBJECT;
}

static void set_off(Object number, bool is_faced) {
    const Text text = WORD_VALUE(met.text);
    const WorldObject* warp = met.kind == WORLD_WARP ? &met : NULL;
    if (met.kind >= WORLD_CHEST && !story_open(is_faced, number)) return;
    tick_new_keys = 0;
    if (text != WORLD_NO_STRING) dialogue_say(text);
    const bool has_left = story_meet(number);
    if (warp && !has_left) {
        maps_warp(warp->to_map, warp->to_column, warp->to_row, number);
    } else if (!has_left) {
        game_event(number);
    }
    story_catch_up();
}

void objects_step_on(uint8_t column, uint8_t row) {
    const Object number = zone_at(column, row);
    if (number != WORLD_NO_OBJECT && maps_read_object(number, &met) && met.kind != WORLD_SIGN) set_off(number, false);
}

static bool talk(void) {
    subject = &player;
    subject = actors_find_in_front();
    if (!subject || subject->object == WORLD_NONE) return false;
    const Object number = world_map_number << 8 | subject->object;
    if (!subject->pixels_left) actors_turn(UP - player.facing);
    maps_read_object(number, &met);
    set_off(number, true);
    return true;
}

void objects_act_in_front(void) {
    if (talk()) return;
    subject = &player;
    if (!actors_probe(player.facing, TILE_SIZE)) return;
    const uint8_t column = (uint16_t)(probe_x + TILE_SIZE / 2) % map_width / TILE_SIZE;
    const uint8_t row = (uint16_t)(probe_y + TILE_SIZE / 2) % map_height / TILE_SIZE;
    const Object number = zone_at(column, row);
    if (number != WORLD_NO_OBJECT && maps_read_object(number, &met) &&
        (met.kind == WORLD_SIGN || met.kind >= WORLD_CHEST || tile_is_solid(column, row)))
        set_off(number, true);
}

static bool is_near(uint8_t cell, uint8_t home) {
    return (uint8_t)(cell - home + WANDER_RANGE) <= 2 * WANDER_RANGE;
}

/* One actor a tick, by a sequence of its own, so that the game's random numbers do not depend on who is about. */
void objects_wander(void) {
    static uint8_t turn;
    static uint16_t chance;
    if (++turn >= actor_total) turn = 0;
    subject = actor_list[turn];
    if (!(subject->flags & ACTOR_WANDERS) || subject->pixels_left) return;
    chance = chance * 5 + 0x3619;
    const uint8_t roll = chance >> 8;
    if (roll >= WANDER_CHANCE) return;
    const uint8_t direction = roll & 3;
    if (!actors_probe(direction, TILE_SIZE)) return;
    const uint8_t column = (uint16_t)probe_x / TILE_SIZE, row = (uint16_t)probe_y / TILE_SIZE;
    if (is_near(column, subject->home_column) && is_near(row, subject->home_row) &&
        zone_at(column, row) == WORLD_NO_OBJECT)
        actors_start_step(direction);
}

uint8_t object_column(Object object) {
    WorldObject found;
    return maps_read_object(object, &found) ? found.column : 0;
}

uint8_t object_row(Object object) {
    WorldObject found;
    return maps_read_object(object, &found) ? found.row : 0;
}

Actor object_actor(Object character) {
    if (!VALID(character >> 8 < world.map_count, "there is no object %d", character) ||
        character >> 8 != world_map_number ||
        !VALID((uint8_t)character < world_map.object_count, "there is no object %d", character))
        return NO_ACTOR;
    const ActorState* state = actor_states;
    for (Actor actor = 0; actor != WORLD_MOST_ACTORS; ++actor, ++state)
        if (state->flags & ACTOR_USED && state->object == (uint8_t)character) return actor;
    return NO_ACTOR;
}
