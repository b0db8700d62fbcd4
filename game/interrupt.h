/* What frame.c shares with the handler: z80/interrupt.s, and host/interrupt.c for the preview. */
#ifndef MSX2KIT_INTERRUPT_H
#define MSX2KIT_INTERRUPT_H

#include "frame.h"

extern volatile uint8_t frame_wants_keys; /* no bool, which sdcc is slower to test */
extern volatile uint8_t frame_keys;

/* Turns interrupts on. */
void interrupt_install(void);

#endif
