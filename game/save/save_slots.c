/* The calls of msx2kit.h that keep a game's own bytes. */
#include "save_slots.h"

#include "screen.h"

uint16_t section_end;

static SaveSectionHead section;
static uint16_t section_start;

static bool start(uint8_t slot) {
    if (!VALID(slot < SAVE_SLOTS, "there is no save slot %d", slot)) return false;
    screen_hold_still();
    return blocks_start();
}

void section_begin(uint8_t tag) {
    section.tag = tag;
    section_start = record_position;
    record_write(&section, sizeof section);
}

void section_finish(void) {
    const uint16_t end = record_position, length = end - section_start - sizeof section;
    set_word(section.length, length);
    record_position = section_start;
    record_write(&section, sizeof section);
    record_position = end;
}

bool slot_begin(uint8_t slot, const void* bytes, uint16_t count) {
    if (!VALID(count <= SAVE_SLOT_SIZE, "a slot holds 2000 bytes, not %d", count) || !start(slot)) return false;
    record_begin(slot);
    section_begin(SECTION_BYTES);
    record_write(&save_game.code, sizeof save_game.code);
    record_write(bytes, count);
    section_finish();
    return true;
}

/* Goes from section_end to the section there. */
static bool next_section(void) {
    const uint16_t left = WORD_VALUE(record_head.length) - section_end;
    if (left < sizeof section) return false;
    record_position = section_end;
    record_read(&section, sizeof section);
    if (WORD_VALUE(section.length) > left - sizeof section) return false;
    section_end = record_position + WORD_VALUE(section.length);
    return true;
}

bool section_find(uint8_t tag) {
    for (section_end = sizeof record_head; next_section();)
        if (section.tag == tag) return true;
    return false;
}

static bool knows_sections(void) {
    for (section_end = sizeof record_head; next_section();)
        if (section.tag > SECTION_LAST && !(section.tag & SECTION_OPTIONAL)) return false;
    return section_end == WORD_VALUE(record_head.length);
}

static bool bytes_fit(uint16_t count) {
    static Digest code;
    if (count > SAVE_SLOT_SIZE || !section_find(SECTION_BYTES) || WORD_VALUE(section.length) != sizeof code + count)
        return false;
    record_read(&code, sizeof code);
    return save_game.trusts_version || !count || same_digest(code, save_game.code);
}

uint8_t save_slot_state(uint8_t slot, uint16_t count) {
    if (!start(slot)) return SAVE_NO_MEMORY;
    if (!record_open(slot)) return SAVE_EMPTY;
    return record_head.format == SAVE_FORMAT && same_digest(record_game, save_game.game) &&
                   WORD_VALUE(record_head.version) == WORD_VALUE(save_game.version) && knows_sections() &&
                   bytes_fit(count)
               ? SAVE_READY
               : SAVE_OTHER_BUILD;
}

void slot_read_bytes(void* bytes, uint16_t count) {
    section_find(SECTION_BYTES);
    record_position += sizeof(Digest);
    record_read(bytes, count);
}

bool save_write(uint8_t slot, const void* bytes, uint16_t count) {
    return slot_begin(slot, bytes, count) && record_finish();
}

bool save_read(uint8_t slot, void* bytes, uint16_t count) {
    const uint8_t state = save_slot_state(slot, count);
    if (!is_ready(state, slot)) return false;
    slot_read_bytes(bytes, count);
    return true;
}

bool save_erase(uint8_t slot) {
    return start(slot) && record_erase(slot);
}
