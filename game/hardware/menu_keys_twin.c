/* The twin of menu_keys.s. */
#include "interrupt.h"
#include "key_chores.h"

volatile uint8_t keys_repeat_timer;

static bool is_down(uint8_t key) {
    return host_key_row(key >> 3) >> (key & 7) & 1;
}

uint8_t keys_add_menu_keys(uint8_t keys) {
    hw_spend(200);
    if (is_down(KEYBOARD_M) || is_down(KEYBOARD_ESC) || host_joystick(0) & JOYSTICK_SECOND_TRIGGER) keys |= KEY_M;
    return is_down(KEYBOARD_RETURN) ? keys | KEY_RETURN : keys;
}

uint8_t keys_peek_menu_keys(void) {
    return keys_add_menu_keys(0);
}

void keys_time_repeat(uint8_t keys) {
    if (keys & ~interrupt_keys) {
        keys_repeat_timer = REPEAT_DELAY;
    } else {
        keys_repeat_timer = (keys_repeat_timer ? keys_repeat_timer : REPEAT_PERIOD) - 1;
    }
}
