/* The hero. The runtime moves her and stops her at walls; this file only chooses her velocity and her animation. */
#include "game.h"

#define MOST_LIFE 5
#define RUN_SPEED PIXELS(1) /* as fast as the view scrolls */
#define JUMP_SPEED 66       /* about two and a half cells high */
#define HOP_SPEED PIXELS(1)
#define JUMP_KEYS (KEY_M | KEY_UP)
#define SPARK_SPEED PIXELS(5)
#define SPARK_LIFE 22
#define RELOAD_TICKS 18
#define SAFE_TICKS 96
#define STUNNED_TICKS 16
#define GRACE_TICKS 5 /* she can still jump for so long after leaving an edge */

uint8_t hero_life;
int16_t hero_x, hero_left_limit;

static bool faces_left;
static uint8_t pose;
static uint8_t reloading, safe, grace; /* ticks left */

static void set_life(uint8_t life) {
    hero_life = life;
    bar_set(BAR_LIFE, life);
}

void hero_revive(void) {
    set_life(MOST_LIFE);
}

void hero_heal(void) {
    if (hero_life != MOST_LIFE) set_life(hero_life + 1);
}

static void show(uint8_t animation) {
    if (animation != pose) actor_play(PLAYER, pose = animation);
}

static void face(bool left) {
    if (left != faces_left) actor_face(PLAYER, left ? LEFT : RIGHT);
    faces_left = left;
}

void hero_enter_map(void) {
    actor_set(PLAYER, ACTOR_STEERED | ACTOR_HIDDEN, false);
    actor_set_group(PLAYER, GROUP_HERO);
    actor_set_gravity(PLAYER, GRAVITY, FASTEST_FALL);
    actor_face(PLAYER, RIGHT);
    actor_play(PLAYER, pose = ANIMATION_IDLE);
    faces_left = false;
    hero_x = actor_x(PLAYER);
    safe = hero_left_limit = 0;
}

void hero_hurt(void) {
    if (safe) return;
    safe = SAFE_TICKS;
    set_life(hero_life - 1);
    sound_play(SOUND_HURT);
    show(ANIMATION_HURT);
    actor_set_velocity(PLAYER, 0, -PIXELS(2));
}

static int8_t run(void) {
    if (key_held(KEY_RIGHT)) {
        face(false);
        return RUN_SPEED;
    }
    if (!key_held(KEY_LEFT)) return 0;
    face(true);
    return hero_x > hero_left_limit ? -RUN_SPEED : 0;
}

static int8_t jump(int8_t down) {
    if (actor_blocked(PLAYER) & BLOCKED_DOWN) {
        grace = GRACE_TICKS;
    } else if (grace) {
        --grace;
    }
    if (grace && key_pressed(JUMP_KEYS)) {
        grace = 0;
        sound_play(SOUND_JUMP);
        return -JUMP_SPEED;
    }
    /* Letting go cuts a jump short. */
    return down < -HOP_SPEED && !safe && !key_held(JUMP_KEYS) ? -HOP_SPEED : down;
}

static void fire(void) {
    if (reloading) --reloading;
    if (reloading || !key_held(KEY_SPACE)) return;
    reloading = RELOAD_TICKS;
    const Actor spark = shot_fire(SHEET_SPARK, hero_x + (faces_left ? -6 : 6), actor_y(PLAYER) - 5,
                                  faces_left ? -SPARK_SPEED : SPARK_SPEED, 0, SPARK_LIFE);
    if (spark != NO_ACTOR) actor_set_group(spark, GROUP_SPARKS);
    sound_play(SOUND_FIRE);
}

bool hero_has_just_fired(void) {
    return reloading > RELOAD_TICKS - 3;
}

void hero_tick(void) {
    hero_x = actor_x(PLAYER);
    if (safe) {
        --safe;
        if (safe > SAFE_TICKS - STUNNED_TICKS) return;
        actor_set(PLAYER, ACTOR_HIDDEN, safe & 2);
    }
    int8_t down = actor_velocity_y(PLAYER);
    if (actor_y(PLAYER) >= PIT_Y) {
        hero_hurt();
        down = -JUMP_SPEED;
    }
    const int8_t right = run();
    down = jump(down);
    actor_set_velocity(PLAYER, right, down);
    const uint8_t next = grace ? (right ? ANIMATION_RUN : ANIMATION_IDLE) : down < 0 ? ANIMATION_JUMP : ANIMATION_FALL;
    /* A new pose has to be sent to the VDP, so a spark waits for a quieter tick. */
    if (next != pose && reloading < 3) reloading = 3;
    show(next);
    fire();
}
