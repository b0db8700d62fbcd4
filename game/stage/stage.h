/* Actors on the plain screen. They share only their sheets with the map's, which stay as they are meanwhile. */
#ifndef MSX2KIT_STAGE_H
#define MSX2KIT_STAGE_H

#include "msx2kit.h"
#include "world_tables.h"

#define STAGE_MOST_ACTORS 12
#define STAGE_SPRITES 32

typedef struct {
    uint8_t part_count; /* 0 if it is not in use */
    bool is_hidden;
    int16_t x, y;
    uint8_t image; /* the frame of its sheet that shows */
    uint8_t first_sprite, sprite_count;
    Far parts, animations;
    SheetWalk walk;

    int16_t goal_x, goal_y;
    uint8_t speed; /* 0 unless it glides */
    uint8_t facing;
    uint8_t gait;      /* as for screen_actor_animate, or one of stage.c's */
    uint8_t animation; /* with those */
    uint8_t frame;     /* within its row, or its animation */
    uint8_t timer;
} StageActor;
extern StageActor stage_actors[STAGE_MOST_ACTORS];

/* stage_sprites.c */
/* Call when first_sprite has changed. */
void stage_forget_images(void);
/* Writes the set of sprite tables that is not shown; then, in the blank, shows it. */
void stage_send_sprites(void);
void stage_show_sprites(void);

#endif
