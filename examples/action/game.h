/* What the parts of the game know of each other. */
#ifndef GAME_H
#define GAME_H

#include "assets.h"
#include "msx2kit.h"

/* Velocities are in sixteenths of a pixel a tick. */
#define PIXELS(count) ((count)*16)
#define GRAVITY 3
#define FASTEST_FALL PIXELS(4)

#define CELL 16
#define VIEW_WIDTH 240
#define PIT_Y (11 * CELL) /* the lowest row of both maps is water or lava */

enum { GROUP_NONE, GROUP_HERO, GROUP_SPARKS, GROUP_ENEMIES, GROUP_ENEMY_SHOTS, GROUP_PICKUPS };

/* main.c */
void score_add(uint16_t points);

/* hero.c */
extern uint8_t hero_life;
extern int16_t hero_x, hero_left_limit;
void hero_revive(void);
void hero_enter_map(void);
void hero_tick(void);
void hero_hurt(void);
void hero_heal(void);
bool hero_has_just_fired(void);

/* things.c: the enemies and the pickups that the maps hold. */
void things_enter_map(void);
void things_tick(void);
void thing_touched(Actor actor);
void thing_shot(Actor actor);
void enemy_fire(uint8_t sheet, int16_t x, int16_t y, int16_t right, int16_t down);
void puff_at(int16_t x, int16_t y);

/* owl.c */
extern Actor owl; /* NO_ACTOR until the fight */
extern uint8_t owl_life;
void owl_wake(void);
void owl_tick(void);
void owl_shot(void);
void owl_fall(void);

#endif
