/* The twin of save_memory.s. */
#include <string.h>

#include "host.h"
#include "save_format.h"
#include "save_memory.h"

#define PAC_SLOT 2

uint8_t memory_place, memory_chunk[MEMORY_CHUNK];

static uint8_t* reach(uint8_t count, uint16_t at) {
    if (!count || count > MEMORY_CHUNK || at + count > SAVE_MEMORY_SIZE) host_fault("it reached outside the SRAM");
    uint8_t* bytes = host_save_memory(memory_place != MEMORY_IN_CARTRIDGE);
    return bytes ? bytes + at : NULL;
}

bool memory_choose_slot(uint8_t slot) {
    memory_place = slot;
    return slot == PAC_SLOT;
}

void memory_read(uint8_t count, uint16_t at) {
    const uint8_t* bytes = reach(count, at);
    memset(memory_chunk, 0xFF, count);
    if (bytes) memcpy(memory_chunk, bytes, count);
}

bool memory_write(uint8_t count, uint16_t at) {
    uint8_t* bytes = reach(count, at);
    if (bytes) memcpy(bytes, memory_chunk, count);
    return bytes;
}
