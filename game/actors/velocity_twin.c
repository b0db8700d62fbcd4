/* The twin of velocity.s. */
#include "motion.h"

static int sixteenths(const Drift* drift) {
    return drift->whole * 16 + drift->fraction / 16;
}

static void set_drift(Drift* drift, int velocity) {
    const int limited = velocity > FASTEST_VELOCITY    ? FASTEST_VELOCITY
                        : velocity < -FASTEST_VELOCITY ? -FASTEST_VELOCITY
                                                       : velocity;
    drift->whole = (int8_t)(limited >> 4);
    drift->fraction = limited * 16;
}

void motion_update(void) {
    const bool walks = sixteenths(&subject->across) || (!subject->pull && sixteenths(&subject->down));
    subject->gait = (subject->gait & ~GAIT_DRIFTING) | (walks ? GAIT_DRIFTING : 0);
    subject->flags |= ACTOR_DRIFTS;
    if (walks || subject->pull) return;
    subject->flags &= ~ACTOR_DRIFTS;
    subject->blocked = 0;
}

void actor_set_velocity(Actor actor, int16_t right, int16_t down) {
    if (!actors_choose(actor)) return;
    set_drift(&subject->across, right);
    set_drift(&subject->down, down);
    motion_update();
}

int16_t actor_velocity_x(Actor actor) {
    return actors_choose(actor) ? sixteenths(&subject->across) : 0;
}

int16_t actor_velocity_y(Actor actor) {
    return actors_choose(actor) ? sixteenths(&subject->down) : 0;
}

uint8_t actor_blocked(Actor actor) {
    return actors_choose(actor) ? subject->blocked : 0;
}
