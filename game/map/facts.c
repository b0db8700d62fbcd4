#include "facts.h"

#include "map_overlay.h"

uint16_t facts_cell;

/* Word 0 is 0. */
uint16_t facts_record(const CellFacts* facts, uint16_t number) {
    facts_words = facts->words;
    return facts_word(facts_find(WORD_VALUE(facts->tiles), number));
}

uint16_t facts_number_of_change(const CellFacts* facts, uint16_t cell) {
    facts_words = facts->words;
    return facts_word(facts_find(WORD_VALUE(facts->changes), cell));
}

uint16_t facts_kind(uint8_t column, uint8_t row) {
    static uint16_t kind;
    kind = 0;
    if (map_header.facts.exceptions.bank) {
        facts_words = ((const Far*)hw_reach(&map_header.facts.exceptions))[row];
        const uint16_t index = facts_find(0, column);
        if (index) kind = facts_word(index);
    }
    if (!kind) {
        kind = map_original_cell(column, row);
        if (map_is_wide) kind /= TILE_LINE_BYTES;
    }
    facts_words = map_header.facts.words;
    return kind;
}

uint16_t facts_number(uint8_t column, uint8_t row) {
    const MapChangedCell* change = map_find_change(column, row);
    if (change) return facts_number_of_change(&map_header.facts, change->cell);
    const uint16_t kind = facts_kind(column, row);
    return facts_of_kind(&map_header.facts.numbers, kind);
}

uint8_t facts_make_cell(uint8_t column, uint8_t row, uint16_t number) {
    static uint16_t kind, record, ground, index;
    kind = facts_kind(column, row);
    if (facts_of_kind(&map_header.facts.numbers, kind) == number) {
        facts_cell = map_original_cell(column, row);
        return FACTS_ON_ITS_GROUND;
    }
    record = facts_record(&map_header.facts, number);
    if (!record || !facts_word(record + RECORD_CELLS)) return FACTS_NO_SUCH_TILE;
    ground = facts_of_kind(&map_header.facts.grounds, kind);
    ground = ground & facts_word(record + RECORD_SHOWS) ? ground & GROUND_NUMBERS : 0;
    index = facts_find(record + RECORD_CELLS, ground);
    facts_cell = facts_word(index ? index : record + RECORD_CELLS + 2);
    return index ? FACTS_ON_ITS_GROUND : FACTS_ON_OTHER_GROUND;
}
