#include "scroll_engine.h"

void scroll_engine_reset(void) {}

uint8_t scroll_on_blank(void) {
    return 0;
}

void scroll_on_line(void) {}
