/* The twin of change_room.s, with room for any project. */
#include "map_overlay.h"

MapChangedCell map_changes[MAP_MOST_CHANGES];
uint16_t map_change_counts[UINT8_MAX];
const uint16_t map_room_for_changes = MAP_MOST_CHANGES;
