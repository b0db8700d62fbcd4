/* The twin of motion.s. */
#include "motion.h"

static int cell_of(int place) {
    return place >> 4;
}

static bool box_meets_wall(const ActorState* actor, bool is_across, int line) {
    const int left = actor->x + actor->box.left, top = actor->y + actor->box.top;
    if (is_across) return cells_are_solid(line, cell_of(top), cell_of(top + actor->box.height - 1) - cell_of(top), 0);
    return cells_are_solid(cell_of(left), line, 0, cell_of(left + actor->box.width - 1) - cell_of(left));
}

/* By a pixel, `way` being 1 or -1. */
static bool slip(ActorState* actor, bool is_across, int way) {
    uint16_t* place = is_across ? &actor->x : &actor->y;
    const int size = is_across ? map_width : map_height, to = *place + way;
    if (!map_wraps && (to < 0 || to > size - TILE_SIZE)) return false;
    const int near = is_across ? actor->box.left : actor->box.top;
    const int lead = *place + near + (way < 0 ? 0 : (is_across ? actor->box.width : actor->box.height) - 1);
    if (actor->flags & ACTOR_COLLIDES && cell_of(lead + way) != cell_of(lead) &&
        box_meets_wall(actor, is_across, cell_of(lead + way)))
        return false;
    *place = (to + size) % size;
    return true;
}

/* Returns 1 or -1 if it is blocked that way, and else 0. */
static int drift_along(ActorState* actor, bool is_across) {
    Drift* drift = is_across ? &actor->across : &actor->down;
    const int sum = drift->whole * 256 + drift->fraction + drift->carried, way = drift->whole < 0 ? -1 : 1;
    drift->carried = sum;
    for (int pixels = way * (sum >> 8); pixels; --pixels) {
        if (slip(actor, is_across, way)) continue;
        drift->carried = way < 0 ? 0 : 0xF0;
        return way;
    }
    return 0;
}

static void set_fall(ActorState* actor, int velocity) {
    actor->down.whole = (int8_t)(velocity >> 8);
    actor->down.fraction = velocity;
}

void motion_drift(ActorState* actor) {
    const int across = drift_along(actor, true);
    const int pulled = actor->down.whole * 256 + actor->down.fraction + actor->pull;
    const int fastest = actor->fastest_whole * 256 + actor->fastest_fraction;
    if (actor->pull) set_fall(actor, pulled < fastest ? pulled : fastest);
    const int down = drift_along(actor, false);
    if (down && actor->pull) set_fall(actor, 0);
    actor->blocked = (across < 0 ? BLOCKED_LEFT : 0) | (across > 0 ? BLOCKED_RIGHT : 0) | (down < 0 ? BLOCKED_UP : 0) |
                     (down > 0 ? BLOCKED_DOWN : 0);
}

void motion_forget(void) {}

void motion_on_tile_set(uint8_t column, uint8_t row) {
    (void)column, (void)row;
}
