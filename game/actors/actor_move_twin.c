/* The twin of actor_move.s. */
#include <stdlib.h>

#include "actors.h"

static bool move_along(uint8_t direction, int pixels) {
    for (; pixels; --pixels)
        if (!actors_slide(direction, 1)) return false;
    return true;
}

bool actor_move(Actor actor, int8_t right, int8_t down) {
    if (!actors_choose(actor) || subject->pixels_left) return false;
    const bool across = move_along(right < 0 ? LEFT : RIGHT, abs(right));
    return move_along(down < 0 ? UP : DOWN, abs(down)) && across;
}
