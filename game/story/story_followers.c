#include "story.h"

int16_t story_follower_command(uint8_t command) {
    if (command == PARTY_JOIN) return follower_add((uint8_t)story_argument(0));
    for (uint8_t place = MOST_FOLLOWERS; place--;) {
        if (follower_actor(place) == NO_ACTOR) continue;
        follower_remove(place);
        break;
    }
    return 0;
}
