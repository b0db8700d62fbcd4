/* The twin of over.s. */
#include <stddef.h>

#include "over.h"

static OverCell read_cell(uint8_t column, uint8_t row) {
    if (column > map_header.last_column + 1 || row > map_header.last_row + 1) return (OverCell){0, 0};
    const Far cells = ((const Far*)hw_reach(&map_header.over))[row];
    return cells.bank ? ((const OverCell*)hw_reach(&cells))[column] : (OverCell){0, 0};
}

bool over_is_near(uint8_t column, uint8_t row) {
    const OverCell cell = read_cell(column, row);
    return cell.bank || cell.mask;
}

const uint8_t* over_mask(uint8_t column, uint8_t row) {
    const OverCell cell = read_cell(column, row);
    if (!cell.bank) return NULL;
    hw_bank(cell.bank);
    return hw_window(cell.mask * OVER_MASK_SIZE, OVER_MASK_SIZE);
}
