/* The twin of hit_groups.s. */
#include "checks.h"
#include "hits.h"

static void widen(uint8_t* start, uint8_t* end, int8_t offset, uint8_t length) {
    if (HIT_BIAS + offset < *start) *start = HIT_BIAS + offset;
    if (HIT_BIAS + offset + length > *end) *end = HIT_BIAS + offset + length;
}

static void take_box(Actor actor, HitBox box) {
    HitGroup* group = &hit_groups[hit_members[actor + 1].group];
    hit_boxes[actor + 1] = box;
    widen(&group->left, &group->right, box.left, box.width);
    widen(&group->top, &group->bottom, box.top, box.height);
}

void hits_on_new_sheet(void) {
    take_box(subject->number, subject->box);
}

void actor_set_group(Actor actor, uint8_t group) {
    const bool is_shot = actor >= WORLD_MOST_ACTORS;
    if (!VALID(group < HIT_GROUPS, "a group is 1 to 15, not %d", group) ||
        !(is_shot ? shots_has : actors_choose)(actor))
        return;
    HitMember* member = &hit_members[actor + 1];
    if (member->group == group) return;
    hits_leave(actor);
    if (!group) return;
    *member = (HitMember){is_shot ? &shots[actor - WORLD_MOST_ACTORS].x : (const uint8_t*)&subject->x,
                          hit_groups[group].first, group};
    hit_groups[group].first = 4 * actor + 3;
    take_box(actor, is_shot ? shot_looks[actor - WORLD_MOST_ACTORS].box : subject->box);
}

void hits_leave(Actor actor) {
    for (int at = 0; at < hit_pairs_end; ++at)
        if (hit_pairs[at] == actor) hit_pairs[at] = NO_ACTOR;
    HitMember* member = &hit_members[actor + 1];
    if (!member->group) return;
    uint8_t* link = &hit_groups[member->group].first;
    while (*link / 4 != actor) link = &hit_members[*link / 4 + 1].next;
    *link = member->next;
    member->group = 0;
}
