#include "vdp_gap.h"

void vdp_set_palette(const uint8_t* entries) {
    vdp_set(16, 0);
    for (uint8_t left = VDP_PALETTE_BYTES / 2; left; --left) {
        /* The palette port shares its latch with the control port. */
        hw_interrupts_off();
        hw_out(VDP_PALETTE, *entries++);
        hw_out(VDP_PALETTE, *entries++);
        hw_interrupts_on();
    }
}

void vdp_start_screen_within_border(void) {
    static const uint8_t numbers_and_values[] = {0, 0x06, 2, 0x1F, 8, VDP_SPRITES_OFF, 13, 0, 18, 0, 23, 0};
    vdp_display(false);
    vdp_wait();
    for (uint8_t i = 0; i != sizeof numbers_and_values; i += 2) {
        vdp_set(numbers_and_values[i], numbers_and_values[i + 1]);
    }
    vdp_set(9, hw_is_50hz() ? 0x02 : 0x00);
}

void vdp_start_screen(void) {
    vdp_start_screen_within_border();
    vdp_set(7, 0);
}

void vdp_display(bool on) {
    vdp_set(1, on ? VDP_DISPLAY_ON : VDP_DISPLAY_OFF);
}
