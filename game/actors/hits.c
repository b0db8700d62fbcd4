#include "hits.h"

#include "checks.h"

#define is_group(group) VALID((group) && (group) < HIT_GROUPS, "a group is 1 to 15, not %d", group)

HitRule hit_rules[MOST_HIT_RULES + 1];

void hits_start(void) {
    for (HitMember* member = hit_members; member != hit_members + HIT_MEMBERS + 1; ++member) member->group = 0;
    for (HitGroup* group = hit_groups; group != hit_groups + HIT_GROUPS; ++group) {
        group->first = NO_MEMBER;
        group->left = group->top = UINT8_MAX;
        group->right = group->bottom = 0;
    }
    hit_pairs_end = hits_shift_x = hits_shift_y = 0;
}

void hits_between(uint8_t group, uint8_t other) {
    if (!is_group(group) || !is_group(other)) return;
    HitRule* rule = hit_rules;
    for (; rule->group; ++rule)
        if ((rule->group == group && rule->other == other) || (rule->group == other && rule->other == group)) return;
    if (!VALID(rule != hit_rules + MOST_HIT_RULES, "there are %d pairs of groups already", MOST_HIT_RULES)) return;
    rule->group = group;
    rule->other = other;
}

/* What touches it across the seam is a map's size away, towards the nearer edge. */
static uint8_t shift_across_seam(int16_t place, uint16_t size) {
    return place < (int16_t)(size / 2) ? size : -size;
}

/* Among one member's pairs, which begin there. */
static void strike_repeats(uint8_t start) {
    uint8_t end = start;
    for (uint8_t at = start; at != hit_pairs_end; at += 2) {
        uint8_t before = start;
        while (before != end && hit_pairs[before + 1] != hit_pairs[at + 1]) before += 2;
        if (before != end) continue;
        hit_pairs[end + 1] = hit_pairs[at + 1];
        end += 2;
    }
    hit_pairs_end = end;
}

void hits_sift_round_seam(uint8_t first) {
    for (uint8_t link = first; link != NO_MEMBER; link = hit_members[link / 4 + 1].next) {
        const uint8_t start = hit_pairs_end;
        const uint8_t right = shift_across_seam(actor_x(link / 4), map_width),
                      down = shift_across_seam(actor_y(link / 4), map_height);
        for (uint8_t corner = 4; corner--;) {
            hits_shift_x = corner & 1 ? right : 0;
            hits_shift_y = corner & 2 ? down : 0;
            hits_sift(link);
            if (hit_pairs_end != start) strike_repeats(start);
        }
    }
}

void hits_report(void) {
    static uint8_t at;
    for (at = 0; at < hit_pairs_end; at += 2) {
        const Actor actor = hit_pairs[at], other = hit_pairs[at + 1];
        if (actor != NO_ACTOR && other != NO_ACTOR) game_hit(actor, other);
    }
    hit_pairs_end = 0;
}
