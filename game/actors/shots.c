/* Firing shots. */
#include "shots.h"

#include <string.h>

#include "checks.h"
#include "motion.h"
#include "sharing.h"

static Shot* shot;
static Figure* figure;
static ShotLook* look;

void shots_start(void) {
    shots_first = NO_SHOT;
    for (look = shot_looks; look != shot_looks + MOST_SHOTS; ++look) look->is_flying = false, look->sheet = WORLD_NONE;
}

static bool load(uint8_t sheet) {
    static const SpriteSheet* found;
    found = actors_check_sheet(sheet);
    if (!found || !VALID(!found->parts.bank && found->part.layers == 1, "sheet %d takes more than one sprite", sheet))
        return false;
    memcpy(&look->walk, &found->walk, sizeof(SheetWalk) + sizeof(HitBox));
    memcpy(&figure->part, &found->part, sizeof(SheetPart));
    figure->shared = sharing_join_for_good(sheet, found->patterns);
    look->sheet = sheet;
    return true;
}

static int16_t limited(int16_t velocity) {
    if ((uint16_t)(velocity + FASTEST_VELOCITY) <= 2 * FASTEST_VELOCITY) return velocity;
    return velocity < 0 ? -FASTEST_VELOCITY : FASTEST_VELOCITY;
}

/* Gives the place of its middle, or the map's size if that is off the map. */
static uint16_t middle_at(int16_t corner, uint16_t size) {
    const uint16_t middle = corner + SHOT_MIDDLE;
    if (middle < size) return middle;
    return map_wraps ? (uint16_t)(corner % (int16_t)size + size + SHOT_MIDDLE) % size : size;
}

static uint8_t first_frame(int16_t right, int16_t down) {
    const uint8_t across = right < 0 ? -right : right, along = down < 0 ? -down : down;
    const uint8_t direction = across >= along ? (right < 0 ? LEFT : RIGHT) : down < 0 ? UP : DOWN;
    return direction * look->walk.stride;
}

Actor shot_fire(uint8_t sheet, int16_t x, int16_t y, int16_t right, int16_t down, uint8_t life) {
    static uint8_t number, offset;
    static uint16_t value;
    if (!VALID(life, "a shot's life is 1 to 255 ticks, not %d", life) ||
        !VALID(actor_total, "there is no map for sheet %d to appear on", sheet))
        return NO_ACTOR;
    for (number = 0, look = shot_looks; look->is_flying; ++look)
        if (++number == MOST_SHOTS) return NO_ACTOR;
    offset = number * sizeof(Shot);
    shot = (Shot*)((uint8_t*)shots + offset);
    figure = (Figure*)((uint8_t*)shot_figures + offset);
    if ((look->sheet != sheet || sheet == WORLD_NONE) && !load(sheet)) return NO_ACTOR;

    value = middle_at(x, map_width);
    if (value == map_width) return NO_ACTOR;
    shot->x = value, shot->x_high = value >> 8;
    value = middle_at(y, map_height);
    if (value == map_height) return NO_ACTOR;
    shot->y = value, shot->y_high = value >> 8;
    right = limited(right), down = limited(down);
    value = right * 16;
    shot->x_fraction = value, shot->x_whole = (int8_t)(value >> 8);
    value = down * 16;
    shot->y_fraction = value, shot->y_whole = (int8_t)(value >> 8);
    look->first_frame = look->walk.stride ? first_frame(right, down) : 0;
    look->life = life;
    return shots_launch(offset) ? WORLD_MOST_ACTORS + number : NO_ACTOR;
}

bool shots_describe(Actor fired, HitBody* body) {
    if (!shots_has(fired)) return false;
    const uint8_t number = fired - WORLD_MOST_ACTORS;
    memcpy(&body->box, &shot_looks[number].box, sizeof(HitBox));
    body->box.left -= SHOT_MIDDLE;
    body->box.top -= SHOT_MIDDLE;
    body->x = &shots[number].x;
    return true;
}

uint8_t shots_sheet(Actor fired) {
    const uint8_t number = fired - WORLD_MOST_ACTORS;
    return number < MOST_SHOTS && shot_looks[number].is_flying ? shot_looks[number].sheet + 1 : 0;
}
