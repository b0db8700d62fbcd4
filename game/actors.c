#include "actors.h"

#include <stddef.h>

ActorState actor_states[WORLD_MOST_ACTORS];
ActorState* actor_list[WORLD_MOST_ACTORS];
uint8_t actor_total;
ActorState* subject;
int16_t probe_x, probe_y;

bool actors_choose(Actor actor) {
    if (actor >= WORLD_MOST_ACTORS) return false;
    subject = &actor_states[actor];
    return subject->flags & ACTOR_USED;
}

void actors_turn(uint8_t direction) {
    if (subject->facing == direction) return;
    subject->facing = direction;
    uint8_t first = 0;
    for (; direction; --direction) first += subject->sheet.direction_stride;
    subject->first_frame = first;
}

static bool is_solid(uint16_t x, uint16_t y) {
    if (x >= map_width) x -= map_width;
    if (y >= map_height) y -= map_height;
    return map_tile_is_solid(map_tile(x / TILE_SIZE, y / TILE_SIZE));
}

/* A box that stays within the cells that it touches meets no new tile. */
static bool enters_solid_tile(uint8_t direction) {
    if (direction == LEFT || direction == RIGHT) {
        if ((uint8_t)subject->x % TILE_SIZE) return false;
        const uint16_t x = direction == RIGHT ? probe_x + TILE_SIZE - 1 : probe_x;
        return is_solid(x, probe_y) || ((uint8_t)probe_y % TILE_SIZE && is_solid(x, probe_y + TILE_SIZE));
    }
    if ((uint8_t)subject->y % TILE_SIZE) return false;
    const uint16_t y = direction == DOWN ? probe_y + TILE_SIZE - 1 : probe_y;
    return is_solid(probe_x, y) || ((uint8_t)probe_x % TILE_SIZE && is_solid(probe_x + TILE_SIZE, y));
}

/* Actors that already overlap may move apart. */
static bool meets_actor(void) {
    const ActorState* other = actors_find_at_probe();
    if (!other) return false;
    const int16_t x = probe_x, y = probe_y;
    probe_x = subject->x, probe_y = subject->y;
    const bool overlapped = actors_probe_touches(other->x, other->y);
    probe_x = x, probe_y = y;
    return !overlapped;
}

static bool way_is_open(uint8_t direction, uint8_t pixels) {
    if (!actors_probe(direction, pixels)) return false;
    if (!(subject->flags & ACTOR_COLLIDES)) return true;
    if (enters_solid_tile(direction)) return false;
    return actor_total == 1 || !meets_actor();
}

bool actors_start_step(uint8_t direction) {
    actors_turn(direction);
    const uint8_t off_grid = (uint8_t)(direction == LEFT || direction == RIGHT ? subject->x : subject->y) % TILE_SIZE;
    const uint8_t pixels = off_grid && (direction == LEFT || direction == UP) ? off_grid : TILE_SIZE - off_grid;
    if (!way_is_open(direction, pixels)) return false;
    subject->goal_x = probe_x;
    subject->goal_y = probe_y;
    subject->pixels_left = pixels;
    return true;
}

bool actors_slide(uint8_t direction, uint8_t pixels) {
    if (!way_is_open(direction, pixels)) return false;
    ActorState* actor = subject;
    actor->x = actor->goal_x = probe_x;
    actor->y = actor->goal_y = probe_y;
    actor->flags |= ACTOR_MOVED;
    return true;
}
