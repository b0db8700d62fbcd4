/* The calls of msx2kit.h about the map's cells. */
#include "checks.h"
#include "scroll.h"
#include "world.h"

static bool is_cell(uint8_t column, uint8_t row) {
    return VALID(world_map_number != NO_MAP, "there is no map", 0) &&
           VALID(column <= map_header.last_column, "the map has no column %d", column) &&
           VALID(row <= map_header.last_row, "the map has no row %d", row);
}

uint16_t tile_get(uint8_t column, uint8_t row) {
    return is_cell(column, row) ? map_cell(column, row) : 0;
}

bool tile_is_solid(uint8_t column, uint8_t row) {
    return world_map_number == NO_MAP || column > map_header.last_column || row > map_header.last_row ||
           map_tile_is_solid(map_tile(column, row));
}

bool tile_set(uint8_t column, uint8_t row, uint16_t tile) {
    if (!is_cell(column, row) || !VALID(map_is_wide || tile <= map_header.last_tile, "the map has no tile %d", tile))
        return false;
    screen_carry_on();
    return screen_shows == SCREEN_MAP ? scroll_set_tile(column, row, tile) : map_change(column, row, tile);
}
