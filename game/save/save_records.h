/* One record for each slot, which is replaced whole or not at all. Call blocks_start first. */
#ifndef MSX2KIT_SAVE_RECORDS_H
#define MSX2KIT_SAVE_RECORDS_H

#include "save_blocks.h"

/* The record that is open, and how far it has been read or written. */
extern SaveRecordHead record_head;
extern Digest record_game;
extern uint16_t record_position;

/* Opens a slot's record, just after its head. False if it has none that is whole. */
bool record_open(uint8_t slot);
/* Past the record's room it gives rubbish. */
void record_read(void* to, uint16_t count);

/* Nothing changes in the slot until the last of these gives true. */
void record_begin(uint8_t slot);
void record_write(const void* bytes, uint16_t count);
bool record_finish(void);

bool record_erase(uint8_t slot);

#endif
