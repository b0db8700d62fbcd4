#ifndef BATTLE_H
#define BATTLE_H

#include "assets.h"
#include "msx2kit.h"

/* Fights the foe that has this picture, and comes back to the map. False if the hero has fallen. The story calls it
 * too. */
bool battle(uint8_t picture);

#endif
