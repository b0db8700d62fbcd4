/* The owl. It hovers at one side of its hall and throws shards, and then crosses to the other side, dropping more. */
#include "game.h"

#define MOST_LIFE 14 /* the `most` of its gauge */
#define TICKS_A_BEAT 16
#define FLASH_TICKS 11

enum { NOTHING, THROW, DROP };

typedef struct {
    int8_t inwards, down; /* a velocity: at 16 it goes a cell in a beat */
    uint8_t attack;
} Beat;

/* It ends as high as it began, eleven cells across. */
static const Beat dance[] = {
    {0, 16, NOTHING},   {0, 24, NOTHING}, {0, 16, THROW},   {0, 8, NOTHING}, {0, -8, NOTHING}, {0, -16, NOTHING},
    {0, -8, THROW},     {0, 8, NOTHING},  {0, 16, NOTHING}, {0, 8, NOTHING}, {0, -16, THROW},  {8, -32, NOTHING},
    {24, -24, NOTHING}, {32, -8, DROP},   {32, 0, NOTHING}, {32, 0, DROP},   {32, 8, NOTHING}, {16, 8, DROP},
};
#define BEATS (sizeof dance / sizeof dance[0])

Actor owl;
uint8_t owl_life;

static uint8_t beat, ticks_left, flashing;
static bool is_at_left;

void owl_wake(void) {
    actor_set_velocity(PLAYER, 0, 0);
    hero_left_limit = CELL * object_column(OBJECT_KEEP_HALL);
    camera_pan_to(hero_left_limit, 0);
    music_stop();
    game_wait(40);
    owl = actor_create(SHEET_OWL, object_column(OBJECT_KEEP_PERCH), 0);
    game_wait(4);
    music_play(MUSIC_OWL);
    for (owl_life = 0; owl_life != MOST_LIFE; game_wait(3)) bar_set(BAR_OWL, ++owl_life);
    actor_play(owl, ANIMATION_IDLE);
    actor_set_velocity(owl, 0, PIXELS(1));
    ticks_left = CELL * object_row(OBJECT_KEEP_PERCH);
    beat = flashing = 0;
    is_at_left = false;
    actor_set_group(owl, GROUP_ENEMIES);
}

static void start_beat(const Beat* next) {
    const int16_t x = actor_x(owl), y = actor_y(owl);
    actor_set_velocity(owl, is_at_left ? next->inwards : -next->inwards, next->down);
    if (next->attack == THROW)
        enemy_fire(SHEET_SHARD, x, y, hero_x < x ? -PIXELS(2) : PIXELS(2), (actor_y(PLAYER) - y) / 3);
    if (next->attack == DROP) enemy_fire(SHEET_SHARD, x, y + CELL / 2, 0, PIXELS(2));
}

/* Each of these takes long, so each has a tick of its own. */
static void flash(void) {
    --flashing;
    if (flashing == FLASH_TICKS - 2) actor_play(owl, ANIMATION_HURT);
    if (flashing == FLASH_TICKS / 2) bar_set(BAR_OWL, owl_life);
    if (!flashing) actor_play(owl, ANIMATION_IDLE);
}

void owl_tick(void) {
    if (flashing && !hero_has_just_fired()) flash();
    if (ticks_left--) return;
    ticks_left = TICKS_A_BEAT - 1;
    if (beat == BEATS) {
        beat = 0;
        is_at_left = !is_at_left;
    }
    start_beat(&dance[beat++]);
}

void owl_shot(void) {
    if (flashing || !owl_life) return;
    flashing = FLASH_TICKS;
    --owl_life;
    sound_play(SOUND_HIT);
}

void owl_fall(void) {
    actor_set_group(owl, GROUP_NONE);
    actor_set_velocity(owl, 0, PIXELS(1) / 4);
    game_wait(4);
    actor_play(owl, ANIMATION_HURT);
    game_wait(4);
    bar_set(BAR_OWL, 0);
    game_wait(8);
    for (uint8_t burst = 0; burst != 12; ++burst) {
        puff_at(actor_x(owl) + random_below(32) - 16, actor_y(owl) - random_below(24));
        sound_play(SOUND_BURST);
        actor_set(owl, ACTOR_HIDDEN, burst & 1);
        game_wait(8);
    }
    game_wait(30);
}
