/* Loading maps. */
#include <string.h>

#include "camera.h"
#include "cues.h"
#include "many_tiles.h"
#include "view.h"
#include "world.h"

#define WARP_FRAMES_A_STEP 2

static void read_map(uint8_t number, WorldMap* map) {
    memcpy(map, (const WorldMap*)hw_reach(&world.maps) + number, sizeof *map);
}

bool maps_read_object(Object object, WorldObject* into) {
    static WorldMap map;
    if (!VALID(object >> 8 < world.map_count, "there is no object %d", object)) return false;
    read_map(object >> 8, &map);
    if (!VALID((uint8_t)object < map.object_count, "there is no object %d", object)) return false;
    memcpy(into, (const WorldObject*)hw_reach(&map.objects) + (uint8_t)object, sizeof *into);
    return true;
}

void maps_add_character(uint8_t number) {
    static WorldObject object;
    memcpy(&object, (const WorldObject*)hw_reach(&world_map.objects) + number, sizeof object);
    if (object.kind != WORLD_CHARACTER || actors_add(object.sheet, object.column, object.row) == NO_ACTOR) return;
    subject->object = number;
    if (object.wanders) actors_set_traits(subject->flags | ACTOR_WANDERS);
}

static void add_player(uint8_t column, uint8_t row) {
    const bool is_first = !player.flags;
    const uint8_t flags = player.flags, facing = player.facing;
    actors_start(&world_map.sheets);
    actors_add(0, column > map_header.last_column ? map_header.last_column : column,
               row > map_header.last_row ? map_header.last_row : row);
    player.speed = world.movement == MOVEMENT_JUMP ? TILE_SIZE : world.speed;
    actors_set_traits(is_first ? ACTOR_SOLID | ACTOR_STEERED | (world.collides ? ACTOR_COLLIDES : 0) : flags);
    actors_turn(facing);
    actors_on_player_placed();
}

void maps_enter(uint8_t map, uint8_t column, uint8_t row) {
    screen_change(SCREEN_PLAIN);
    story_leave_map();
    cues_on_map(map);
    world_map_number = map;
    read_map(map, &world_map);
    scroll_use_many_tiles();
    map_select(&world_map.map);
    add_player(column, row);
    for (uint8_t number = 0; number != world_map.object_count; ++number) maps_add_character(number);
    followers_enter();
    camera_start();
}

void maps_show(void) {
    view_start_new_map();
    story_enter_map();
    game_enter_map(world_map_number);
    map_show();
}

void map_load(uint8_t map, uint8_t column, uint8_t row) {
    if (!VALID(map < world.map_count, "there is no map %d", map)) return;
    maps_enter(map, column, row);
    maps_show();
}

void maps_load_first(void) {
    read_map(0, &world_map);
    map_load(0, world_map.start_column, world_map.start_row);
}

void maps_warp(uint8_t map, uint8_t column, uint8_t row, Object cause) {
    palette_fade_out(WARP_FRAMES_A_STEP);
    map_load(map, column, row);
    tick_new_keys = 0;
    if (cause != WORLD_NO_OBJECT) game_event(cause);
    palette_fade_in(WARP_FRAMES_A_STEP);
}

void map_warp(Object to) {
    static WorldObject object;
    if (maps_read_object(to, &object)) maps_warp(to >> 8, object.column, object.row, WORLD_NO_OBJECT);
}

uint8_t map_current(void) {
    return world_map_number;
}
