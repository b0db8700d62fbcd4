/* The power may fail after any byte. So a label is written from its start and rubbed out from its end, and a block that
 * has the start of our label and is otherwise blank counts as free. */
#include "save_blocks.h"

#include <stddef.h>

#include "save_memory.h"

#define NO_CHUNK 0xFFFF
#define SMALL_SRAM 2048 /* it repeats, so that blocks would overlap */

static SaveLabel label;
static uint16_t chunk_at; /* what memory_chunk is a copy of */
static bool has_searched, has_memory;

#define is_pac() (memory_place != MEMORY_IN_CARTRIDGE)
#define block_size(block) ((block) == SAVE_BLOCKS - 1 ? SAVE_PAC_SIZE % SAVE_BLOCK_SIZE : SAVE_BLOCK_SIZE)

static uint8_t part_at(uint16_t at, uint16_t count) {
    const uint8_t room = MEMORY_CHUNK - (uint8_t)at % MEMORY_CHUNK;
    return count < room ? count : room;
}

/* Good up to the end of the chunk. */
static const uint8_t* look_at(uint16_t at) {
    const uint16_t start = at & ~(MEMORY_CHUNK - 1);
    if (start != chunk_at) memory_read(MEMORY_CHUNK, chunk_at = start);
    return memory_chunk + (uint8_t)at % MEMORY_CHUNK;
}

void blocks_read(void* to, uint16_t at, uint16_t count) {
    while (count) {
        const uint8_t part = part_at(at, count);
        memcpy(to, look_at(at), part);
        to = (uint8_t*)to + part, at += part, count -= part;
    }
}

bool blocks_write(uint16_t at, const void* bytes, uint16_t count) {
    chunk_at = NO_CHUNK;
    while (count) {
        const uint8_t part = part_at(at, count);
        memcpy(memory_chunk, bytes, part);
        if (!memory_write(part, at)) return false;
        bytes = (const uint8_t*)bytes + part, at += part, count -= part;
    }
    return true;
}

static bool put_byte(uint16_t at, uint8_t value) {
    chunk_at = NO_CHUNK;
    memory_chunk[0] = value;
    return memory_write(1, at);
}

/* How many bytes of our label the block begins with. */
static uint8_t label_length(uint8_t block) {
    const uint8_t* found = look_at(block_start(block));
    uint8_t length = 0;
    while (length != sizeof label && found[length] == ((const uint8_t*)&label)[length]) ++length;
    return length;
}

bool block_is_ours(uint8_t block) {
    return label_length(block) >= (is_pac() ? sizeof label : sizeof label.mark);
}

static bool is_all(uint8_t value, const uint8_t* bytes) {
    for (uint8_t left = memory_chunk + MEMORY_CHUNK - bytes; left; --left)
        if (*bytes++ != value) return false;
    return true;
}

/* By the custom of the games that share a PAC. */
static bool is_free(uint8_t block) {
    uint16_t at = block_start(block) + label_length(block);
    const uint8_t blank = *look_at(at);
    if (blank != 0 && blank != 0xFF) return false;
    do {
        const uint8_t* bytes = look_at(at);
        at = (at | (MEMORY_CHUNK - 1)) + 1;
        if (at == SAVE_MEMORY_SIZE) memory_chunk[MEMORY_CHUNK - 2] = memory_chunk[MEMORY_CHUNK - 1] = blank;
        if (!is_all(blank, bytes)) return false;
    } while (at % SAVE_BLOCK_SIZE);
    return true;
}

/* Tries a byte that holds no data. */
static bool has_sram(void) {
    memory_place = MEMORY_IN_CARTRIDGE;
    chunk_at = NO_CHUNK;
    const uint8_t last = *look_at(SAVE_MEMORY_SIZE - 1), other = *look_at(SMALL_SRAM - 1);
    const bool holds = put_byte(SAVE_MEMORY_SIZE - 1, ~last) && *look_at(SMALL_SRAM - 1) == other;
    put_byte(SAVE_MEMORY_SIZE - 1, last);
    return holds;
}

static bool has_our_block(void) {
    for (uint8_t block = 0; block != SAVE_BLOCKS; ++block)
        if (block_is_ours(block)) return true;
    return false;
}

/* A PAC has no signature, so it is known by a byte that holds. That byte is never another game's. */
static bool has_free_block(void) {
    for (uint8_t block = 0; block != SAVE_BLOCKS; ++block) {
        if (!is_free(block)) continue;
        const uint8_t length = label_length(block);
        const uint16_t at = block_start(block) + length;
        const uint8_t blank = *look_at(at);
        return put_byte(at, ((const uint8_t*)&label)[length]) && put_byte(at, blank);
    }
    return false;
}

static bool find_pac(bool used_before) {
    for (uint8_t slot = 0; slot != MEMORY_SLOTS; ++slot) {
        chunk_at = NO_CHUNK;
        if (memory_choose_slot(slot) && (used_before ? has_our_block() : has_free_block())) return true;
    }
    return false;
}

bool blocks_start(void) {
    if (!save_game_read()) return false;
    if (!has_searched) {
        has_searched = true;
        memcpy(label.mark, SAVE_MARK, sizeof label.mark);
        memcpy(&label.game, &save_game.game, sizeof label.game);
        has_memory = has_sram() || find_pac(true) || find_pac(false);
    }
    chunk_at = NO_CHUNK;
    return has_memory;
}

uint8_t blocks_take(uint8_t kept) {
    for (uint8_t block = 0; block != SAVE_BLOCKS; ++block, kept >>= 1) {
        if (kept & 1 || (is_pac() && !block_is_ours(block) && !is_free(block))) continue;
        const uint16_t start = block_start(block), seal = start + offsetof(SaveBlockHead, seal);
        if (*look_at(seal) == SAVE_SEALED) put_byte(seal, SAVE_BLANK);
        if (blocks_write(start, &label, sizeof label)) return block;
    }
    return NO_BLOCK;
}

static void free_block(uint8_t block) {
    const uint16_t start = block_start(block), end = start + block_size(block);
    chunk_at = NO_CHUNK;
    memset(memory_chunk, SAVE_BLANK, MEMORY_CHUNK);
    for (uint16_t at = start + sizeof label; at != end;) {
        const uint8_t part = part_at(at, end - at);
        memory_write(part, at);
        at += part;
    }
    for (uint8_t left = sizeof label; left;) memory_write(1, start + --left);
}

void blocks_free_all_but(uint8_t kept) {
    for (uint8_t block = 0; block != SAVE_BLOCKS; ++block, kept >>= 1)
        if (!(kept & 1) && block_is_ours(block)) free_block(block);
}
