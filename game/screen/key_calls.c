/* The cursor keys, space, KEY_M and KEY_RETURN. */
#include "interrupt.h"
#include "key_chores.h"
#include "screen.h"

/* No key has this bit, so a mask with it was made with ~ or is 0xFF. Such a mask covers only CURSOR_KEYS. */
#define ALL_BUT 0x08

/* A key that is down already counts as held, and not as pressed. */
static void start_reading_menu_keys(void) {
    const uint8_t down = keys_peek_menu_keys();
    tick_keys |= down;
    interrupt_keys |= down;
    hw_interrupts_off();
    keys_chores |= CHORE_MENU_KEYS;
    keys_latch.seen |= down;
    hw_interrupts_on();
}

static uint8_t make_readable(uint8_t keys) {
    if (keys & ALL_BUT) return keys & CURSOR_KEYS;
    if (!(keys_chores & CHORE_MENU_KEYS)) start_reading_menu_keys();
    return keys;
}

bool key_held(uint8_t keys) {
    if (keys & (KEY_M | KEY_RETURN)) keys = make_readable(keys);
    return tick_keys & keys;
}

bool key_pressed(uint8_t keys) {
    if (keys & (KEY_M | KEY_RETURN)) keys = make_readable(keys);
    return tick_new_keys & keys;
}

bool key_repeated(uint8_t keys) {
    if (!(keys_chores & CHORE_REPEAT)) {
        hw_interrupts_off();
        keys_chores |= CHORE_REPEAT;
        keys_repeat_timer = REPEAT_DELAY;
        hw_interrupts_on();
    }
    return keys_repeat_timer ? key_pressed(keys) : key_held(keys);
}
