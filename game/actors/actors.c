#include "actors.h"

_Static_assert(MOST_ACTORS == WORLD_MOST_ACTORS, "the game and the tables agree");
_Static_assert(sizeof(ActorState) == 64, "actors.inc finds one by its number");

uint8_t actor_total, actors_solid, actors_ever;
bool actors_may_wander;
ActorState* subject;

/* Actors that already overlap may move apart, but not into a third. */
bool actors_probe_meets_actor(void) {
    ActorState* other = actors_find_at_probe();
    if (!other) return false;
    const int16_t x = probe_x, y = probe_y;
    probe_x = subject->x, probe_y = subject->y;
    const bool overlapped = actors_probe_touches(other->x, other->y) ||
                            (other->pixels_left && actors_probe_touches(other->goal_x, other->goal_y));
    probe_x = x, probe_y = y;
    if (!overlapped) return true;
    other->flags &= ~ACTOR_SOLID;
    const bool meets_third = actors_probe_meets_actor();
    other->flags |= ACTOR_SOLID;
    return meets_third;
}

bool actors_start_step(uint8_t direction) {
    actors_turn(direction);
    const uint8_t off_grid = (uint8_t)(direction == LEFT || direction == RIGHT ? subject->x : subject->y) % TILE_SIZE;
    const uint8_t pixels = off_grid && (direction == LEFT || direction == UP) ? off_grid : TILE_SIZE - off_grid;
    if (!actors_way_is_open(direction, pixels)) return false;
    subject->goal_x = probe_x;
    subject->goal_y = probe_y;
    subject->pixels_left = pixels;
    return true;
}
