/* The twin of shot_fire.s. */
#include <stdlib.h>

#include "checks.h"
#include "motion.h"
#include "shots.h"

/* Sets the place of its middle along an axis, or returns false if that is off the map. */
static bool put(uint8_t* low, uint8_t* high, int corner, int size) {
    const int plain = (int16_t)(corner + SHOT_MIDDLE), middle = (plain % size + size) % size;
    *low = middle, *high = middle >> 8;
    return map_wraps || middle == plain;
}

static int limited(int velocity) {
    return abs(velocity) <= FASTEST_VELOCITY ? velocity : velocity < 0 ? -FASTEST_VELOCITY : FASTEST_VELOCITY;
}

static int direction_of(int right, int down) {
    return abs(right) >= abs(down) ? (right < 0 ? LEFT : RIGHT) : down < 0 ? UP : DOWN;
}

static bool aim(int number, int right, int down, uint8_t life) {
    Shot* shot = &shots[number];
    shot->x_fraction = right * 16, shot->x_whole = (int8_t)(right >> 4);
    shot->y_fraction = down * 16, shot->y_whole = (int8_t)(down >> 4);
    shot_looks[number].first_frame = direction_of(right, down) * shot_looks[number].walk.stride;
    shot_looks[number].life = life;
    return shots_launch(number * sizeof(Shot));
}

Actor shot_fire(uint8_t sheet, int16_t x, int16_t y, int16_t right, int16_t down, uint8_t life) {
    if (!VALID(life, "a shot's life is 1 to 255 ticks, not %d", life) ||
        !VALID(actor_total, "there is no map for sheet %d to appear on", sheet))
        return NO_ACTOR;
    int number = 0;
    while (shot_looks[number].is_flying)
        if (++number == MOST_SHOTS) return NO_ACTOR;
    if ((shot_looks[number].sheet != sheet || sheet == WORLD_NONE) && !shots_load(sheet, number * sizeof(Shot)))
        return NO_ACTOR;
    Shot* shot = &shots[number];
    return put(&shot->x, &shot->x_high, x, map_width) && put(&shot->y, &shot->y_high, y, map_height) &&
                   aim(number, limited(right), limited(down), life)
               ? WORLD_MOST_ACTORS + number
               : NO_ACTOR;
}
