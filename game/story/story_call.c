#include "story.h"

int16_t story_call(uint16_t function, const int16_t* arguments) {
    (void)function, (void)arguments;
    return 0;
}
