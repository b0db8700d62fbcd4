/* The scroller beside code that may keep interrupts off for long. A frame's edges race the beam, so a frame is shown
 * only while the main program waits here, and it is kept here, with the sound held, until they have all been started.
 */
#include "scroll_plan.h"

static bool holds_sound;

void scroll_wary_let_go(void) {
    if (!holds_sound) return;
    holds_sound = false;
    hw_interrupts_off();
    while (scroll_has_edges_left()) {
        hw_halt();
        hw_interrupts_off();
    }
    interrupt_play_held_sound();
}

static void wait_for_blank(bool hands_over) {
    scroll_wary_let_go();
    hw_interrupts_on(); /* a blank that is overdue must not show a frame */
    interrupt_hold_sound();
    holds_sound = true;
    if (hands_over) scroll_is_planned = true;
    if (scroll_preparing) scroll_preparing = SCROLL_CPU_PART_DONE;
    /* Above a status bar, the plan is taken before the blank. */
    const uint8_t count = frame_count;
    const bool was_planned = scroll_is_planned;
    do {
        hw_halt();
        hw_interrupts_off();
    } while (frame_count == count && scroll_is_planned == was_planned);
    hw_interrupts_on();
    if (scroll_preparing) scroll_preparing = SCROLL_CPU_PART_DUE;
}

void scroll_wary_hand_over(void) {
    /* Sprites that were turned off might not come on in time. */
    scroll_plan.sprites_from = 0;
    scroll_plan.sprites_to = 0xFF;
    wait_for_blank(true);
    while (scroll_is_planned) wait_for_blank(false);
}

void scroll_wait_until_shown(void) {
    scroll_holds_frame = false;
    while (scroll_preparing) {
        if (frame_is_wary) {
            wait_for_blank(false);
        } else {
            frame_wait();
        }
    }
    scroll_wary_let_go();
    scroll_catch_up();
}
