#include "msx2kit.h"

void game_enter_map(uint8_t map) {
    (void)map;
}
