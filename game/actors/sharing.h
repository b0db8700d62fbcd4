/* Keeps the images of some sheets in VRAM, so that a figure turns its frame without sending one. There is room for 32
 * sprites' patterns. A sheet that several use takes it from those that one uses, and that from those that none does. */
#ifndef MSX2KIT_SHARING_H
#define MSX2KIT_SHARING_H

#include "actors.h"

void sharing_start(void);
/* Each returns what Figure.shared is to be. The count is SpriteSheet.patterns. */
uint8_t sharing_join(uint8_t sheet, uint8_t count);
uint8_t sharing_join_for_good(uint8_t sheet, uint8_t count);
void sharing_leave(uint8_t sheet);

#endif
