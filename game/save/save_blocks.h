/* Finds where saves can go, and takes and frees its blocks. The scroller must be stopped. */
#ifndef MSX2KIT_SAVE_BLOCKS_H
#define MSX2KIT_SAVE_BLOCKS_H

#include "save_format.h"
#include "save_game.h"

#define block_start(block) ((uint16_t)(block)*SAVE_BLOCK_SIZE)
#define NO_BLOCK 0xFF

/* Call this first. False if there is neither SRAM nor a PAC with room. */
bool blocks_start(void);

void blocks_read(void* to, uint16_t at, uint16_t count);
/* Gives false if the memory does not hold what was written. */
bool blocks_write(uint16_t at, const void* bytes, uint16_t count);

/* Whether a block has our label. In a cartridge the label may name any game, as ours may have been renamed. */
bool block_is_ours(uint8_t block);

/* `kept` has a bit for each block that holds a save. The first labels another one and gives it, or NO_BLOCK. */
uint8_t blocks_take(uint8_t kept);
void blocks_free_all_but(uint8_t kept);

#endif
