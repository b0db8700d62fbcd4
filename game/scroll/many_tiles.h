/* Maps of over 256 tiles. */
#ifndef MSX2KIT_MANY_TILES_H
#define MSX2KIT_MANY_TILES_H

/* Call it once before such a map is shown. It brings in the code that loads tiles as they come near, and its RAM. */
void scroll_use_many_tiles(void);

#endif
