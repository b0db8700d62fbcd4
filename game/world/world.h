/* The default loop, and the state that its parts share. */
#ifndef MSX2KIT_WORLD_H
#define MSX2KIT_WORLD_H

#include "actors.h"
#include "directory.h"
#include "screen.h"
#include "story_hooks.h"

extern WorldMap world_map;
extern uint8_t world_map_number; /* or NO_MAP */

/* loop.c: runs the default loop for ever. */
void loop_run(void);

/* player.c. Hooks for a tick on the map: with the keys, which move the player and set off objects, or without. */
void world_play(void);
void world_advance(void);
/* free_walk.s: slides the player, who is the subject, along each axis, and turns it. Opposite keys cancel. */
void player_walk_freely(void);

/* title.c. A hook, which returns once the player has asked to go on. */
void title_play(void);
/* opening.c. A hook, which gives game_after_title a screen. */
void opening_play(void);

/* maps.c */
void maps_load_first(void); /* a hook */
/* The two halves of map_load. The map must exist. */
void maps_enter(uint8_t map, uint8_t column, uint8_t row);
void maps_show(void);
/* Gives an object of the current map its actor, if it is a character. */
void maps_add_character(uint8_t number);
/* Reads an object of any map, or returns false if the game has named none. */
bool maps_read_object(Object object, WorldObject* into);
void maps_warp(uint8_t map, uint8_t column, uint8_t row, Object cause);

/* objects.c */
void objects_step_on(uint8_t column, uint8_t row);
void objects_act_in_front(void);
void objects_wander(void);

#endif
