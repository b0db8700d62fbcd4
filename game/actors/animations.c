/* Named animations. */
#include <stddef.h>
#include <string.h>

#include "animations.h"
#include "checks.h"

/* Sets the subject's poses, or returns false if its sheet has no such animation. */
static bool find_poses(uint8_t animation) {
    static Far table;
    memcpy(&table, &actors_find_sheet(subject->sheet)->animations, sizeof table);
    if (!table.bank) return false;
    const SheetAnimation* entry = (const SheetAnimation*)hw_reach(&table);
    for (; entry->name != animation; ++entry)
        if (entry->name == WORLD_NONE) return false;
    memcpy(&subject->poses, &entry->poses[subject->facing], sizeof(Far));
    return true;
}

void animations_turn(void) {
    find_poses(subject->animation);
    animations_show();
}

void actor_play(Actor actor, uint8_t animation) {
    if (!actors_choose(actor) || (subject->animation == animation && subject->gait >= GAIT_PLAYS) ||
        !VALID(animation != NO_ANIMATION && find_poses(animation), "the actor's sheet has no animation %d", animation))
        return;
    subject->animation = animation;
    subject->gait |= GAIT_PLAYS;
    subject->frame = 0;
    subject->timer = animations_show();
}

bool actor_is_playing(Actor actor) {
    return actors_choose(actor) && subject->gait >= GAIT_PLAYS;
}
