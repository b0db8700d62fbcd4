/* The calls of msx2kit.h that speak of tiles as the map's file does. */
#include "checks.h"
#include "facts.h"
#include "map_overlay.h"
#include "motion.h"
#include "scroll.h"
#include "world.h"

static bool is_cell(uint8_t column, uint8_t row) {
    return VALID(world_map_number != NO_MAP, "there is no map", 0) &&
           VALID(column <= map_header.last_column, "the map has no column %d", column) &&
           VALID(row <= map_header.last_row, "the map has no row %d", row) &&
           VALID(map_header.facts.words.bank, "no source file spells out its name, so its tables were not made", 0);
}

uint16_t tile_get(uint8_t column, uint8_t row) {
    return is_cell(column, row) ? facts_number(column, row) : 0;
}

bool tile_set(uint8_t column, uint8_t row, uint16_t tile) {
    if (!is_cell(column, row)) return false;
    const uint8_t outcome = facts_make_cell(column, row, tile);
    if (!VALID(outcome != FACTS_NO_SUCH_TILE, "the map has no tile %d", tile)) return false;
    WARN_UNLESS(outcome == FACTS_ON_ITS_GROUND,
                "tile %d brings another ground, as the map had no room for it on this one: list it in spare_tiles",
                tile);
    screen_carry_on();
    motion_on_tile_set(column, row);
    const bool is_drawn = screen_shows == SCREEN_MAP || screen_shows == SCREEN_STILL_MAP;
    return is_drawn ? scroll_set_tile(column, row, facts_cell) : map_change(column, row, facts_cell);
}

int16_t tile_property(uint8_t column, uint8_t row, uint16_t property) {
    static uint16_t kind, record, index;
    if (!is_cell(column, row)) return 0;
    const MapChangedCell* change = map_find_change(column, row);
    kind = facts_kind(column, row);
    record = facts_record(&map_header.facts, change ? facts_number_of_change(&map_header.facts, change->cell)
                                                    : facts_of_kind(&map_header.facts.numbers, kind));
    index = facts_find(facts_of_kind(&map_header.facts.upper_traits, kind), property);
    if (!index && record) {
        index = facts_find(facts_word(record + RECORD_TRAITS), property);
        if (!index &&
            facts_word(record + RECORD_SHOWS) & facts_of_kind(&map_header.facts.grounds, kind) & ~GROUND_ABOVE)
            index = facts_find(facts_of_kind(&map_header.facts.ground_traits, kind), property);
    }
    return (int16_t)facts_word(index);
}

uint16_t tile_class(uint8_t column, uint8_t row) {
    return tile_property(column, row, 0);
}
