#include "msx2kit.h"

void game_hit(Actor actor, Actor other) {
    (void)actor, (void)other;
}
