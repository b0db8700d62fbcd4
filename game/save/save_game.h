/* Which game and which build this is. */
#ifndef MSX2KIT_SAVE_GAME_H
#define MSX2KIT_SAVE_GAME_H

#include <stdbool.h>
#include <string.h>

#include "save_tables.h"

extern SaveHeader save_game;
/* Fills that. False if the cartridge lacks the table. */
bool save_game_read(void);

#define same_digest(one, other) (!memcmp(&(one), &(other), sizeof(Digest)))
#define set_word(word, value) ((word).low = (uint8_t)(value), (word).high = (uint16_t)(value) >> 8)

#endif
