/* What the calls for a game's own bytes share with those for the world: a record as a list of sections. */
#ifndef MSX2KIT_SAVE_SLOTS_H
#define MSX2KIT_SAVE_SLOTS_H

#include "checks.h"
#include "msx2kit.h"
#include "save_records.h"

/* Begins a record with the game's own bytes. If it gives true, record_finish must follow. */
bool slot_begin(uint8_t slot, const void* bytes, uint16_t count);
/* Around the writing of a section. */
void section_begin(uint8_t tag);
void section_finish(void);

/* These two are for after save_slot_state has given SAVE_READY. The first goes to what a section holds. */
bool section_find(uint8_t tag);
void slot_read_bytes(void* bytes, uint16_t count);
extern uint16_t section_end;

/* Whether a read can go on. The preview says why not, where the cause may be a surprise. */
#define is_ready(state, slot)                                                                                   \
    (VALID((state) != SAVE_OTHER_BUILD,                                                                         \
           "slot %d was saved by another build of the game, or with another size; see [save] version", slot) && \
     (state) == SAVE_READY)

#endif
