/* A screen on which the player spells something out. */
#ifndef MSX2KIT_ENTRY_H
#define MSX2KIT_ENTRY_H

#include "msx2kit.h"

#define ENTRY_LONGEST 64

/* Edits `typed`, of up to `most` letters, in windows of its own. `keys` is up to 100 of ASCII, shown ten a row, and
 * `typed` then has room for most + 1 bytes. If it is null the keys are the project's for names, and it needs
 * NAME_SIZE(most). The prompt may be NO_TEXT. Returns false if the player cancels, with nothing left in `typed`. */
bool entry_run(Text prompt, const char* keys, char* typed, uint8_t most);

#endif
