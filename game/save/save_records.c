/* A new record goes into spare blocks. One byte then seals it, and only after that is the old one freed. */
#include "save_records.h"

#include <stddef.h>

#include "checks.h"
#include "msx2kit.h"
#include "save_check.h"
#include "save_memory.h"

SaveRecordHead record_head;
Digest record_game;
uint16_t record_position;

static uint8_t first;          /* the open record's first block */
static uint8_t kept, outgoing; /* a bit for each block that holds a save, and for those of the slot being written */
static bool has_failed;

static uint8_t blocks_of_record(void) {
    return 1 << first | 1 << record_head.second;
}

static uint16_t part_at; /* in the memory */

/* Moves on by up to `count` bytes that lie in one block, and gives their number. */
static uint16_t next_part(uint16_t count) {
    const bool in_second = record_position >= SAVE_BLOCK_ROOM;
    const uint16_t offset = in_second ? record_position - SAVE_BLOCK_ROOM : record_position;
    part_at = block_start(in_second ? record_head.second : first) + sizeof(SaveBlockHead) + offset;
    if (count > SAVE_BLOCK_ROOM - offset) count = SAVE_BLOCK_ROOM - offset;
    record_position += count;
    return count;
}

void record_read(void* to, uint16_t count) {
    while (count && record_position < SAVE_RECORD_ROOM) {
        const uint16_t part = next_part(count);
        blocks_read(to, part_at, part);
        to = (uint8_t*)to + part, count -= part;
    }
}

static uint16_t check_of_record(void) {
    uint8_t bytes[2 * MEMORY_CHUNK];
    save_check = CHECK_START;
    save_check_add(sizeof record_game, &record_game);
    record_position = sizeof record_head.check;
    for (uint16_t left = WORD_VALUE(record_head.length) - sizeof record_head.check; left;) {
        const uint8_t part = left < sizeof bytes ? left : sizeof bytes;
        record_read(bytes, part);
        save_check_add(part, bytes);
        left -= part;
    }
    return save_check;
}

/* Gives whether a record is sealed there. */
static bool read_head(uint8_t block) {
    static SaveBlockHead head;
    if (!block_is_ours(block)) return false;
    blocks_read(&head, block_start(block), sizeof head);
    memcpy(&record_game, &head.label.game, sizeof record_game);
    first = block;
    record_position = 0;
    record_read(&record_head, sizeof record_head);
    return head.seal == SAVE_SEALED;
}

static bool is_whole(void) {
    const uint16_t length = WORD_VALUE(record_head.length);
    return length >= sizeof record_head && length <= SAVE_RECORD_ROOM && record_head.second < SAVE_BLOCKS &&
           block_is_ours(record_head.second) && check_of_record() == WORD_VALUE(record_head.check);
}

bool record_open(uint8_t slot) {
    uint8_t newest = NO_BLOCK, serial = 0;
    for (uint8_t block = 0; block != SAVE_BLOCKS; ++block) {
        if (!read_head(block) || record_head.slot != slot) continue;
        const uint8_t lead = record_head.serial - serial;
        if ((newest == NO_BLOCK || lead < 0x80) && is_whole()) newest = block, serial = record_head.serial;
    }
    return newest != NO_BLOCK && read_head(newest);
}

/* Sets `kept` and `outgoing`, frees what a power cut has left over, and gives the slot's serial. */
static uint8_t take_stock(uint8_t slot) {
    uint8_t serial = 0;
    kept = outgoing = 0;
    for (uint8_t each = 0; each != SAVE_SLOTS; ++each) {
        if (!record_open(each)) continue;
        kept |= blocks_of_record();
        if (each == slot) outgoing = blocks_of_record(), serial = record_head.serial;
    }
    blocks_free_all_but(kept);
    return serial;
}

static uint8_t take_block(uint8_t besides) {
    const uint8_t block = blocks_take(kept | besides);
    if (!VALID(block != NO_BLOCK, "the PAC has no free block", 0)) has_failed = true;
    return block;
}

void record_begin(uint8_t slot) {
    const uint8_t serial = take_stock(slot);
    has_failed = false;
    record_head.second = first = take_block(0);
    record_head.format = SAVE_FORMAT;
    record_head.slot = slot;
    record_head.serial = serial + 1;
    memcpy(&record_head.version, &save_game.version, sizeof record_head.version);
    memcpy(&record_game, &save_game.game, sizeof record_game);
    record_position = sizeof record_head;
}

void record_write(const void* bytes, uint16_t count) {
    if (has_failed) return;
    has_failed = !VALID(count <= SAVE_RECORD_ROOM - record_position,
                        "the game's bytes and its changed cells take more than the %d bytes of a slot", SAVE_SLOT_SIZE);
    if (!has_failed && record_head.second == first && record_position + count > SAVE_BLOCK_ROOM)
        record_head.second = take_block(1 << first);
    while (count && !has_failed) {
        const uint16_t part = next_part(count);
        has_failed = !blocks_write(part_at, bytes, part);
        bytes = (const uint8_t*)bytes + part, count -= part;
    }
}

static void write_head(void) {
    record_position = 0;
    record_write(&record_head, sizeof record_head);
}

bool record_finish(void) {
    const uint8_t seal = SAVE_SEALED;
    set_word(record_head.length, record_position);
    write_head();
    if (!has_failed) {
        const uint16_t check = check_of_record();
        set_word(record_head.check, check);
        write_head();
    }
    const bool is_sealed = !has_failed && blocks_write(block_start(first) + offsetof(SaveBlockHead, seal), &seal, 1);
    blocks_free_all_but(is_sealed ? (kept & ~outgoing) | blocks_of_record() : kept);
    return is_sealed;
}

bool record_erase(uint8_t slot) {
    take_stock(slot);
    blocks_free_all_but(kept & ~outgoing);
    return !record_open(slot);
}
