#include "tile_changes.h"

#include <string.h>

#include "facts.h"
#include "map_overlay.h"
#include "world.h"

static Far place;
static MapHeader header;

static void read_header(uint8_t map) {
    place = ((const WorldMap*)hw_reach(&world.maps))[map].map;
    memcpy(&header, hw_reach(&place), sizeof header);
}

bool map_next_change(uint16_t* cursor, MapChange* into) {
    if (*cursor >= map_change_count) return false;
    const MapChangedCell* change = map_changes + *cursor;
    uint8_t map = 0;
    for (uint16_t left = (*cursor)++; left >= map_change_counts[map]; ++map) left -= map_change_counts[map];
    read_header(map);
    into->map = map;
    into->column = change->column;
    into->row = change->row;
    into->tile = facts_number_of_change(&header.facts, change->cell);
    return true;
}

bool map_change_fits(const MapChange* change, uint16_t count) {
    if (change->map >= world.map_count) return false;
    read_header(change->map);
    if (count > WORD_VALUE(header.most_changes)) return false;
    if (change->column > header.last_column || change->row > header.last_row || !header.facts.words.bank) return false;
    const uint16_t record = facts_record(&header.facts, change->tile);
    return record && facts_word(record + RECORD_CELLS);
}

void map_forget_changes(void) {
    memset(map_change_counts, 0, world.map_count * sizeof *map_change_counts);
    map_change_count = 0;
    map_first_change = map_changes_end = map_changes;
    map_measure_changes();
}

void map_restore_change(const MapChange* change) {
    read_header(change->map);
    if (!map_width || map_header.number != change->map) map_select(&place);
    facts_make_cell(change->column, change->row, change->tile);
    map_change(change->column, change->row, facts_cell);
}
