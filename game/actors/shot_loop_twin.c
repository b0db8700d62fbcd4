/* The twin of shot_loop.s. */
#include <stddef.h>

#include "checks.h"
#include "motion.h"
#include "shots.h"

Shot shots[MOST_SHOTS];
Figure shot_figures[MOST_SHOTS];
ShotLook shot_looks[MOST_SHOTS];
uint8_t shots_first;

static int middle_x(const Shot* shot) {
    return shot->x_high << 8 | shot->x;
}

static int middle_y(const Shot* shot) {
    return shot->y_high << 8 | shot->y;
}

static bool is_in_wall(const Shot* shot) {
    return cells_are_solid(middle_x(shot) / TILE_SIZE, middle_y(shot) / TILE_SIZE, 0, 0);
}

static void show_frame(int number, uint8_t frame) {
    ShotLook* look = &shot_looks[number];
    look->frame = frame;
    shot_figures[number].frame = look->first_frame + frame;
    shots[number].timer = look->walk.frames == 1 || look->life < look->walk.ticks ? look->life : look->walk.ticks;
    look->life -= shots[number].timer;
}

bool shots_launch(uint8_t offset) {
    const int number = offset / sizeof(Shot);
    Shot* shot = &shots[number];
    if (is_in_wall(shot)) return false;
    shot->x_carried = shot->y_carried = 0;
    shot->next = shots_first;
    shots_first = offset;
    shot_figures[number].sprite = NO_SPRITE;
    shot_figures[number].waited = 0;
    shot_looks[number].is_flying = true;
    show_frame(number, shot_looks[number].walk.first_moving);
    ++shot->timer;
    return true;
}

static void end(int number) {
    if (sprites_starved == &shot_figures[number]) sprites_starved = NULL;
    shot_looks[number].is_flying = false;
    sprites_release(&shot_figures[number]);
    hits_leave(WORLD_MOST_ACTORS + number);
    uint8_t* link = &shots_first;
    while (*link != number * sizeof(Shot)) link = &shots[*link / sizeof(Shot)].next;
    *link = shots[number].next;
}

/* These three return false if the shot ends. */

static bool move_along(const Shot* shot, uint8_t* low, uint8_t* high, uint8_t* carried, int velocity, int size) {
    const int from = *high << 8 | *low, sum = *carried + velocity, to = from + (sum >> 8);
    const int place = (to + size) % size;
    *carried = sum, *low = place, *high = place >> 8;
    return to >> 4 == from >> 4 || ((map_wraps || to == place) && !is_in_wall(shot));
}

static bool advance(int number) {
    Shot* shot = &shots[number];
    const ShotLook* look = &shot_looks[number];
    if (!--shot->timer) {
        if (!look->life) return false;
        show_frame(number, look->frame + 1 < look->walk.frames ? look->frame + 1 : look->walk.first_moving);
    }
    return move_along(shot, &shot->x, &shot->x_high, &shot->x_carried, shot->x_whole * 256 + shot->x_fraction,
                      map_width) &&
           move_along(shot, &shot->y, &shot->y_high, &shot->y_carried, shot->y_whole * 256 + shot->y_fraction,
                      map_height);
}

static bool draw(int number) {
    Figure* figure = &shot_figures[number];
    figure->x = middle_x(&shots[number]) - SHOT_MIDDLE;
    figure->y = middle_y(&shots[number]) - SHOT_MIDDLE;
    if (!sprites_locate(figure) || sprites_view_x < TILE_SIZE - 1 || sprites_view_x >= VIEW_WIDTH) return false;
    sprites_show(figure);
    return true;
}

void shots_draw(void) {
    for (uint8_t offset = shots_first; offset != NO_SHOT; offset = shots[offset / sizeof(Shot)].next) {
        const int number = offset / sizeof(Shot);
        if ((actors_have_advanced && !advance(number)) || !draw(number)) end(number);
    }
    actors_have_advanced = false;
}

bool shots_has(Actor shot) {
    const unsigned number = shot - WORLD_MOST_ACTORS;
    return VALID(number < MOST_SHOTS && shot_looks[number].is_flying, "there is no actor %d", shot);
}

void shots_remove(Actor shot) {
    if (shots_has(shot)) end(shot - WORLD_MOST_ACTORS);
}

int16_t shots_x(Actor shot) {
    return shots_has(shot) ? middle_x(&shots[shot - WORLD_MOST_ACTORS]) - SHOT_MIDDLE : 0;
}

int16_t shots_y(Actor shot) {
    return shots_has(shot) ? middle_y(&shots[shot - WORLD_MOST_ACTORS]) - SHOT_MIDDLE : 0;
}
