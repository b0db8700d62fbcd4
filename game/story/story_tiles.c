/* The tiles of objects that come, go and open. */
#include "facts.h"
#include "story.h"

void story_lay_tile(uint16_t cell, uint16_t tile) {
    const uint8_t column = (uint8_t)cell, row = cell >> 8;
    if (tile == STORY_SAME_TILE) {
        const uint16_t kind = facts_kind(column, row);
        tile = facts_of_kind(&map_header.facts.numbers, kind);
    }
    const bool had_room = tile_set(column, row, tile);
    WARN_UNLESS(had_room, "an object's tile stays as it is: raise changed_cells", 0);
    (void)had_room;
}
