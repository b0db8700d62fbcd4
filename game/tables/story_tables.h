/* The tables of a story: its code, its variables and what it adds to Tiled objects. */
#ifndef MSX2KIT_STORY_TABLES_H
#define MSX2KIT_STORY_TABLES_H

#include "save_tables.h"

#define STORY_MOST_BYTES 3072 /* of story_state */
#define STORY_MOST_VALUES 16  /* in a line and its options */
#define STORY_MOST_OPTIONS 32
#define STORY_MOST_ARGUMENTS 8

/* story_state holds words, then bits, then typed names, and last how often each line of a group has been seen. A
 * variable is the number of a word, or STORY_BIT plus that of a bit. The first words are strings, and the first of
 * those each own a name. A string is a Text, or STORY_NAME plus the number of a name. */
#define STORY_BIT 0x8000
#define STORY_NAME 0x8000
#define STORY_NO_VARIABLE 0xFFFF
#define STORY_NAME_LETTERS 8
#define STORY_NAME_SIZE (3 * STORY_NAME_LETTERS + 1)

/* In place of an Object. */
#define STORY_PLAYER 0xFFFE

/* An address is an offset in the code, and 0 is none. */
typedef struct {
    Far code;    /* it runs on across banks */
    Far initial; /* story_state, as far as it is saved */
    Far maps;    /* a StoryMap for each */
    Word nodes;  /* the address of an address for each */
    Word node_count;
    Word start;     /* the address of the node that follows the title */
    Word spellings; /* the address of those of strings that a name could equal: a Text and a C string each */
    Word name_count, string_count, word_count, bit_count;
    Word names_at, saved_size, size;   /* in story_state */
    Digest layout;                     /* differs if the saved bytes mean something else */
    uint8_t values[STORY_MOST_VALUES]; /* the numbers of {0}, {1} and so on */
    uint8_t groups;                    /* a bit for each group of commands that it uses */
    uint8_t has_lines, lays_tiles;
} StoryHeader;

typedef struct {
    Word node;   /* an address */
    Far objects; /* a StoryObject for each WorldObject */
} StoryMap;

#define STORY_SAME_TILE 0xFFFE
#define STORY_TEXT_PROPERTY 0x4000 /* in a property's number */

typedef struct {
    Word condition;  /* the address of code that gives whether it is there */
    Word open_tile;  /* or STORY_SAME_TILE */
    Word flag;       /* a variable */
    Word node;       /* an address */
    Word properties; /* the address of a list, as STORY_LOOK_UP has */
    Word variable;   /* a chest's item, or a door's key */
    Word amount, other_text;
    uint8_t sound;
    uint8_t width, height; /* of the cells whose tiles change with it */
} StoryObject;

/* The code works on a stack of 16-bit values. Operands are words, unless they are called bytes. */
enum {
    STORY_LOST, /* at address 0: where a jump to a string that names no node leads */
    STORY_PUSH, /* a value */
    STORY_GET,  /* a variable */
    STORY_SET,  /* the same */
    STORY_DROP,
    STORY_NOT,
    STORY_THIS,
    STORY_MAP,
    STORY_LOOK_UP,     /* a count, and so many keys with their values. Takes a key, and what to give if it is lacking */
    STORY_JUMP,        /* an address */
    STORY_JUMP_UNLESS, /* the same */
    STORY_ENTER,       /* the variable that counts this node's visits */
    STORY_GO,          /* leaves all nodes, for the address that it takes */
    STORY_DETOUR,      /* takes an address */
    STORY_RETURN,
    STORY_STOP,
    STORY_CANDIDATE, /* a line of a group: its place in story_state, a byte for its conditions, and its address */
    STORY_PICK,      /* goes to the best of them, if there is one */
    STORY_OPTION,    /* a Text, an address, and a byte for whether it is the one for a cancel */
    /* Two values become one. */
    STORY_ADD,
    STORY_SUBTRACT,
    STORY_MULTIPLY,
    STORY_DIVIDE,
    STORY_DIVIDE_DOWN,
    STORY_REMAINDER,
    STORY_EQUAL,
    STORY_LESS,
    STORY_GREATER,
    STORY_LEAST,
    STORY_MOST,
    STORY_RANDOM,
    STORY_SAME_STRING,
    /* These are for the interpreter's caller. Each has a byte that counts the values which it takes, and then: */
    STORY_LINE,    /* a Text, and a mask of the values that are strings */
    STORY_CHOOSE,  /* the same for the question, which may be NO_TEXT. With no option it is a line */
    STORY_COMMAND, /* a command. It gives a value */
    STORY_CALL,    /* the number of a C function. It gives a value */
    /* These are not in the code. */
    STORY_BUSY,
    STORY_END
};

/* Commands come in groups, which are linked apart. */
enum {
    STORY_QUERIES,
    STORY_SCENES,
    STORY_ACTORS,
    STORY_FOLLOWERS,
    STORY_PICTURES,
    STORY_SOUNDS,
    STORY_NAMES,
    STORY_SAVES
};
#define STORY_GROUP_OF(command) ((uint8_t)(command) >> 4)

/* With their arguments. A WHO or a PLACE is an Object or STORY_PLAYER. */
enum {
    QUERY_FLAG = STORY_QUERIES << 4, /* PLACE */
    QUERY_SET_FLAG,                  /* PLACE, a boolean */
    QUERY_PROPERTY,                  /* PLACE, a property, and what to give if it is lacking */
    QUERY_ACTOR,                     /* WHO */
    SCENE_WAIT = STORY_SCENES << 4,  /* ticks */
    SCENE_FADE_OUT,
    SCENE_FADE_IN,
    SCENE_SHAKE,
    SCENE_FLASH,
    SCENE_CLEAR,
    SCENE_MAP,
    SCENE_WARP,                        /* PLACE */
    ACT_WALK_BY = STORY_ACTORS << 4,   /* WHO, a direction, cells, and whether to go on meanwhile */
    ACT_WALK_TO,                       /* WHO, PLACE, and the same */
    ACT_FACE,                          /* WHO, a direction */
    ACT_FACE_TO,                       /* WHO, PLACE */
    ACT_PLACE,                         /* WHO, PLACE */
    ACT_HIDE,                          /* WHO */
    ACT_SHOW,                          /* WHO */
    ACT_ANIMATE,                       /* WHO, an animation */
    ACT_PAN,                           /* PLACE */
    ACT_TILE,                          /* a column, a row, a tile */
    ACT_TILE_AT,                       /* PLACE, a tile */
    PARTY_JOIN = STORY_FOLLOWERS << 4, /* a sheet */
    PARTY_LEAVE,
    ART_SHOW = STORY_PICTURES << 4, /* a picture */
    ART_DRAW,                       /* a picture, x, y */
    ART_ERASE,
    TUNE_PLAY = STORY_SOUNDS << 4, /* a song */
    TUNE_STOP,
    TUNE_JINGLE,                  /* a song */
    TUNE_SOUND,                   /* an effect */
    NAME_ASK = STORY_NAMES << 4,  /* a variable, a prompt, letters */
    SLOT_SAVE = STORY_SAVES << 4, /* a slot, as the next two */
    SLOT_LOAD,
    SLOT_IS_THERE
};

#endif
