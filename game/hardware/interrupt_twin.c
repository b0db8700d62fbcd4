/* The twin of interrupt.s. */
#include "interrupt.h"

#include <stddef.h>

#include "host_entries.h"
#include "key_chores.h"
#include "vdp_ports_twin.h"

#define FRAME_FLAG 0x80

bool interrupt_is_stalled;
volatile bool interrupt_wants_keys;
volatile uint8_t interrupt_keys;

static bool in_sound, keys_put_off;

void interrupt_install(void) {
    vdp_status_uninterrupted(0);
    hw_interrupts_on();
}

static void call_game_sound(void) {
    if (!frame_is_wary) {
        game_sound();
        return;
    }
    hw_interrupts_off();
    interrupt_is_stalled = true;
    game_sound();
    hw_interrupts_off();
    interrupt_is_stalled = false;
    interrupt_after_stall();
    hw_interrupts_on();
}

static void play_sound(void) {
    if (!(frame_has_sound || frame_music) || in_sound) return;
    const uint8_t bank = hw_data_bank;
    const uint8_t* const lent = hw_lent;
    hw_lent = NULL;
    in_sound = true;
    hw_interrupts_on();
    if (frame_music) frame_music();
    if (frame_has_sound) call_game_sound();
    hw_bank(bank);
    hw_interrupts_off();
    hw_lent = lent;
    in_sound = false;
}

void interrupt_hold_sound(void) {
    hw_interrupts_off();
    in_sound = true;
}

void interrupt_play_held_sound(void) {
    hw_interrupts_off();
    if (keys_put_off) keys_notice();
    hw_interrupts_off();
    keys_put_off = in_sound = false;
    play_sound();
    hw_interrupts_on();
}

void game_interrupt(void) {
    hw_spend(48);
    if (!(hw_in(VDP_CONTROL) & FRAME_FLAG)) {
        interrupt_on_line();
        return;
    }
    ++frame_count;
    if (frame_checkpoint_due) hw_checkpoint();
    const uint8_t outcome = interrupt_on_blank();
    frame_checkpoint_due = outcome & BLANK_SHOWED_FRAME;
    if (interrupt_wants_keys && !(outcome & BLANK_FRAME_WAITS)) {
        interrupt_keys = keys_read();
        interrupt_wants_keys = false;
    } else if (!(outcome & BLANK_HAS_TICKED)) {
        keys_put_off = in_sound;
        if (!in_sound) keys_notice();
    }
    play_sound();
}

void interrupt_ask_for_keys(void) {
    interrupt_wants_keys = true;
    hw_interrupts_on();
}

uint8_t frame_wait_for_keys(void) {
    interrupt_ask_for_keys();
    return interrupt_await_keys();
}

uint8_t interrupt_await_keys(void) {
    for (hw_interrupts_off(); interrupt_wants_keys; hw_interrupts_off()) hw_halt();
    hw_interrupts_on();
    return interrupt_keys;
}
