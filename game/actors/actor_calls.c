/* The calls of msx2kit.h about actors. */
#include <stddef.h>
#include <string.h>

#include "camera.h"
#include "checks.h"
#include "directory.h"
#include "motion.h"
#include "parts.h"
#include "sharing.h"
#include "turns.h"

#define is_direction(direction) VALID((direction) <= UP, "there is no direction %d", direction)

static Far sheets;

const SpriteSheet* actors_find_sheet(uint8_t sheet) {
    return (const SpriteSheet*)hw_reach(&sheets) + sheet;
}

const SpriteSheet* actors_check_sheet(uint8_t sheet) {
    if (!VALID(sheets.bank, "there is no map for sheet %d to appear on", sheet) ||
        !VALID(sheet < world.sheet_count, "there is no sheet %d", sheet))
        return NULL;
    const SpriteSheet* found = actors_find_sheet(sheet);
    return VALID(found->part_count, "sheet %d cannot appear on this map", sheet) ? found : NULL;
}

Figure* actors_figures(void) {
    return subject->has_parts ? parts_of_subject() : &subject->figure;
}

void actors_share(uint8_t shared) {
    Figure* figure = actors_figures();
    for (uint8_t left = subject->figure_count; left; --left, ++figure) figure->shared = shared, figure->settled = 0;
}

void actors_put_on(void) {
    static const SpriteSheet* sheet;
    static uint8_t patterns;
    sheet = actors_find_sheet(subject->sheet);
    memcpy(&subject->walk, &sheet->walk, sizeof(SheetWalk) + sizeof(HitBox));
    memcpy(&subject->figure.part, &sheet->part, sizeof(SheetPart));
    subject->figure_count = sheet->part_count;
    patterns = sheet->patterns;
    subject->figure.settled = 0;
    if (sheet->parts.bank || subject->figure.traits & FIGURE_FIXED) {
        parts_put_on(sheet);
    } else if (sheet->part_count) {
        sprites_add(&subject->figure);
    }
    actors_share(sharing_join(subject->sheet, patterns));
    turns_on_new_sheet();
}

void actors_take_off(void) {
    Figure* figure = actors_figures();
    for (uint8_t left = subject->figure_count; left; --left) sprites_remove(figure++);
    subject->figure.traits &= ~FIGURE_IS_KEPT;
    if (subject->has_parts) parts_take_off();
    sharing_leave(subject->sheet);
}

static void stand_at(uint16_t x, uint16_t y) {
    subject->x = x;
    subject->y = y;
    subject->home_column = x / TILE_SIZE;
    subject->home_row = y / TILE_SIZE;
}

void actors_start(const Far* of_map) {
    memcpy(&sheets, of_map, sizeof sheets);
    for (ActorState** entry = actor_list; *entry; ++entry) (*entry)->flags = 0;
    actor_list[0] = NULL;
    actor_total = actors_solid = actors_ever = 0;
    actors_may_wander = false;
    sprites_reset();
    sharing_start();
    turns_start();
    parts_start();
    shots_start();
    hits_start();
}

Actor actors_add(uint8_t sheet, uint8_t column, uint8_t row) {
    Actor actor = 0;
    for (subject = actor_states; subject->flags & ACTOR_USED; ++subject)
        if (++actor == WORLD_MOST_ACTORS) return NO_ACTOR;
    memset(subject, 0, sizeof *subject);
    subject->flags = ACTOR_USED | ACTOR_SOLID | ACTOR_COLLIDES;
    subject->gait = GAIT_WALKS;
    subject->speed = 1;
    subject->animation = NO_ANIMATION;
    subject->object = WORLD_NONE;
    subject->number = actor;
    subject->lag = actor % 8;
    subject->sheet = sheet;
    if (actor == actors_ever) ++actors_ever;
    if (actor != PLAYER) ++actors_solid;
    stand_at(column * TILE_SIZE, row * TILE_SIZE);
    actor_list[actor_total] = subject;
    actor_list[++actor_total] = NULL;
    actors_put_on();
    subject->timer = subject->walk.first_ticks;
    return actor;
}

Actor actor_create(uint8_t sheet, uint8_t column, uint8_t row) {
    if (!actors_check_sheet(sheet) || !VALID(column <= map_header.last_column, "the map has no column %d", column) ||
        !VALID(row <= map_header.last_row, "the map has no row %d", row))
        return NO_ACTOR;
    return actors_add(sheet, column, row);
}

void actor_remove(Actor actor) {
    if (actor >= WORLD_MOST_ACTORS) {
        shots_remove(actor);
        return;
    }
    if (!VALID(actor != PLAYER, "actor %d is the player, who cannot be removed", actor) || !actors_choose(actor))
        return;
    actors_take_off();
    hits_leave(actor);
    followers_forget(actor);
    if (subject->flags & ACTOR_SOLID) --actors_solid;
    subject->flags = 0;
    if (camera_actor == subject) camera_actor = NULL;
    ActorState** const last = &actor_list[--actor_total];
    ActorState** entry = last;
    while (*entry != subject) --entry;
    *entry = *last;
    *last = NULL;
}

static uint16_t onto_map(int16_t place, int16_t size) {
    if ((uint16_t)place <= (uint16_t)(size - TILE_SIZE)) return place;
    if (map_wraps) return (place % size + size) % size;
    return place < 0 ? 0 : size - TILE_SIZE;
}

void actor_place(Actor actor, int16_t x, int16_t y) {
    if (!actors_choose(actor)) return;
    if (subject->figure.traits & FIGURE_FIXED) {
        actors_take_off();
        subject->figure.traits &= ~FIGURE_FIXED;
        actors_put_on();
    }
    const uint16_t old_y = subject->y;
    stand_at(onto_map(x, map_width), onto_map(y, map_height));
    subject->pixels_left = subject->figure.settled = subject->across.carried = subject->down.carried = 0;
    motion_forget();
    if (subject == camera_actor && (uint16_t)(subject->y - old_y + TILE_SIZE) > 2 * TILE_SIZE) camera_keeps_up = false;
    if (actor != PLAYER) return;
    actors_on_player_placed();
    followers_gather();
}

bool actor_walk(Actor actor, uint8_t direction) {
    return is_direction(direction) && actors_choose(actor) && !subject->pixels_left && actors_start_step(direction);
}

void actor_face(Actor actor, uint8_t direction) {
    if (is_direction(direction) && actors_choose(actor) && !subject->pixels_left) actors_turn(direction);
}

static void set_gait(uint8_t gait) {
    subject->gait = (subject->gait & GAIT_DRIFTING) | gait;
}

static void end_animation(void) {
    if (subject->animation == NO_ANIMATION) return;
    subject->animation = NO_ANIMATION;
    subject->frame = 0;
    subject->timer = subject->walk.first_ticks;
    set_gait(GAIT_WALKS);
}

void actor_set_sheet(Actor actor, uint8_t sheet) {
    if (!actors_choose(actor) || !actors_check_sheet(sheet)) return;
    actors_take_off();
    subject->sheet = sheet;
    actors_put_on();
    end_animation();
    subject->frame = 0;
    actors_show_frame();
    motion_forget();
    hits_on_new_sheet();
}

void actor_set_speed(Actor actor, uint8_t pixels) {
    if (VALID(pixels >= 1 && pixels <= TILE_SIZE, "a speed is 1 to 16, not %d", pixels) && actors_choose(actor))
        subject->speed = pixels;
}

void actor_animate(Actor actor, uint8_t frame) {
    if (!actors_choose(actor) ||
        !VALID(frame >= ALWAYS || frame < subject->walk.frames, "the actor's sheet has no frame %d", frame))
        return;
    end_animation();
    set_gait(frame == WHILE_MOVING ? GAIT_WALKS : frame == ALWAYS ? GAIT_CYCLES : GAIT_HOLDS);
    if (frame < ALWAYS) subject->frame = frame;
    actors_show_frame();
}

void actors_set_traits(uint8_t traits) {
    const uint8_t changed = (subject->flags ^ traits) & ACTOR_TRAITS;
    subject->flags ^= changed;
    if (changed & ACTOR_SOLID && subject != &player) actors_solid += traits & ACTOR_SOLID ? 1 : -1;
    if (traits & ACTOR_WANDERS) actors_may_wander = true;
    if (changed & ACTOR_COLLIDES) motion_forget();
    if (!(changed & ACTOR_HIDDEN)) return;
    subject->figure.traits ^= FIGURE_HIDDEN;
    subject->figure.settled = 0;
}

void actor_set(Actor actor, uint8_t traits, bool on) {
    if (actors_choose(actor)) actors_set_traits(on ? subject->flags | traits : subject->flags & ~traits);
}

uint8_t actor_facing(Actor actor) {
    return actors_choose(actor) ? subject->facing : 0;
}

bool actor_is_walking(Actor actor) {
    return actors_choose(actor) && subject->pixels_left;
}

bool actor_touches(Actor actor, Actor other) {
    if (!actors_choose(actor)) return false;
    probe_x = subject->x, probe_y = subject->y;
    return actors_choose(other) && actors_probe_touches(subject->x, subject->y);
}

ActorState* actors_find_in_front(void) {
    return actors_probe(subject->facing, TILE_SIZE) ? actors_find_at_probe() : NULL;
}

Actor actor_in_front(Actor actor) {
    if (!actors_choose(actor)) return NO_ACTOR;
    const ActorState* ahead = actors_find_in_front();
    return ahead ? (Actor)(ahead - actor_states) : NO_ACTOR;
}
