/* The twin of fact_words.s. */
#include "facts.h"

Far facts_words;

uint16_t facts_word(uint16_t index) {
    const int offset = WORD_VALUE(facts_words.offset) + 2 * index;
    hw_bank(facts_words.bank + offset / BANK_SIZE);
    return WORD_VALUE(*(const Word*)hw_window(offset % BANK_SIZE, 2));
}

uint16_t facts_find(uint16_t list, uint16_t key) {
    for (int index = list + 1, left = facts_word(list); left; --left, index += 2)
        if (facts_word(index) == key) return index + 1;
    return 0;
}

uint16_t facts_of_kind(const Word* array, uint16_t kind) {
    return WORD_VALUE(*array) ? facts_word(WORD_VALUE(*array) + kind) : 0;
}
