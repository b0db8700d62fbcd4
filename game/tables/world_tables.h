/* The tables of a game above its maps: the player, characters' sheets, Tiled objects and pictures. */
#ifndef MSX2KIT_WORLD_TABLES_H
#define MSX2KIT_WORLD_TABLES_H

#include "tables.h"

#define WORLD_MOST_ACTORS 24 /* the player among them */
#define WORLD_NONE 0xFF      /* in place of the number of a map, a sheet or an object */
#define WORLD_NO_STRING 0xFFFF
#define WORLD_NO_OBJECT 0xFFFF

#define MOVEMENT_JUMP 0
#define MOVEMENT_GRID 1
#define MOVEMENT_FREE 2

typedef struct {
    uint8_t movement, speed, collides, has_code, has_large_sheets;
    uint8_t map_count, sheet_count, picture_count, data_count;
    Word string_count;
    Far maps;     /* a WorldMap for each */
    Far pictures; /* a WorldPicture for each: picture_tables.h */
    Far text;     /* a TextHeader, if the game has any use for one */
    Far data;     /* a DataEntry for each data file */
    Far saves;    /* a SaveHeader, if the game's code saves */
    uint8_t bar_field_count;
    Far bar_fields; /* a BarField for each */
    Far bar_looks;  /* a BarLook for each map, if there is a status bar */
} WorldHeader;

/* Only a game with a story reads past the header. */
typedef struct {
    WorldHeader header;
    Far story; /* a StoryHeader, or none */
} WorldTable;

/* A file of more than a bank starts one, and runs on. */
typedef struct {
    Far start;
    Word size;
} DataEntry;

typedef struct {
    Far map; /* a MapHeader */
    uint8_t start_column, start_row;
    Far sheets; /* a SpriteSheet for each of the game's, in this map's colours; the player's is the first */
    uint8_t object_count;
    Far objects; /* a WorldObject for each */
    Far zones;   /* a Word for each row of the map: the offset from here of its Zones. None if no row has any */
} WorldMap;

#define SHEET_MOST_PARTS 4
#define SHEET_MOST_SHARED 32
#define PART_IS_ABOVE 1

/* 16x16 pixels of every frame of a sheet. */
typedef struct {
    Far frames; /* a SheetFrame for each: the walk, direction by direction, and then those of animations */
    uint8_t layers;
    uint8_t most_sprites; /* with spares */
    int8_t place;         /* pixels right of the actor's cell, plus PART_IS_ABOVE if it is above that */
} SheetPart;

typedef struct {
    uint8_t frames; /* a direction */
    uint8_t stride; /* 0 if it looks the same from all sides */
    uint8_t ticks;
    uint8_t first_moving; /* the frame that follows the last: 1 if frame 0 is only for standing */
    uint8_t first_ticks;  /* from standing until the frame turns */
} SheetWalk;

/* From the corner of the actor's cell. */
typedef struct {
    int8_t left;
    uint8_t width;
    int8_t top;
    uint8_t height;
} HitBox;

typedef struct {
    SheetPart part; /* the first */
    SheetWalk walk;
    HitBox box;
    uint8_t part_count; /* 0 if it cannot appear on this map */
    uint8_t patterns;   /* of all its usual images; 0 if they are more than SHEET_MOST_SHARED */
    Far parts;          /* all its SheetParts, unless there is one and it fills the cell */
    Far animations;     /* its SheetAnimations, if it has any; WORLD_NONE ends them */
} SpriteSheet;

typedef struct {
    uint8_t name; /* an ANIMATION_ constant */
    Far poses[4]; /* a PoseList for each direction */
} SheetAnimation;

/* Followed by so many SheetPoses. */
typedef struct {
    uint8_t count, loops;
} PoseList;

typedef struct {
    uint8_t frame, ticks;
} SheetPose;

/* A sprite whose Y is SPRITES_END hides itself and all after it, so each frame has a second image for that line. */
typedef struct {
    uint8_t pattern;    /* four times the place of the usual image among the sheet's patterns */
    uint8_t colors;     /* the first frame whose usual image has the same */
    Far usual, shifted; /* SpriteImages */
} SheetFrame;

#define SPRITES_END 216
#define SPRITE_SPARE_Y (SPRITES_END + 15)
#define SPRITE_MOST_LAYERS 5
#define SPRITE_PATTERN_SIZE 32
#define SPRITE_COLORS_SIZE 16
#define SPRITE_EARLY_CLOCK 0x80 /* EC, in a colour: draws the row 32 pixels to the left */

/* Followed by the patterns of its layers and spares, then their colours, then their colours with EC set. */
typedef struct {
    uint8_t layers;
    uint8_t spares; /* 0, or as many as the layers: at SPRITE_SPARE_Y, for the row that shifting pushed out */
    uint8_t lift;   /* added to the layers' Y, modulo 256 */
} SpriteImage;

#define WORLD_SPOT 0
#define WORLD_WARP 1
#define WORLD_CHARACTER 2
#define WORLD_SIGN 3
#define WORLD_EVENT 4
#define WORLD_CHEST 5
#define WORLD_DOOR 6

typedef struct {
    uint8_t kind;
    uint8_t column, row;
    Word text;
    uint8_t sheet, wanders;            /* of a character */
    uint8_t to_map, to_column, to_row; /* of a warp */
} WorldObject;

/* The cells that a warp, a sign or an event takes in one row. A lone WORLD_NONE ends the row's list. */
typedef struct {
    uint8_t object;
    uint8_t first_column, last_column;
} Zone;

#endif
