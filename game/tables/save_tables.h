/* What tells a game's saves from those of other games and builds. Only a game whose code saves has these tables. */
#ifndef MSX2KIT_SAVE_TABLES_H
#define MSX2KIT_SAVE_TABLES_H

#include "tables.h"

/* XXH32 with seed 0, lowest byte first. */
typedef struct {
    uint8_t bytes[4];
} Digest;

typedef struct {
    Digest game; /* of its name */
    Digest code;
    Word version;
    uint8_t trusts_version; /* else `code` and the maps' layouts must be the same too */
    Far maps;               /* a SaveMap for each */
    Far sheets;             /* the Digest of each one's name */
} SaveHeader;

typedef struct {
    Digest name, layout;
} SaveMapKey;

typedef struct {
    SaveMapKey key;
    uint8_t last_column, last_row;
} SaveMap;

#endif
