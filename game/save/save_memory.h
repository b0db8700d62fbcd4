/* The cartridge's SRAM or a PAC, a chunk at a time: save_memory.s, and save_memory_twin.c for the preview.
 * Interrupts are off for up to 2,500 T-states, so the scroller must be stopped. */
#ifndef MSX2KIT_SAVE_MEMORY_H
#define MSX2KIT_SAVE_MEMORY_H

#include <stdbool.h>
#include <stdint.h>

#define MEMORY_CHUNK 32
#define MEMORY_IN_CARTRIDGE 0xFF
#define MEMORY_SLOTS 16

extern uint8_t memory_place; /* MEMORY_IN_CARTRIDGE, or a slot */
extern uint8_t memory_chunk[MEMORY_CHUNK];

/* Sets memory_place to a slot, given as 0000SSPP. False if it cannot hold a PAC: it is missing, or has RAM. */
bool memory_choose_slot(uint8_t slot);

/* For 1 to MEMORY_CHUNK bytes, lowest address first. A write stops and gives false at a byte that does not hold. */
void memory_read(uint8_t count, uint16_t at);
bool memory_write(uint8_t count, uint16_t at);

#endif
