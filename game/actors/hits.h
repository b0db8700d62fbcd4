/* Tests groups of actors and shots against each other. The pairs are sifted by the low bytes of their places, and the
 * few that pass are tested exactly. */
#ifndef MSX2KIT_HITS_H
#define MSX2KIT_HITS_H

#include "shots.h"

#define HIT_GROUPS 16 /* 0 is none */
#define HIT_MEMBERS (WORLD_MOST_ACTORS + MOST_SHOTS)
#define NO_MEMBER 0xFF

/* A member is named by its offset in these two tables: four times one more than its number. */
typedef struct {
    const uint8_t* x; /* the low byte of its place; that of its y is two further on */
    uint8_t next;     /* one less than the next of its group, or NO_MEMBER */
    uint8_t group;
} HitMember;
extern HitMember hit_members[HIT_MEMBERS + 1];
extern HitBox hit_boxes[HIT_MEMBERS + 1]; /* from that place */

#define HIT_BIAS 0x80
typedef struct {
    uint8_t first;                    /* as HitMember.next */
    uint8_t left, right, top, bottom; /* no member's box has reached past these, less HIT_BIAS */
    uint8_t unused[3];
} HitGroup;
extern HitGroup hit_groups[HIT_GROUPS];

#define MOST_HIT_RULES 16
typedef struct {
    uint8_t group, other;
} HitRule;
extern HitRule hit_rules[MOST_HIT_RULES + 1]; /* a group of 0 ends them */

/* The pairs that game_hit has yet to hear of. hits_leave strikes a number from them. */
#define MOST_HITS 64
extern Actor hit_pairs[2 * MOST_HITS];
extern uint8_t hit_pairs_end;

/* hits_test calls these two. The first is for a rule's first group, on a map whose low bytes jump at its seam. */
void hits_sift_round_seam(uint8_t first);
void hits_report(void);

/* For the first of them: notes the pairs of one member that would pass if it were so much further right and down. */
void hits_sift(uint8_t link);
extern uint8_t hits_shift_x, hits_shift_y;

#endif
