/* The twin of actor_loops.s. */
#include <stddef.h>
#include <stdlib.h>

#include "checks.h"
#include "motion.h"

ActorState actor_states[WORLD_MOST_ACTORS];
int16_t probe_x, probe_y;
bool actors_have_advanced;

bool actors_choose(Actor actor) {
    if (!VALID(actor < WORLD_MOST_ACTORS, "there is no actor %d", actor)) return false;
    subject = &actor_states[actor];
    return VALID(subject->flags & ACTOR_USED, "there is no actor %d", actor);
}

void actors_show_frame(void) {
    subject->first_frame = subject->facing * subject->walk.stride;
    if (subject->animation == NO_ANIMATION) {
        subject->figure.frame = subject->first_frame + subject->frame;
    } else {
        animations_turn();
    }
}

void actors_turn(uint8_t direction) {
    if (subject->facing == direction) return;
    subject->facing = direction;
    actors_show_frame();
}

static int moved_x(const ActorState* actor, uint8_t direction, int pixels) {
    return actor->x + (direction == RIGHT ? pixels : direction == LEFT ? -pixels : 0);
}

static int moved_y(const ActorState* actor, uint8_t direction, int pixels) {
    return actor->y + (direction == DOWN ? pixels : direction == UP ? -pixels : 0);
}

static void animate(ActorState* actor, bool moves) {
    if (actor->gait < GAIT_WALKS) return;
    if (actor->gait == GAIT_WALKS && !moves) {
        actor->frame = 0;
        actor->timer = actor->walk.first_ticks;
    } else if (--actor->timer) {
        return;
    } else if (actor->gait >= GAIT_PLAYS) {
        animations_next(actor);
        return;
    } else {
        actor->timer = actor->walk.ticks;
        if (actor->gait & GAIT_DRIFTING) actor->timer += actor->lag, actor->lag = 0;
        if (++actor->frame >= actor->walk.frames) actor->frame = actor->walk.first_moving;
    }
    actor->figure.frame = actor->first_frame + actor->frame;
}

static void advance(ActorState* actor) {
    const bool moves = actor->pixels_left || (actor->flags & ACTOR_MOVED);
    if (actor->pixels_left) {
        const int pixels = actor->speed < actor->pixels_left ? actor->speed : actor->pixels_left;
        actor->x = (moved_x(actor, actor->facing, pixels) + map_width) % map_width;
        actor->y = (moved_y(actor, actor->facing, pixels) + map_height) % map_height;
        actor->pixels_left -= pixels;
    } else if (actor->flags & ACTOR_DRIFTS) {
        motion_drift(actor);
    }
    actor->flags &= ~ACTOR_MOVED;
    animate(actor, moves);
}

void actors_advance(void) {
    actors_have_advanced = true;
    for (ActorState** entry = actor_list; *entry; ++entry) advance(*entry);
}

bool actors_probe(uint8_t direction, uint8_t pixels) {
    const int x = moved_x(subject, direction, pixels), y = moved_y(subject, direction, pixels);
    probe_x = (x + map_width) % map_width;
    probe_y = (y + map_height) % map_height;
    return map_wraps || (x >= 0 && y >= 0 && x + TILE_SIZE <= map_width && y + TILE_SIZE <= map_height);
}

static bool near(int one, int other, int size) {
    const int apart = abs(one - other);
    return apart < TILE_SIZE || (map_wraps && size - apart < TILE_SIZE);
}

bool actors_probe_touches(uint16_t x, uint16_t y) {
    return near(x, probe_x, map_width) && near(y, probe_y, map_height);
}

ActorState* actors_find_at_probe(void) {
    for (int n = 0; n < actor_total; ++n) {
        ActorState* other = actor_list[n];
        if (other == subject || !(other->flags & ACTOR_SOLID)) continue;
        if (actors_probe_touches(other->x, other->y) ||
            (other->pixels_left && actors_probe_touches(other->goal_x, other->goal_y)))
            return other;
    }
    return NULL;
}

static bool is_solid(uint16_t x, uint16_t y) {
    if (x >= map_width) x -= map_width;
    if (y >= map_height) y -= map_height;
    return map_tile_is_solid(map_tile(x / TILE_SIZE, y / TILE_SIZE));
}

/* A box that stays within the cells that it touches meets no new tile. */
static bool enters_cell(uint8_t direction, unsigned from, unsigned to) {
    if (direction == RIGHT || direction == DOWN) from = -from, to = -to;
    return to % TILE_SIZE >= from % TILE_SIZE;
}

static bool enters_solid_tile(uint8_t direction) {
    if (direction == LEFT || direction == RIGHT) {
        if (!enters_cell(direction, subject->x, probe_x)) return false;
        const uint16_t x = direction == RIGHT ? probe_x + TILE_SIZE - 1 : probe_x;
        return is_solid(x, probe_y) || ((uint8_t)probe_y % TILE_SIZE && is_solid(x, probe_y + TILE_SIZE));
    }
    if (!enters_cell(direction, subject->y, probe_y)) return false;
    const uint16_t y = direction == DOWN ? probe_y + TILE_SIZE - 1 : probe_y;
    return is_solid(probe_x, y) || ((uint8_t)probe_x % TILE_SIZE && is_solid(probe_x + TILE_SIZE, y));
}

bool actors_way_is_open(uint8_t direction, uint8_t pixels) {
    if (!actors_probe(direction, pixels)) return false;
    if (!(subject->flags & ACTOR_COLLIDES)) return true;
    if (enters_solid_tile(direction)) return false;
    return (!actors_solid && subject == &player) || !actors_probe_meets_actor();
}

bool actors_slide(uint8_t direction, uint8_t pixels) {
    if (!actors_way_is_open(direction, pixels)) return false;
    ActorState* actor = subject;
    actor->x = probe_x;
    actor->y = probe_y;
    actor->flags |= ACTOR_MOVED;
    return true;
}
