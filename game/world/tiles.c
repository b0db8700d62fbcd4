#include "world.h"

bool tile_is_solid(uint8_t column, uint8_t row) {
    return world_map_number == NO_MAP || column > map_header.last_column || row > map_header.last_row ||
           map_tile_is_solid(map_tile(column, row));
}
