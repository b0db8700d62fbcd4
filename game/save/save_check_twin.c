/* The twin of save_check.s. */
#include "save_check.h"

uint16_t save_check;

void save_check_add(uint8_t count, const void* bytes) {
    for (const uint8_t* next = bytes; count; --count) {
        save_check ^= *next++ << 8;
        for (int bit = 0; bit != 8; ++bit) save_check = save_check << 1 ^ (save_check & 0x8000 ? 0x1021 : 0);
    }
}
