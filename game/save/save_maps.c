/* A save knows a map by its name, since its number may change from one build to the next. */
#include "directory.h"
#include "hardware.h"
#include "save_sections.h"

SaveMap saved_map;

void saved_map_read(uint8_t map) {
    memcpy(&saved_map, (const SaveMap*)hw_reach(&save_game.maps) + map, sizeof saved_map);
}

uint8_t saved_map_find(const SaveMapKey* key) {
    for (uint8_t map = 0; map != world.map_count; ++map) {
        saved_map_read(map);
        if (!same_digest(saved_map.key.name, key->name)) continue;
        return save_game.trusts_version || same_digest(saved_map.key.layout, key->layout) ? map : NO_MAP;
    }
    return NO_MAP;
}
