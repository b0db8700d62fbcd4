/* Which pixels of the current map hide actors: over.s, and over_twin.c for the preview.
 * Call these only if map_header.over.bank is not 0. They switch the data bank.
 * A column or a row may be one past the last, which on a wrapping map is the first. Further out nothing hides. */
#ifndef MSX2KIT_OVER_H
#define MSX2KIT_OVER_H

#include "map_cells.h"

/* Whether any of the 2x2 cells that start here has a mask. */
bool over_is_near(uint8_t column, uint8_t row);

/* Null, or OVER_MASK_SIZE bytes in the data window, laid out as a sprite's pattern. A set bit hides. */
const uint8_t* over_mask(uint8_t column, uint8_t row);

#endif
