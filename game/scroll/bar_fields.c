/* Turns a field's value into a picture for each of its cells. */
#include <string.h>

#include "bar.h"
#include "directory.h"

uint8_t bar_wanted[BAR_MOST_CELLS];
bool bar_is_stale[BAR_MOST_FIELDS], bar_has_work;
BarField bar_field;

static uint8_t* wanted;
static uint16_t amount;

void bar_read_field(uint8_t field) {
    memcpy(&bar_field, (const BarField*)hw_reach(&world.bar_fields) + field, sizeof bar_field);
}

/* A number that is too large shows as nines. */
static void want_digits(void) {
    static const uint16_t greatest[] = {0, 9, 99, 999, 9999, UINT16_MAX};
    const uint16_t most = greatest[bar_field.cell_count];
    bar_spell(amount < most ? amount : most, wanted);
}

/* The last is known not to be. */
static uint8_t count_reached(const Word* thresholds) {
    uint8_t least = 0, most = bar_field.steps - 1;
    while (least != most) {
        const uint8_t middle = least + (uint8_t)(most - least) / 2;
        if (WORD_VALUE(thresholds[middle]) <= amount) {
            least = middle + 1;
        } else {
            most = middle;
        }
    }
    return least;
}

static void want_levels(void) {
    static const Word* thresholds;
    thresholds = (const Word*)hw_reach(&bar_field.thresholds);
    for (uint8_t left = bar_field.cell_count; left; --left) {
        const Word* first = thresholds;
        thresholds += bar_field.steps;
        *wanted++ = WORD_VALUE(thresholds[-1]) <= amount ? bar_field.steps
                    : WORD_VALUE(*first) > amount        ? 0
                                                         : count_reached(first);
    }
}

bool bar_want_value(uint8_t field, uint16_t value) {
    amount = value;
    bar_read_field(field);
    if (bar_field.kind == BAR_LETTERS) return false;
    bar_is_stale[field] = bar_has_work = true;
    wanted = bar_wanted + bar_field.first_cell;
    if (bar_field.kind == BAR_DIGITS) {
        want_digits();
    } else {
        want_levels();
    }
    return true;
}

bool bar_want_letters(uint8_t field, const char* characters) {
    static bool has_changed;
    bar_read_field(field);
    if (bar_field.kind != BAR_LETTERS) return false;
    has_changed = false;
    wanted = bar_wanted + bar_field.first_cell;
    for (uint8_t left = bar_field.cell_count; left; --left, ++wanted) {
        uint8_t picture = *characters;
        if (picture) ++characters;
        picture -= BAR_FIRST_LETTER;
        if (picture >= BAR_LETTER_COUNT) picture = 0;
        if (*wanted != picture) *wanted = picture, has_changed = true;
    }
    if (has_changed) bar_is_stale[field] = bar_has_work = true;
    return true;
}
