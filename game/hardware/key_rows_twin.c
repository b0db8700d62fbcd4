/* The twin of key_rows.s. */
#include "key_chores.h"

volatile KeyRow key_rows[KEY_ROW_COUNT];
uint8_t key_rows_in_use;

uint8_t key_row_peek(uint8_t number) {
    hw_spend(100);
    if (number != JOYSTICK_2_ROW) return host_key_row(number);
    return joystick_as_keys(host_joystick(1)) | (host_joystick(1) & JOYSTICK_SECOND_TRIGGER ? KEY_M : 0);
}

void key_rows_notice(void) {
    for (volatile KeyRow* row = key_rows; row != key_rows + key_rows_in_use; ++row)
        key_latch_note(&row->latch, key_row_peek(row->number));
}

void key_rows_take(void) {
    key_rows_notice();
    for (volatile KeyRow* row = key_rows; row != key_rows + key_rows_in_use; ++row) {
        const uint8_t before = row->held;
        row->held = key_latch_take(&row->latch, before);
        row->pressed = row->held & ~before;
    }
}
