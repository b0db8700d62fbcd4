/* The twin of poses.s. */
#include "animations.h"

static uint8_t show(ActorState* actor) {
    const PoseList* list = (const PoseList*)hw_reach(&actor->poses);
    if (actor->frame >= list->count) actor->frame = list->count - 1;
    const SheetPose* pose = (const SheetPose*)(list + 1) + actor->frame;
    actor->figure.frame = pose->frame;
    return pose->ticks;
}

uint8_t animations_show(void) {
    return show(subject);
}

void animations_next(ActorState* actor) {
    const PoseList* list = (const PoseList*)hw_reach(&actor->poses);
    if (actor->frame + 1 == list->count && !list->loops) {
        actor->gait &= GAIT_DRIFTING;
        return;
    }
    actor->frame = (actor->frame + 1) % list->count;
    actor->timer = show(actor);
}
