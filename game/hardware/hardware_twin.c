/* The twin of hardware.s. */
#include "hardware.h"

#include <stddef.h>
#include <string.h>

#include "interrupt.h"
#include "key_chores.h"

volatile uint8_t keys_chores;
uint8_t hw_data_bank;
volatile bool frame_checkpoint_due;
bool frame_is_wary, frame_has_bar;
const uint8_t* hw_lent;

/* A copy, so that a pointer kept across a bank switch reads the wrong bank here too. */
static uint8_t window[BANK_SIZE];

uint8_t keys_read(void) {
    host_start_tick();
    return keys_chores ? keys_do_chores() : keys_read_cursor();
}

uint8_t joystick_as_keys(uint8_t pins) {
    return (pins & 3) << 5 | (pins & 4) << 2 | (pins & 8) << 4 | (pins & 0x10) >> 4;
}

uint8_t keys_read_cursor(void) {
    host_spend(250);
    return (host_key_row(CURSOR_ROW) & CURSOR_KEYS) | joystick_as_keys(host_joystick(0));
}

void hw_bank(uint8_t bank) {
    uint32_t size = 0;
    const uint8_t* tables = host_tables(&size);
    const uint32_t start = (uint32_t)(bank - TABLES_FIRST_BANK) * BANK_SIZE;
    if (bank < TABLES_FIRST_BANK || start >= size) host_fault("it switched to a bank that holds no tables");
    if (bank != hw_data_bank) memcpy(window, tables + start, BANK_SIZE);
    hw_data_bank = bank;
    if (hw_lent) host_recall(hw_lent);
    hw_lent = NULL;
}

const uint8_t* hw_window(uint16_t offset, uint16_t size) {
    if (offset + size > BANK_SIZE) host_fault("it read outside the bank that is switched in");
    return window + offset;
}

const uint8_t* hw_lend_window(uint16_t offset) {
    return (hw_lent = host_lend(window)) + offset;
}

const uint8_t* hw_reach(const Far* table) {
    /* `table` may itself be in the window. */
    const uint16_t offset = WORD_VALUE(table->offset);
    hw_bank(table->bank);
    return hw_window(offset, 1);
}

void hw_send(const uint8_t* bytes, uint16_t count) {
    const uintptr_t offset = (uintptr_t)bytes - (uintptr_t)window;
    if (offset < BANK_SIZE) bytes = hw_window((uint16_t)offset, count);
    host_out_block(VDP_DATA, bytes, count);
}

bool hw_is_50hz(void) {
    return host_is_50hz();
}

void hw_checkpoint(void) {
    host_checkpoint();
}
