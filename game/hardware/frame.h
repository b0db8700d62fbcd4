/* The interrupt handler of the default loop, and waiting for the vertical blank.
 * At each blank it passes a checkpoint if one is due, runs the scroller, reads the keys if a tick waits for them, and
 * then, with interrupts on, plays the music and calls game_sound, with all registers saved and the data bank put back
 * afterwards. */
#ifndef MSX2KIT_FRAME_H
#define MSX2KIT_FRAME_H

#include "hardware.h"

/* Counts vertical blanks. It depends on how fast the machine is, so a game's logic should count ticks. */
extern volatile uint8_t frame_count;

/* Set this when the picture after the last blank wholly shows a tick or a fade step, however fast the machine is.
 * The next blank passes a checkpoint and clears it. The scroller sets it for its own ticks. */
extern volatile bool frame_checkpoint_due;

/* False from frame_start on. While it is, game_sound is not called, which saves 350 T-states a frame. */
extern bool frame_has_sound;
void game_sound(void);

/* While it is true, the program may keep interrupts off for any time, and game_sound, which is then called with them
 * off, may use SP and take 12,000 T-states. That may cost a frame and never a pixel, but it leaves less time in a
 * frame: see docs/scrolling.md. True from frame_start on; `msx2kit build` clears it if the game's code has no need of
 * it. Change it only while the scroller is stopped. */
extern bool frame_is_wary;

/* The screen has 212 lines, for a status bar, until palette_start_screen. */
extern bool frame_has_bar;

/* Null from frame_start on, or sound_tick: it is called just before game_sound, and must keep what sound_tick keeps. */
extern void (*frame_music)(void);

/* Installs the handler and turns interrupts on. Call it first. */
void frame_start(void);

/* Halts until the next vertical blank. No keys are read, so this is no tick. */
void frame_wait(void);

/* Halts until the next vertical blank at which the scroller has no frame waiting, and returns the keys read there. */
uint8_t frame_wait_for_keys(void);

#endif
