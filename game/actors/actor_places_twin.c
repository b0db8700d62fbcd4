/* The twin of actor_places.s. */
#include "actors.h"

int16_t actor_x(Actor actor) {
    if (actor >= WORLD_MOST_ACTORS) return shots_x(actor);
    return actors_choose(actor) ? subject->x : 0;
}

int16_t actor_y(Actor actor) {
    if (actor >= WORLD_MOST_ACTORS) return shots_y(actor);
    return actors_choose(actor) ? subject->y : 0;
}

uint8_t actor_sheet(Actor actor) {
    if (actor >= WORLD_MOST_ACTORS) return shots_sheet(actor) - 1;
    return actor_states[actor].flags & ACTOR_USED ? actor_states[actor].sheet : NO_SHEET;
}
