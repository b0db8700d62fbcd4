/* Enemies and pickups. They are placed in Tiled, and sleep until the view comes near.
 * The runtime moves them in every tick, so it is enough that each thinks in every eighth. */
#include "game.h"

#define TICKS_A_TURN 8
#define ENEMY_SHOT_LIFE 120
#define PUFF_LIFE 16

typedef struct {
    uint8_t sheet; /* NO_SHEET once it is gone */
    bool is_awake;
    uint8_t life, points;
    uint8_t turns; /* since it woke */
} Thing;

static Thing things[MOST_ACTORS];
static uint8_t tick;

/* Those that have been shot or picked up are cleared away a step a tick, so that no tick is long. */
static Actor leaving[MOST_ACTORS];
static uint8_t first_leaving, leaving_end, leaving_step;

void puff_at(int16_t x, int16_t y) {
    shot_fire(SHEET_PUFF, x, y, 0, -PIXELS(1) / 2, PUFF_LIFE);
}

void enemy_fire(uint8_t sheet, int16_t x, int16_t y, int16_t right, int16_t down) {
    const Actor shot = shot_fire(sheet, x, y, right, down, ENEMY_SHOT_LIFE);
    if (shot != NO_ACTOR) actor_set_group(shot, GROUP_ENEMY_SHOTS);
}

static void remove_thing(Actor actor, uint8_t points) {
    things[actor].sheet = NO_SHEET;
    things[actor].points = points;
    actor_set_group(actor, GROUP_NONE);
    leaving[leaving_end++] = actor;
}

static void clear_away(Actor actor) {
    switch (++leaving_step) {
        case 2:
            if (!things[actor].life) puff_at(actor_x(actor), actor_y(actor));
            break;
        case 4:
            actor_remove(actor);
            break;
        case 7:
            score_add(things[actor].points);
            break;
        case 10:
            ++first_leaving;
            leaving_step = 0;
    }
}

/* Gives the speed with the sign that leads that way. */
static int8_t head(Actor actor, bool left, int8_t speed) {
    actor_face(actor, left ? LEFT : RIGHT);
    return left ? -speed : speed;
}

/* Two cells to the left, and back. */
static void move_beetle(Actor actor, uint8_t turns) {
    if (turns % 8 == 0) actor_set_velocity(actor, head(actor, !(turns & 8), PIXELS(1) / 2), 0);
}

static void move_frog(Actor actor, uint8_t turns) {
    if (!(actor_blocked(actor) & BLOCKED_DOWN)) return;
    if (actor_y(actor) >= PIT_Y) {
        remove_thing(actor, 0);
    } else if (turns % 16 == 6) {
        actor_set_velocity(actor, head(actor, hero_x < actor_x(actor), PIXELS(1)), -PIXELS(3));
        actor_play(actor, ANIMATION_JUMP);
    } else if (actor_velocity_x(actor)) {
        actor_set_velocity(actor, 0, 0);
        actor_play(actor, ANIMATION_IDLE);
    }
}

static void move_bat(Actor actor, uint8_t turns) {
    static const int8_t wave[] = {6, 14, 18, 14, 6, 0, -6, -14, -18, -14, -6, 0, 0, 0, 0, 0};
    actor_set_velocity(actor, -10, wave[turns % sizeof wave]);
    if (actor_x(actor) < camera_x() - CELL || actor_blocked(actor)) remove_thing(actor, 0);
}

static void move_snapper(Actor actor, uint8_t turns) {
    static const uint8_t opens = 4, spits = 7;
    if (turns % 16 == opens) {
        head(actor, hero_x < actor_x(actor), 0);
        actor_play(actor, ANIMATION_SPIT);
    } else if (turns % 16 == spits) {
        enemy_fire(SHEET_SEED, actor_x(actor), actor_y(actor) - 2, actor_facing(actor) == LEFT ? -24 : 24, 0);
    }
}

static void wake(Actor actor, Thing* thing) {
    const bool is_pickup = thing->sheet == SHEET_EMBER || thing->sheet == SHEET_HEART;
    thing->is_awake = true;
    actor_play(actor, ANIMATION_IDLE);
    actor_set_group(actor, is_pickup ? GROUP_PICKUPS : GROUP_ENEMIES);
    if (thing->sheet == SHEET_FROG) actor_set_gravity(actor, GRAVITY, FASTEST_FALL);
}

static void take_turn(Actor actor, int16_t view_x) {
    Thing* const thing = &things[actor];
    if (thing->sheet == NO_SHEET) return;
    if (!thing->is_awake) {
        if (actor_x(actor) > view_x + VIEW_WIDTH + CELL) return;
        wake(actor, thing);
    }
    const uint8_t turns = thing->turns++;
    switch (thing->sheet) {
        case SHEET_BEETLE:
            move_beetle(actor, turns);
            break;
        case SHEET_FROG:
            move_frog(actor, turns);
            break;
        case SHEET_BAT:
            move_bat(actor, turns);
            break;
        case SHEET_SNAPPER:
            move_snapper(actor, turns);
            break;
    }
}

void things_tick(void) {
    const int16_t view_x = camera_x();
    for (Actor actor = ++tick % TICKS_A_TURN; actor < MOST_ACTORS; actor += TICKS_A_TURN) take_turn(actor, view_x);
    if (first_leaving != leaving_end && !hero_has_just_fired()) clear_away(leaving[first_leaving]);
}

void things_enter_map(void) {
    /* A shot's pictures are put in VRAM when it is first fired, which is best done now. */
    static const uint8_t shots[] = {SHEET_SEED, SHEET_PUFF, SHEET_SPARK};
    for (uint8_t n = 0; n != sizeof shots; ++n) actor_remove(shot_fire(shots[n], hero_x, actor_y(PLAYER), 0, 0, 1));
    tick = first_leaving = leaving_end = leaving_step = 0;
    for (Actor actor = 0; actor != MOST_ACTORS; ++actor) {
        Thing* const thing = &things[actor];
        const uint8_t sheet = actor == PLAYER ? NO_SHEET : actor_sheet(actor);
        thing->sheet = sheet;
        thing->is_awake = false;
        thing->turns = 0;
        thing->life = sheet == SHEET_SNAPPER ? 3 : sheet == SHEET_BEETLE ? 2 : 1;
        if (sheet == NO_SHEET) continue;
        actor_face(actor, LEFT);
        if (sheet == SHEET_BAT) actor_set(actor, ACTOR_COLLIDES, false);
    }
}

/* Also for the owl and for shots. */
void thing_touched(Actor actor) {
    const uint8_t sheet = actor_sheet(actor);
    if (sheet != SHEET_EMBER && sheet != SHEET_HEART) {
        hero_hurt();
        return;
    }
    if (sheet == SHEET_HEART) hero_heal();
    sound_play(SOUND_PICKUP);
    remove_thing(actor, 50);
}

void thing_shot(Actor actor) {
    if (--things[actor].life) {
        sound_play(SOUND_HIT);
        return;
    }
    sound_play(SOUND_BURST);
    remove_thing(actor, 100);
}
