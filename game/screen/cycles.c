#include "cycles.h"

#include <string.h>

#include "draw.h"

#define FRAME_LENGTH(hz) (1000 * CYCLE_UNITS_A_MS / (hz))

typedef struct {
    int16_t until_step;
    uint16_t next_step; /* from the start of its table */
    Far table;
} Cycle;

static Cycle cycles[CYCLES_MOST];
static Cycle *cycle, *end;
static int16_t waited_for;
static bool is_given_up[PALETTE_ENTRIES], has_turned;

/* Static, as sdcc reaches those several times sooner than locals. */
static const uint8_t *entries, *step;
static uint8_t count;
static int16_t left;

/* Passes the steps that are over, and leaves `step` at the colours of the one that is due. */
static void find_step(void) {
    uint16_t next = cycle->next_step;
    while (left <= 0) {
        step = entries + next;
        const uint16_t length = WORD_VALUE(*(const Word*)step);
        left += length;
        next = length ? next + (uint8_t)(sizeof(Word) * (count + 1)) : count;
    }
    cycle->next_step = next;
    step += sizeof(Word);
}

static void turn(void) {
    entries = hw_reach(&cycle->table);
    count = *entries++;
    find_step();
    do {
        const uint8_t entry = *entries++;
        if (!is_given_up[entry]) memcpy(palette_entries + (uint8_t)(sizeof(Word) * entry), step, sizeof(Word));
        step += sizeof(Word);
    } while (--count);
}

void cycles_step(void) {
    const int16_t passed = waited_for - cycles_until_step;
    waited_for = CYCLE_LONGEST_STEP;
    for (cycle = cycles; cycle != end; ++cycle) {
        left = cycle->until_step - passed;
        if (left <= 0) turn();
        cycle->until_step = left;
        if (left < waited_for) waited_for = left;
    }
    cycles_until_step = waited_for;
}

void cycles_start(void) {
    memset(is_given_up, false, sizeof is_given_up);
    end = cycles;
    cycles_frame_length = cycles_until_step = waited_for = 0;
    if (map_header.cycles.bank) {
        const CyclesHeader* header = (const CyclesHeader*)hw_reach(&map_header.cycles);
        const Far* table = (const Far*)(header + 1);
        ink_color = header->ink, paper_color = header->paper;
        for (; end != cycles + header->count; ++end) memcpy(&end->table, table++, sizeof(Far));
        cycles_frame_length = hw_is_50hz() ? FRAME_LENGTH(50) : FRAME_LENGTH(60);
    }
    for (cycle = cycles; cycle != end; ++cycle) {
        cycle->until_step = 0;
        cycle->next_step = *hw_reach(&cycle->table);
    }
    cycles_step();
}

void cycles_give_up(uint8_t entry) {
    if (!screen_is_plain()) is_given_up[entry] = true;
}

bool cycles_moves(uint8_t entry) {
    if (screen_is_plain() || is_given_up[entry]) return false;
    for (cycle = cycles; cycle != end; ++cycle) {
        entries = hw_reach(&cycle->table);
        for (count = *entries; count; --count)
            if (entries[count] == entry) return true;
    }
    return false;
}

bool cycles_pass_fade_frame(void) {
    if (screen_shows != SCREEN_STILL_MAP || (cycles_until_step -= cycles_frame_length) > 0) return false;
    cycles_step();
    return true;
}

void cycles_plan_still_tick(void) {
    has_turned = cycles_pass_fade_frame();
    if (has_turned) palette_dim();
}

void cycles_show_still_tick(void) {
    if (has_turned) vdp_set_palette(palette_dimmed);
}
