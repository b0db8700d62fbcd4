/* CRC-16 with the polynomial 0x1021, highest bit first: save_check.s, and save_check_twin.c for the preview. */
#ifndef MSX2KIT_SAVE_CHECK_H
#define MSX2KIT_SAVE_CHECK_H

#include <stdint.h>

#define CHECK_START 0xFFFF

extern uint16_t save_check;
void save_check_add(uint8_t count, const void* bytes);

#endif
