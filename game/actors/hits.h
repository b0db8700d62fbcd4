/* Tests groups of actors and shots against each other. hit_loops.s sifts the pairs by the low bytes of their places,
 * and hits.c decides about the few that pass. */
#ifndef MSX2KIT_HITS_H
#define MSX2KIT_HITS_H

#include "shots.h"

#define HIT_GROUPS 16 /* 0 is none */
#define HIT_MEMBERS (WORLD_MOST_ACTORS + MOST_SHOTS)
#define NO_MEMBER 0xFF

/* A member is named by its offset in these two tables: four times one more than its number. */
typedef struct {
    const uint8_t* x; /* as in a HitBody */
    uint8_t next;     /* one less than the next of its group, or NO_MEMBER */
    uint8_t group;
} HitMember;
extern HitMember hit_members[HIT_MEMBERS + 1];
extern HitBox hit_boxes[HIT_MEMBERS + 1]; /* from that place */

typedef struct {
    uint8_t first;      /* as HitMember.next */
    int8_t left, right; /* no member's box has reached past these */
    uint8_t unused;
} HitGroup;
extern HitGroup hit_groups[HIT_GROUPS];

/* Notes where the members of a group are. */
void hits_gather(uint8_t group);
/* Passes those of them that a member may touch to hits_consider, as if it were so much further right and down. */
void hits_sift(uint8_t member);
extern uint8_t hits_shift_x, hits_shift_y;
/* The same for each of a group. */
void hits_sift_group(uint8_t group);
void hits_consider(Actor actor, Actor other);

/* The pairs that game_hit has yet to hear of. hits_leave strikes a number from them. */
#define MOST_HITS 64
extern Actor hit_pairs[2 * MOST_HITS];
extern uint8_t hit_pairs_end;

#endif
