#include "save_game.h"

#include "checks.h"
#include "directory.h"
#include "hardware.h"

SaveHeader save_game;

bool save_game_read(void) {
    if (!VALID(world.saves.bank, "the game's sources do not spell out the call's name", 0)) return false;
    memcpy(&save_game, hw_reach(&world.saves), sizeof save_game);
    return true;
}
