#include "checks.h"
#include "motion.h"

#define STRONGEST_PULL 15

void actor_set_gravity(Actor actor, uint8_t pull, uint8_t fastest) {
    if (!VALID(pull <= STRONGEST_PULL, "gravity is 0 to 15, not %d", pull) || !actors_choose(actor)) return;
    if (fastest > FASTEST_VELOCITY) fastest = FASTEST_VELOCITY;
    subject->pull = pull << 4;
    subject->fastest_whole = fastest >> 4;
    subject->fastest_fraction = fastest << 4;
    motion_forget();
    motion_update();
}
