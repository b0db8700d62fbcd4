/* Everything that moves over the map. */
#ifndef MSX2KIT_ACTORS_H
#define MSX2KIT_ACTORS_H

#include "msx2kit.h"
#include "sprites.h"

/* Flags, beside the traits of msx2kit.h. */
#define ACTOR_TRAITS 0x1F
#define ACTOR_MOVED 0x20  /* since the last actors_advance */
#define ACTOR_DRIFTS 0x40 /* it has a velocity, or gravity */
#define ACTOR_USED 0x80

/* How an actor's frames turn. From GAIT_RUNS on they do in every tick. */
#define GAIT_HOLDS 0
#define GAIT_WALKS 2
#define GAIT_CYCLES 4
#define GAIT_PLAYS 6
#define GAIT_DRIFTING 1 /* added while its velocity counts as walking */
#define GAIT_RUNS (GAIT_WALKS + GAIT_DRIFTING)

#define NO_ANIMATION 0xFF
#define MOST_FOLLOWERS 4

/* A velocity along one axis. Fractions count 256ths of a pixel. */
typedef struct {
    uint8_t fraction;
    uint8_t carried; /* the fraction of the place */
    int8_t whole;
    uint8_t window; /* motion.h */
} Drift;

/* The loops walk through it in order, and the preview reads it from a cartridge's RAM: so no pointer, and no padding.
 */
typedef struct {
    union {
        Figure figure; /* not in figure_list if it has parts */
        struct {
            uint16_t x, y;
        };
    };
    uint8_t flags;
    uint8_t pixels_left; /* of a step */
    Drift across;
    uint8_t pull; /* gravity, as a fraction; with the flags of motion.h */
    Drift down;
    uint8_t fastest_whole;
    uint8_t gait, timer; /* the frame turns when that runs out */
    uint8_t fastest_fraction, blocked;

    uint8_t facing, speed;
    uint8_t frame;           /* within the row that it faces, or the animation that it plays */
    uint8_t first_frame;     /* of that row */
    uint16_t goal_x, goal_y; /* where its step ends */
    SheetWalk walk;
    HitBox box;
    uint8_t sheet;
    uint8_t figure_count;
    bool has_parts;
    uint8_t animation; /* that it plays or has played to its end; or NO_ANIMATION */
    Far poses;         /* its PoseList */
    uint8_t number;
    uint8_t object; /* of this map, or WORLD_NONE */
    uint8_t home_column, home_row;
    uint8_t fixed_x, fixed_y; /* its place in the view, with FIGURE_FIXED */
    uint8_t lag; /* added to one frame of a walk with a velocity, so that a crowd does not turn them all in one tick */
    uint8_t unused;
} ActorState;

extern ActorState actor_states[WORLD_MOST_ACTORS];
#define player (actor_states[PLAYER])
extern ActorState* actor_list[WORLD_MOST_ACTORS + 1]; /* those in use; a null ends it */
extern uint8_t actor_total;
extern uint8_t actors_solid;   /* how many of them are, besides the player */
extern bool actors_may_wander; /* one has been told to on this map */
extern uint8_t actors_ever;    /* one past the highest number that has been used on this map */

/* Removes them all, for a map with these SpriteSheets. */
void actors_start(const Far* of_map);
/* Makes an actor, the subject, on a cell of the map, even if its sheet shows nothing there. NO_ACTOR if all are in use.
 */
Actor actors_add(uint8_t sheet, uint8_t column, uint8_t row);
/* Switches to its bank. Null if the game has named no sheet that can appear on this map. */
const SpriteSheet* actors_check_sheet(uint8_t sheet);
const SpriteSheet* actors_find_sheet(uint8_t sheet);
/* A hook: the game has put the player somewhere. */
void actors_on_player_placed(void);

/* Takes every step under way and every velocity one tick further, and turns the frames. */
void actors_advance(void);
extern bool actors_have_advanced; /* since shots last moved */

/* The calls below are about this actor. */
extern ActorState* subject;

/* Makes the subject the actor that the game has named, or returns false if the number names none. */
bool actors_choose(Actor actor);
/* Its figure_count figures. */
Figure* actors_figures(void);
/* Gives it figures for its sheet, and takes them away. */
void actors_put_on(void);
void actors_take_off(void);
void actors_share(uint8_t shared);
/* Sets those that msx2kit.h names. */
void actors_set_traits(uint8_t traits);
void actors_turn(uint8_t direction);
/* Call when its frame or its facing has changed. */
void actors_show_frame(void);
/* Turns, and starts a step unless the way is blocked. No step may be under way. */
bool actors_start_step(uint8_t direction);
/* Moves 1 to 16 pixels at once. False if the way is blocked. */
bool actors_slide(uint8_t direction, uint8_t pixels);

/* Where a 16x16 box is being tried. */
extern int16_t probe_x, probe_y;
/* Puts the probe so many pixels from the subject. False if that is off the map. */
bool actors_probe(uint8_t direction, uint8_t pixels);
/* The same, but also false if a tile or an actor stops the subject there. */
bool actors_way_is_open(uint8_t direction, uint8_t pixels);
bool actors_probe_meets_actor(void);
bool actors_probe_touches(uint16_t x, uint16_t y);
/* A solid actor, not the subject, that the probe touches or that is on its way there; or null. */
ActorState* actors_find_at_probe(void);
/* The same for the cell that the subject faces. */
ActorState* actors_find_in_front(void);

/* Hooks for what a game may lack. */
void animations_turn(void);              /* the subject, which has an animation, faces another way */
void animations_next(ActorState* actor); /* its timer has run out. In assembly it takes IY */
void followers_enter(void);              /* a map has been loaded */
void followers_gather(void);
void followers_forget(Actor actor);
uint8_t followers_list(uint8_t* sheets); /* returns how many */
/* A map must be loaded next. */
void followers_replace(uint8_t count, const uint8_t* sheets);
void hits_start(void);
void hits_leave(Actor actor);
void hits_on_new_sheet(void); /* of the subject */
void hits_test(void);
void shots_start(void);
void shots_remove(Actor shot);
uint8_t shots_sheet(Actor fired); /* one more than it, or 0 */
int16_t shots_x(Actor shot);
int16_t shots_y(Actor shot);

#endif
