/* The twin of hit_loops.s. */
#include "hits.h"

HitMember hit_members[HIT_MEMBERS + 1];
HitBox hit_boxes[HIT_MEMBERS + 1];
HitGroup hit_groups[HIT_GROUPS];
Actor hit_pairs[2 * MOST_HITS];
uint8_t hit_pairs_end, hits_shift_x, hits_shift_y;

static uint8_t gathered;

/* Its index in hit_members. */
static int linked(uint8_t link) {
    return (link + 1) / 4;
}

void hits_gather(uint8_t group) {
    gathered = group;
}

static bool may_overlap(int apart, int length, int other_length) {
    return (uint8_t)(apart + length - 1) < length + other_length - 1;
}

void hits_sift(uint8_t member) {
    const int one = member / 4;
    for (uint8_t link = hit_groups[gathered].first; link != NO_MEMBER; link = hit_members[linked(link)].next) {
        const int other = linked(link);
        const uint8_t *place = hit_members[one].x, *other_place = hit_members[other].x;
        const HitBox *box = &hit_boxes[one], *other_box = &hit_boxes[other];
        const int across = place[0] + hits_shift_x + box->left - other_place[0] - other_box->left;
        const int down = place[2] + hits_shift_y + box->top - other_place[2] - other_box->top;
        if (one != other && may_overlap(across, box->width, other_box->width) &&
            may_overlap(down, box->height, other_box->height))
            hits_consider(one - 1, other - 1);
    }
}

void hits_sift_group(uint8_t group) {
    for (uint8_t link = hit_groups[group].first; link != NO_MEMBER; link = hit_members[linked(link)].next)
        hits_sift(link + 1);
}

void hits_leave(Actor actor) {
    for (int at = 0; at < hit_pairs_end; ++at)
        if (hit_pairs[at] == actor) hit_pairs[at] = NO_ACTOR;
    HitMember* member = &hit_members[actor + 1];
    if (!member->group) return;
    uint8_t* link = &hit_groups[member->group].first;
    while (linked(*link) != actor + 1) link = &hit_members[linked(*link)].next;
    *link = member->next;
    member->group = 0;
}
