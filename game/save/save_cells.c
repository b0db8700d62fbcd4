/* The changed cells of all maps. Each says only how it differs from the one before. */
#include "save_sections.h"
#include "tile_changes.h"

static MapChange cell, last;

static void write_cell(void) {
    static uint8_t bytes[1 + sizeof(SaveMapKey) + sizeof(Word) + 2];
    uint8_t* end = bytes + 1;
    const uint8_t gap = cell.column - last.column - 1;
    bytes[0] = 0;
    if (cell.map != last.map) {
        bytes[0] = CELL_HAS_MAP | CELL_HAS_TILE | CELL_HAS_PLACE;
        saved_map_read(cell.map);
        memcpy(end, &saved_map.key, sizeof saved_map.key);
        end += sizeof saved_map.key;
    }
    if (cell.tile != last.tile) bytes[0] |= CELL_HAS_TILE;
    if (cell.row != last.row || gap > CELL_GAP) bytes[0] |= CELL_HAS_PLACE;
    if (bytes[0] & CELL_HAS_TILE) *end++ = (uint8_t)cell.tile, *end++ = cell.tile >> 8;
    if (bytes[0] & CELL_HAS_PLACE) {
        *end++ = cell.column, *end++ = cell.row;
    } else {
        bytes[0] |= gap;
    }
    record_write(bytes, end - bytes);
}

void saved_cells_write(void) {
    section_begin(SECTION_CELLS);
    last.map = NO_MAP;
    for (uint16_t cursor = 0; map_next_change(&cursor, &cell); memcpy(&last, &cell, sizeof last)) write_cell();
    section_finish();
}

static void read_cell(void) {
    static uint8_t head;
    static SaveMapKey key;
    static Word tile;
    record_read(&head, 1);
    if (head & CELL_HAS_MAP) {
        record_read(&key, sizeof key);
        cell.map = saved_map_find(&key);
    }
    if (head & CELL_HAS_TILE) {
        record_read(&tile, sizeof tile);
        cell.tile = WORD_VALUE(tile);
    }
    if (head & CELL_HAS_PLACE) {
        record_read(&cell.column, 2);
    } else {
        cell.column += 1 + (head & CELL_GAP);
    }
}

bool saved_cells_fit(void) {
    if (!section_find(SECTION_CELLS)) return true;
    cell.map = NO_MAP;
    for (uint16_t count = 1; record_position < section_end; ++count) {
        read_cell();
        if (!map_change_fits(&cell, count)) return false;
    }
    return record_position == section_end;
}

void saved_cells_restore(void) {
    map_forget_changes();
    if (!section_find(SECTION_CELLS)) return;
    while (record_position != section_end) {
        read_cell();
        map_restore_change(&cell);
    }
}
