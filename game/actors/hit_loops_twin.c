/* The twin of hit_loops.s. It sifts by each pair's own boxes, so a test of both shows a window that is too narrow. */
#include "checks.h"
#include "hits.h"

HitMember hit_members[HIT_MEMBERS + 1];
HitBox hit_boxes[HIT_MEMBERS + 1];
HitGroup hit_groups[HIT_GROUPS];
Actor hit_pairs[2 * MOST_HITS];
uint8_t hit_pairs_end, hits_shift_x, hits_shift_y;

static const HitRule* rule;

static uint8_t next_of(uint8_t link) {
    return hit_members[link / 4 + 1].next;
}

/* Whether a span of `length` that starts so far after one of `other_length` overlaps it. */
static bool overlaps(int apart, int length, int other_length, uint8_t shift, int size) {
    const int end = apart + length - 1, both = length + other_length - 1;
    return (uint8_t)(end + shift) < both && (uint16_t)(map_wraps ? (end % size + size) % size : end) < both;
}

static bool touch(Actor actor, Actor other) {
    const HitBox *box = &hit_boxes[actor + 1], *other_box = &hit_boxes[other + 1];
    const int middles = SHOT_MIDDLE * ((actor >= WORLD_MOST_ACTORS) - (other >= WORLD_MOST_ACTORS));
    return overlaps(actor_x(actor) + box->left - actor_x(other) - other_box->left + middles, box->width,
                    other_box->width, hits_shift_x, map_width) &&
           overlaps(actor_y(actor) + box->top - actor_y(other) - other_box->top + middles, box->height,
                    other_box->height, hits_shift_y, map_height);
}

void hits_sift(uint8_t link) {
    for (uint8_t other = hit_groups[rule->other].first; other != NO_MEMBER; other = next_of(other)) {
        if ((rule->group == rule->other && link >= other) || !touch(link / 4, other / 4) ||
            !VALID(hit_pairs_end != 2 * MOST_HITS, "more than %d pairs touch at once", MOST_HITS))
            continue;
        hit_pairs[hit_pairs_end++] = link / 4;
        hit_pairs[hit_pairs_end++] = other / 4;
    }
}

void hits_test(void) {
    hit_pairs_end = 0;
    for (rule = hit_rules; rule->group; ++rule) {
        if (map_is_seamed) {
            hits_sift_round_seam(hit_groups[rule->group].first);
        } else {
            for (uint8_t link = hit_groups[rule->group].first; link != NO_MEMBER; link = next_of(link)) hits_sift(link);
        }
    }
    hits_report();
}
