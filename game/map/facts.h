/* Looks things up in a map's CellFacts. Calls switch the data bank. */
#ifndef MSX2KIT_FACTS_H
#define MSX2KIT_FACTS_H

#include "map.h"

/* fact_words.s, and fact_words_twin.c for the preview. They read the words from here on. */
extern Far facts_words;
uint16_t facts_word(uint16_t index);
/* The index of a key's value in a list, or 0. */
uint16_t facts_find(uint16_t list, uint16_t key);
/* A kind's entry in one of the arrays, which may be left out. */
uint16_t facts_of_kind(const Word* array, uint16_t kind);

/* The index of the tile's record, or 0. */
uint16_t facts_record(const CellFacts* facts, uint16_t number);
/* The number that a changed cell was given. */
uint16_t facts_number_of_change(const CellFacts* facts, uint16_t cell);

/* These are about a cell inside the current map, which must have facts. They leave facts_words at its words. */
uint16_t facts_kind(uint8_t column, uint8_t row);
uint16_t facts_number(uint8_t column, uint8_t row);
/* Sets facts_cell to what the cell holds with that top tile. */
#define FACTS_NO_SUCH_TILE 0
#define FACTS_ON_OTHER_GROUND 1
#define FACTS_ON_ITS_GROUND 2
uint8_t facts_make_cell(uint8_t column, uint8_t row, uint16_t number);
extern uint16_t facts_cell;

#endif
