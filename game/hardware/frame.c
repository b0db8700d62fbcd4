#include "interrupt.h"

volatile uint8_t frame_count;
bool frame_has_sound;
void (*frame_music)(void);

void frame_start(void) {
    frame_is_wary = true;
    frame_count = 0;
    frame_checkpoint_due = frame_has_sound = false;
    frame_music = 0;
    hw_bank(TABLES_FIRST_BANK);
    interrupt_install();
}

void frame_wait(void) {
    hw_interrupts_off();
    const uint8_t count = frame_count;
    do {
        hw_halt();
        hw_interrupts_off();
    } while (frame_count == count);
    hw_interrupts_on();
}
