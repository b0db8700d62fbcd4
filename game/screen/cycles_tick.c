/* What cycles do in every tick. */
#include "cycles.h"
#include "scroll.h"
#include "view.h"

int16_t cycles_until_step, cycles_frame_length;

uint8_t cycles_scroll_tick(void) {
    if ((cycles_until_step -= cycles_frame_length) <= 0) {
        cycles_step();
        view_send_palette();
    }
    return scroll_tick();
}
