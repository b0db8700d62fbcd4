/* The story as part of a game. */
#ifndef MSX2KIT_STORY_H
#define MSX2KIT_STORY_H

#include "checks.h"
#include "story_machine.h"
#include "world.h"

#define STORY_FADE_FRAMES 2 /* a step */
#define STORY_TICKS_TO_SHOW_CHANGES 4

/* ---- story_play.c ---- */

/* Runs the code at an address to its end, for an object or WORLD_NO_OBJECT. */
void story_play(uint16_t address, Object object);
/* The same for a condition. */
bool story_test(uint16_t address, Object object);

/* What the run has done to the screen, and must undo. */
extern uint8_t story_staging;
#define STORY_LEFT_MAP 0x01
#define STORY_FADED 0x02
#define STORY_PANNED 0x04

/* The current map's node, until it has run. */
extern uint16_t story_due;

/* ---- story_lines.c: hooks. The window stays open from one line to the next. ---- */

void story_say(void);
Choice story_ask(void);
void story_close_window(void);

/* ---- story_objects.c ---- */

extern StoryObject story_object;
/* Fills that, or returns false. */
bool story_read_object(Object object);
int16_t story_query(uint8_t command);
/* Makes the current map's objects come, go, open and shut as their conditions and flags say. True if any did. */
bool story_refresh(void);
/* Call when the changed cells have been replaced. */
void story_forget_tiles(void);

/* story_tiles.c, a hook. A cell has its row in the high byte. STORY_SAME_TILE puts back the map's own. */
void story_lay_tile(uint16_t cell, uint16_t tile);

/* ---- Hooks, one for each group of commands. The arguments are story_now.values. ---- */

int16_t story_scene_command(uint8_t command);
int16_t story_actor_command(uint8_t command);
int16_t story_follower_command(uint8_t command);
int16_t story_picture_command(uint8_t command);
int16_t story_sound_command(uint8_t command);
int16_t story_name_command(uint8_t command);
int16_t story_save_command(uint8_t command);
#define story_argument(number) (story_now.values[number])

/* story_actors.c: hooks. They wait for walks that are under way, and for the camera to be back with the player. */
void story_finish_walks(void);
void story_pan_back(void);

/* msx2kit writes this for a game whose story calls its C. */
int16_t story_call(uint16_t function, const int16_t* arguments);

#endif
