/* The calls of msx2kit.h that keep the world beside a game's own bytes. */
#include "save_sections.h"
#include "world.h"

static SavePlace place;
static uint8_t place_map; /* or NO_MAP, if the save was made before any */

/* A step that is under way counts as taken, so that a walk on the grid stays on it. */
static void write_place(void) {
    if (world_map_number == NO_MAP) return;
    const uint16_t x = player.pixels_left ? player.goal_x : player.x, y = player.pixels_left ? player.goal_y : player.y;
    saved_map_read(world_map_number);
    memcpy(&place.map, &saved_map.key, sizeof place.map);
    set_word(place.x, x), set_word(place.y, y);
    place.facing = player.facing;
    section_begin(SECTION_PLACE);
    record_write(&place, sizeof place);
    section_finish();
}

static bool read_place(void) {
    place_map = NO_MAP;
    if (!section_find(SECTION_PLACE)) return true;
    record_read(&place, sizeof place);
    place_map = saved_map_find(&place.map);
    return record_position == section_end && place_map != NO_MAP && place.facing <= UP &&
           WORD_VALUE(place.x) / TILE_SIZE <= saved_map.last_column &&
           WORD_VALUE(place.y) / TILE_SIZE <= saved_map.last_row;
}

static void go_to_place(void) {
    if (place_map == NO_MAP) {
        if (world.map_count) maps_load_first();
        return;
    }
    player.facing = place.facing;
    maps_enter(place_map, WORD_VALUE(place.x) / TILE_SIZE, WORD_VALUE(place.y) / TILE_SIZE);
    actor_place(PLAYER, WORD_VALUE(place.x), WORD_VALUE(place.y));
    maps_show();
}

static void write_sections(void) {
    write_place();
    saved_cells_write();
    saved_story_write();
    saved_party_write();
}

/* It changes nothing, so that a save is taken whole or not at all. */
static bool sections_fit(void) {
    return read_place() && saved_cells_fit() && !saved_story_differs() && saved_party_read();
}

static void restore_sections(void) {
    saved_cells_restore();
    saved_story_restore();
    saved_party_restore();
    go_to_place(); /* last, as it calls the game */
}

bool save_write_world(uint8_t slot, const void* bytes, uint16_t count) {
    if (!slot_begin(slot, bytes, count)) return false;
    write_sections();
    return record_finish();
}

uint8_t save_world_state(uint8_t slot, uint16_t count) {
    const uint8_t state = save_slot_state(slot, count);
    return state == SAVE_READY && !sections_fit() ? SAVE_OTHER_BUILD : state;
}

bool save_read_world(uint8_t slot, void* bytes, uint16_t count) {
    const uint8_t state = save_world_state(slot, count);
    if (!is_ready(state, slot)) return false;
    slot_read_bytes(bytes, count);
    restore_sections();
    return true;
}
