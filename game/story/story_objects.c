/* What the story adds to Tiled objects: nodes, conditions, flags and properties; and chests and doors. */
#include <string.h>

#include "cues.h"
#include "story.h"

StoryObject story_object;

static StoryMap here;
static WorldObject plain;
/* A bit for each object of the current map. */
static uint8_t absent[32], opened[32], open_doors[32];
static uint8_t maps_entered;

static bool has(const uint8_t* bits, uint8_t number) {
    return bits[number / 8] >> (number & 7) & 1;
}

static void toggle(uint8_t* bits, uint8_t number) {
    bits[number / 8] ^= 1 << (number & 7);
}

static Object on_this_map(uint8_t number) {
    return world_map_number << 8 | number;
}

static const StoryObject* find_here(uint8_t number) {
    return (const StoryObject*)hw_reach(&here.objects) + number;
}

bool story_read_object(Object object) {
    if (!VALID(story.maps.bank, "no source file spells out its name, so its tables were not made", 0) ||
        !maps_read_object(object, &plain))
        return false;
    const StoryMap* map = (const StoryMap*)hw_reach(&story.maps) + (object >> 8);
    memcpy(&story_object, (const StoryObject*)hw_reach(&map->objects) + (uint8_t)object, sizeof story_object);
    return true;
}

static bool is_flagged(void) {
    return WORD_VALUE(story_object.flag) != STORY_NO_VARIABLE && story_read(WORD_VALUE(story_object.flag));
}

int16_t story_query(uint8_t command) {
    const Object object = story_argument(0);
    if (command == QUERY_ACTOR) return object == STORY_PLAYER ? PLAYER : object_actor(object);
    if (!VALID(object != WORLD_NO_OBJECT, "no object has started the node, or none here has that name", 0) ||
        !story_read_object(object))
        return command == QUERY_PROPERTY ? story_argument(2) : 0;
    if (command == QUERY_SET_FLAG) story_write(WORD_VALUE(story_object.flag), story_argument(1));
    if (command != QUERY_PROPERTY) return is_flagged();
    return story_look_up(WORD_VALUE(story_object.properties), story_argument(1), story_argument(2));
}

/* ---- Coming and going. Tiles are changed only while their map is the current one, and so take little room. ---- */

static void lay_tiles(uint16_t tile) {
    for (uint8_t down = 0; down != story_object.height; ++down) {
        for (uint8_t across = 0; across != story_object.width; ++across)
            story_lay_tile((uint8_t)(plain.row + down) << 8 | (uint8_t)(plain.column + across), tile);
    }
}

static bool refresh_object(uint8_t number) {
    const Object object = on_this_map(number);
    const uint16_t condition = WORD_VALUE(find_here(number)->condition);
    const bool is_absent = condition && !story_test(condition, object);
    story_read_object(object);
    const bool is_open = WORD_VALUE(story_object.open_tile) != STORY_SAME_TILE && is_flagged();
    if (is_absent == has(absent, number) && is_open == has(opened, number)) return false;
    story_close_window();
    if (is_absent != has(absent, number)) toggle(absent, number);
    if (is_open != has(opened, number)) toggle(opened, number);
    if (plain.kind == WORLD_DOOR && is_open != has(open_doors, number)) toggle(open_doors, number);
    if (plain.kind != WORLD_CHARACTER) {
        lay_tiles(is_absent ? NO_TILE : is_open ? WORD_VALUE(story_object.open_tile) : STORY_SAME_TILE);
    } else if (!is_absent) {
        maps_add_character(number);
    } else {
        const Actor actor = object_actor(object);
        if (actor != NO_ACTOR) actor_remove(actor);
    }
    return true;
}

bool story_refresh(void) {
    bool has_changed = false;
    story_is_stale = false;
    if (!here.objects.bank) return false;
    for (uint8_t number = 0; number != world_map.object_count; ++number) {
        const StoryObject* object = find_here(number);
        const bool may_change =
            WORD_VALUE(object->condition) || (WORD_VALUE(object->open_tile) != STORY_SAME_TILE &&
                                              story_read(WORD_VALUE(object->flag)) != has(opened, number));
        if (may_change && refresh_object(number)) has_changed = true;
    }
    return has_changed;
}

bool story_lacks(uint8_t number) {
    return has(absent, number) || has(open_doors, number);
}

void story_forget_tiles(void) {
    here.objects.bank = 0;
    memset(absent, 0, sizeof absent);
    memset(opened, 0, sizeof opened);
    memset(open_doors, 0, sizeof open_doors);
}

void story_leave_map(void) {
    for (uint8_t number = 0; here.objects.bank && number != world_map.object_count; ++number)
        if ((has(absent, number) || has(opened, number)) && story_read_object(on_this_map(number)))
            lay_tiles(STORY_SAME_TILE);
    story_forget_tiles();
}

void story_enter_map(void) {
    if (!story.maps.bank) return;
    ++maps_entered;
    memcpy(&here, (const StoryMap*)hw_reach(&story.maps) + world_map_number, sizeof here);
    story_due = WORD_VALUE(here.node);
    story_staging &= STORY_FADED;
    story_refresh();
}

/* ---- Meeting ---- */

bool story_meet(Object object) {
    const uint8_t before = maps_entered;
    if (story.maps.bank && story_read_object(object) && WORD_VALUE(story_object.node))
        story_play(WORD_VALUE(story_object.node), object);
    return maps_entered != before;
}

static bool unlock(void) {
    const uint16_t key = WORD_VALUE(story_object.variable);
    if (key == STORY_NO_VARIABLE) return true;
    const int16_t keys = story_read(key);
    if (keys > 0 && key < STORY_BIT) story_write(key, keys - 1);
    return keys > 0;
}

static void take_item(void) {
    const uint16_t item = WORD_VALUE(story_object.variable);
    if (item == STORY_NO_VARIABLE) return;
    story_write(item, item < STORY_BIT ? (int16_t)(story_read(item) + WORD_VALUE(story_object.amount)) : 1);
}

bool story_open(bool is_faced, Object object) {
    story_read_object(object);
    const bool is_door = plain.kind == WORLD_DOOR, was_open = is_flagged();
    if (is_door && (was_open || !is_faced)) return false;
    if (was_open || (is_door && !unlock())) {
        if (is_faced && WORD_VALUE(story_object.other_text) != NO_TEXT)
            dialogue_say(WORD_VALUE(story_object.other_text));
        return false;
    }
    if (!is_door) take_item();
    story_write(WORD_VALUE(story_object.flag), true);
    if (story_object.sound != NO_SOUND) sound_play(story_object.sound);
    if (story_refresh()) game_wait(STORY_TICKS_TO_SHOW_CHANGES);
    return true;
}
