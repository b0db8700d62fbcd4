#include "msx2kit.h"

/* The preview links every hook, so opening.c looks for this to tell that the game has no opening. */
const bool opening_is_default = true;

void game_after_title(void) {}
