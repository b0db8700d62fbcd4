/* Any key of the keyboard, and joystick 2. */
#include "checks.h"
#include "key_chores.h"
#include "screen.h"

static volatile KeyRow* rows_by_number[KEY_ROW_COUNT];

/* A key that is down already counts as held, and not as pressed. */
static volatile KeyRow* start_reading(uint8_t number) {
    volatile KeyRow* const row = rows_by_number[number] = &key_rows[key_rows_in_use];
    row->number = number;
    const uint8_t down = key_row_peek(number);
    row->latch.seen = down;
    row->held = down;
    ++key_rows_in_use;
    hw_interrupts_off();
    keys_chores |= CHORE_ROWS;
    hw_interrupts_on();
    return row;
}

static volatile KeyRow* row_of(uint8_t number) {
    volatile KeyRow* const row = rows_by_number[number];
    return row ? row : start_reading(number);
}

static const uint8_t bits[8] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};

#define IS_KEY(key) VALID((key) < KEYBOARD_KEYS, "there is no key %d", key)

bool keyboard_held(uint8_t key) {
    return IS_KEY(key) && row_of(key >> 3)->held & bits[key & 7];
}

bool keyboard_pressed(uint8_t key) {
    return IS_KEY(key) && row_of(key >> 3)->pressed & bits[key & 7];
}

bool joystick2_held(uint8_t keys) {
    return row_of(JOYSTICK_2_ROW)->held & keys;
}

bool joystick2_pressed(uint8_t keys) {
    return row_of(JOYSTICK_2_ROW)->pressed & keys;
}
