#include "hits.h"

#include <string.h>

#include "checks.h"

#define MOST_RULES 16

#define is_group(group) VALID((group) && (group) < HIT_GROUPS, "a group is 1 to 15, not %d", group)

typedef struct {
    uint8_t group, other;
} Rule;

static HitBody body;
static Rule rules[MOST_RULES];
static uint8_t rule_count;
static const Rule* rule;
static uint8_t rules_first_pair;

void hits_start(void) {
    for (HitMember* member = hit_members; member != hit_members + HIT_MEMBERS + 1; ++member) member->group = 0;
    for (HitGroup* group = hit_groups; group != hit_groups + HIT_GROUPS; ++group)
        group->first = NO_MEMBER, group->left = INT8_MAX, group->right = INT8_MIN;
    hit_pairs_end = 0;
}

static void take_box(Actor actor) {
    static HitGroup* group;
    group = &hit_groups[hit_members[actor + 1].group];
    memcpy(&hit_boxes[actor + 1], &body.box, sizeof body.box);
    const int8_t right = (int8_t)(body.box.left + body.box.width);
    if (body.box.left < group->left) group->left = body.box.left;
    if (right > group->right) group->right = right;
}

static void describe_subject(void) {
    body.x = (const uint8_t*)&subject->x;
    memcpy(&body.box, &subject->box, sizeof body.box);
}

void hits_on_new_sheet(void) {
    describe_subject();
    take_box(subject->number);
}

void actor_set_group(Actor actor, uint8_t group) {
    static HitMember* member;
    if (group && !is_group(group)) return;
    if (actor >= WORLD_MOST_ACTORS) {
        if (!shots_describe(actor, &body)) return;
    } else {
        if (!actors_choose(actor)) return;
        describe_subject();
    }
    member = &hit_members[actor + 1];
    if (member->group == group) return;
    hits_leave(actor);
    if (!group) return;
    member->x = body.x;
    member->group = group;
    member->next = hit_groups[group].first;
    hit_groups[group].first = 4 * actor + 3;
    take_box(actor);
}

void hits_between(uint8_t group, uint8_t other) {
    if (!is_group(group) || !is_group(other)) return;
    for (const Rule* old = rules; old != rules + rule_count; ++old)
        if ((old->group == group && old->other == other) || (old->group == other && old->other == group)) return;
    if (!VALID(rule_count != MOST_RULES, "there are %d pairs of groups already", MOST_RULES)) return;
    rules[rule_count].group = group;
    rules[rule_count++].other = other;
}

/* Whether a span of `length` that starts so far after one of `other_length` overlaps it. */
static bool overlaps(int16_t apart, uint8_t length, uint8_t other_length, uint16_t size) {
    const uint8_t both = length + other_length - 1;
    apart += length - 1;
    if (map_wraps) {
        while (apart < 0) apart += size;
        while ((uint16_t)apart >= size) apart -= size;
    }
    return (uint16_t)apart < both;
}

static int16_t start_of(Actor actor, int16_t place, int8_t offset) {
    return place + offset + (actor >= WORLD_MOST_ACTORS ? SHOT_MIDDLE : 0);
}

void hits_consider(Actor actor, Actor other) {
    static const HitBox *box, *other_box;
    if (rule->group == rule->other && actor >= other) return;
    box = &hit_boxes[actor + 1], other_box = &hit_boxes[other + 1];
    if (!overlaps(start_of(actor, actor_x(actor), box->left) - start_of(other, actor_x(other), other_box->left),
                  box->width, other_box->width, map_width) ||
        !overlaps(start_of(actor, actor_y(actor), box->top) - start_of(other, actor_y(other), other_box->top),
                  box->height, other_box->height, map_height))
        return;
    for (uint8_t at = rules_first_pair; map_is_seamed && at != hit_pairs_end; at += 2)
        if (hit_pairs[at] == actor && hit_pairs[at + 1] == other) return;
    if (!VALID(hit_pairs_end != 2 * MOST_HITS, "more than %d pairs touch at once", MOST_HITS)) return;
    hit_pairs[hit_pairs_end++] = actor;
    hit_pairs[hit_pairs_end++] = other;
}

/* Low bytes jump at the seam. What touches it across that is a map's size away, towards the nearer edge. */
static uint8_t shift_across_seam(int16_t place, uint16_t size) {
    return place < (int16_t)(size / 2) ? size : -size;
}

static void sift_round_seam(void) {
    for (uint8_t link = hit_groups[rule->group].first; link != NO_MEMBER;) {
        const uint8_t member = link + 1;
        const Actor actor = link / 4;
        const uint8_t right = shift_across_seam(actor_x(actor), map_width),
                      down = shift_across_seam(actor_y(actor), map_height);
        for (uint8_t corner = 4; corner--;) {
            hits_shift_x = corner & 1 ? right : 0;
            hits_shift_y = corner & 2 ? down : 0;
            hits_sift(member);
        }
        link = hit_members[actor + 1].next;
    }
}

void hits_test(void) {
    static uint8_t gathered, left;
    gathered = hit_pairs_end = 0;
    for (rule = rules, left = rule_count; left; --left, ++rule) {
        if (hit_groups[rule->group].first == NO_MEMBER || hit_groups[rule->other].first == NO_MEMBER) continue;
        if (gathered != rule->other) hits_gather(gathered = rule->other);
        if (map_is_seamed) {
            rules_first_pair = hit_pairs_end;
            sift_round_seam();
        } else {
            hits_sift_group(rule->group);
        }
    }
    for (left = 0; left < hit_pairs_end; left += 2) {
        const Actor actor = hit_pairs[left], other = hit_pairs[left + 1];
        if (actor != NO_ACTOR && other != NO_ACTOR) game_hit(actor, other);
    }
    hit_pairs_end = 0;
}
