/* The twin of key_chores.s. */
#include "key_chores.h"

#include "interrupt.h"

KeyLatch keys_latch;

void key_latch_note(volatile KeyLatch* latch, uint8_t now) {
    latch->owed |= now & ~latch->seen;
    latch->seen = now;
}

uint8_t key_latch_take(volatile KeyLatch* latch, uint8_t last_held) {
    const uint8_t held = latch->seen | latch->owed;
    latch->owed &= last_held;
    return held ^ latch->owed;
}

static uint8_t look(void) {
    if (!frame_is_wary || frame_has_bar) hw_interrupts_on();
    const uint8_t keys = keys_read_cursor();
    return keys_chores & CHORE_MENU_KEYS ? keys_add_menu_keys(keys) : keys;
}

void keys_notice(void) {
    if (frame_is_wary && frame_checkpoint_due) return;
    if (!(keys_chores & CHORE_CATCH_UP)) keys_latch.seen = interrupt_keys;
    keys_chores |= CHORE_CATCH_UP;
    key_latch_note(&keys_latch, look());
    key_rows_notice();
}

uint8_t keys_do_chores(void) {
    uint8_t keys = look();
    if (keys_chores & CHORE_CATCH_UP) {
        key_latch_note(&keys_latch, keys);
        keys = key_latch_take(&keys_latch, interrupt_keys);
        if (!keys_latch.owed) keys_chores &= ~CHORE_CATCH_UP;
    }
    if (keys_chores & CHORE_REPEAT) keys_time_repeat(keys);
    key_rows_take();
    return keys;
}
