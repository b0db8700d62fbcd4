/* The parts of the world, as a record has them. */
#ifndef MSX2KIT_SAVE_SECTIONS_H
#define MSX2KIT_SAVE_SECTIONS_H

#include "save_slots.h"

/* save_maps.c. Both leave what is known of the map here. The second gives NO_MAP if this build has none like it. */
extern SaveMap saved_map;
void saved_map_read(uint8_t map);
uint8_t saved_map_find(const SaveMapKey* key);

/* save_cells.c: SECTION_CELLS. */
void saved_cells_write(void);
bool saved_cells_fit(void);
/* The scroller must be stopped, and a map must be loaded afterwards. */
void saved_cells_restore(void);

/* save_party.c: SECTION_PARTY. The second gives whether this build has all the sheets, and must precede the third. */
void saved_party_write(void);
bool saved_party_read(void);
void saved_party_restore(void);

/* SECTION_STORY: hooks. */
void saved_story_write(void);
bool saved_story_differs(void);
void saved_story_restore(void);

#endif
