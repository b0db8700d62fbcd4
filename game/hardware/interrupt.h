/* The runtime's own dealings with the interrupt handler: interrupt.s, and interrupt_twin.c for the preview. */
#ifndef MSX2KIT_INTERRUPT_H
#define MSX2KIT_INTERRUPT_H

#include "frame.h"

/* Turns interrupts on. */
void interrupt_install(void);

/* Whether frame_wait_for_keys is waiting, and what keys_read last gave. */
extern volatile bool interrupt_wants_keys;
extern volatile uint8_t interrupt_keys;
/* Its two halves. Both turn interrupts on, and every tick calls the first. */
void interrupt_ask_for_keys(void);
uint8_t interrupt_await_keys(void);

/* Hooks for the scroller, called after S#0 has been read: the first if F was set. Both keep IX and IY. */
#define BLANK_SHOWED_FRAME 1
#define BLANK_FRAME_WAITS 2
#define BLANK_HAS_TICKED 4 /* above the status bar */
uint8_t interrupt_on_blank(void);
void interrupt_on_line(void); /* keeps DE too */

/* True during a game_sound that is called with interrupts off. What it calls must leave them so. */
extern bool interrupt_is_stalled;
/* A hook, for after that. */
void interrupt_after_stall(void);
/* A hook that gives true if the game's own code may keep interrupts off. */
bool interrupt_may_stall(void);

/* For work that must be done early in a blank, however long the sound takes. The first turns interrupts off: follow it
 * with one wait for the blank, the work, and the second. */
void interrupt_hold_sound(void);
void interrupt_play_held_sound(void);

#ifndef __SDCC
/* What hw_lend_window last gave, or null. The handler puts it back, as it does the bank. */
extern const uint8_t* hw_lent;
#endif

#endif
