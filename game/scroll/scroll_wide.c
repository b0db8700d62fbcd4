/* Has the tiles of a wide map in VRAM before a strip needs them. docs/scrolling.md has the method. */
#include <string.h>

#include "many_tiles.h"
#include "scroll_cache.h"
#include "scroll_plan.h"

#define EDGE_CELLS 16
#define ANY_EFFORT UINT8_MAX
#define EFFORT_TO_READ 2
#define MOST_CELLS_A_READ 8

/* At a pixel a tick, strips are drawn only from the view's first and last columns. These are the slots of those and of
 * the two beyond them, from the row above the view on. */
typedef struct {
    uint8_t above, below;      /* cells at each end that have yet to be found */
    uint8_t slots[EDGE_CELLS]; /* a ring that turns with the page's */
} Edge;
/* `outer` is left of the view's columns on the left, and right of them on the right. At a flip they trade places. */
typedef struct {
    Edge *inner, *outer;
} Side;
static Edge edges[4];
static Side left, right;
static Edge* edge;

/* As of the end of the last tick. */
static int16_t known_row;
static uint8_t known_line, known_shift;
static bool owed_line, owed_flip_line;

static bool goes_left, has_gaps;
static uint8_t busy_ticks, changes_seen;

static void note_store(const Far* places, StoreLine* line) {
    const Far* place = (const Far*)hw_reach(places);
    for (uint8_t count = TILE_SIZE; count; --count, ++place, ++line) {
        line->bank = place->bank;
        line->page = place->offset.high + (DATA_WINDOW >> 8);
    }
}

static void start(void) {
    note_store(&map_header.tile_offsets, scroll_store_lines[0]);
    if (map_header.second_tile_offsets.bank) note_store(&map_header.second_tile_offsets, scroll_store_lines[1]);
    /* No tile has this tag, so any key will do. */
    memset(&scroll_cache, NO_SLOT, sizeof scroll_cache);
    for (uint8_t slot = 0; slot != WIDE_SLOTS; ++slot) {
        scroll_cache.first[slot] = scroll_cache.key[slot] = slot;
        scroll_cache.older[slot] = slot - 1;
        scroll_cache.newer[slot] = slot + 1;
    }
    scroll_newest_slot = (uint8_t)(WIDE_SLOTS - 1);
    scroll_cache.older[0] = scroll_newest_slot;
    scroll_cache.newer[WIDE_SLOTS - 1] = 0;
}

static void read_words(uint8_t count) {
    map_read_wide_column(count);
    if (map_has_changes) map_change_column(count, map_words);
}

/* Finds the slots of up to `count` of the edge's cells from `first` on, and gives how many. */
static uint8_t find_cells(uint8_t first, uint8_t count) {
    static uint8_t in_ring;
    map_at_row = known_row + first;
    --map_at_row;
    in_ring = (uint8_t)((known_line >> 4) + first - 1) % EDGE_CELLS;
    if (count > MOST_CELLS_A_READ) count = MOST_CELLS_A_READ;
    if (count > (uint8_t)(EDGE_CELLS - in_ring)) count = EDGE_CELLS - in_ring;
    read_words(count);
    scroll_effort_left -= EFFORT_TO_READ;
    return scroll_find_slots(count, edge->slots + in_ring);
}

/* For the edge at map_at_column. Returns false if the effort ran out. */
static bool fill_edge(void) {
    while (scroll_effort_left > EFFORT_TO_READ) {
        if (edge->below) {
            edge->below -= find_cells(EDGE_CELLS - edge->below, edge->below);
        } else {
            edge->above -= find_cells(edge->above - 1, 1);
        }
        if (!(edge->above | edge->below)) return true;
        if (scroll_effort_left < LOAD_EFFORT) break;
    }
    return false;
}

static uint8_t slot_of(uint16_t cell) {
    scroll_effort_left = ANY_EFFORT;
    return scroll_slot_of(cell);
}

static void read_column(void) {
    if (!scroll_knows_edges) {
        read_words(MAP_COLUMN_CELLS);
        scroll_effort_left = ANY_EFFORT;
        scroll_find_slots(MAP_COLUMN_CELLS, map_column);
        return;
    }
    edge = scroll_right > 0 ? right.inner : scroll_flips ? left.outer : left.inner;
    const uint8_t above = (uint8_t)((scroll_area.y & 0xF0) - (known_line & 0xF0) + TILE_SIZE) >> 4;
    if (edge->above > above || edge->below > (uint8_t)(EDGE_CELLS - MAP_COLUMN_CELLS - above)) {
        scroll_effort_left = ANY_EFFORT;
        fill_edge();
    }
    scroll_copy_slots(scroll_area.y >> 4, edge->slots);
    busy_ticks = scroll_flips ? 2 : 1; /* a flip to the left plans the next step too */
}

/* A cell that is left out needs no slot. */
static void read_both_columns(int16_t to_held) {
    static uint16_t wanted[MAP_COLUMN_CELLS];
    read_words(MAP_COLUMN_CELLS);
    memcpy(wanted, map_words, sizeof wanted);
    map_at_column += to_held;
    read_words(MAP_COLUMN_CELLS);
    for (uint8_t cell = 0; cell != MAP_COLUMN_CELLS; ++cell) {
        const uint16_t word = wanted[cell];
        if (word == map_words[cell] && !map_stale_count) {
            scroll_held[cell] = map_column[cell];
        } else {
            map_column[cell] = slot_of(word);
            scroll_held[cell] = NO_SLOT;
        }
    }
}

static void forget_edge(Edge* which) {
    which->above = 0;
    which->below = EDGE_CELLS;
    has_gaps = true;
}

/* Each change that is drawn may take a slot, so now and then the edges claim theirs again. */
static void forget_column(int16_t strip) {
    if (!scroll_knows_edges) return;
    const bool claims = !(++changes_seen % 64);
    if (claims || (uint16_t)(strip + 2) < 4) forget_edge(left.inner), forget_edge(left.outer);
    if (claims || (uint16_t)(strip - (LAST_STRIP - 1)) < 4) forget_edge(right.inner), forget_edge(right.outer);
}

static void follow_flip(void) {
    goes_left = scroll_shift;
    edge = left.inner, left.inner = left.outer, left.outer = edge;
    edge = right.inner, right.inner = right.outer, right.outer = edge;
    forget_edge(goes_left ? left.outer : left.inner);
    forget_edge(goes_left ? right.inner : right.outer);
}

static void follow_row(void) {
    const bool goes_down = (int8_t)(scroll_line - known_line) > 0;
    for (Edge* each = edges; each != edges + 4; ++each) {
        if (goes_down) {
            if (each->above) --each->above;
            if (each->below != EDGE_CELLS) ++each->below;
        } else {
            if (each->above != EDGE_CELLS) ++each->above;
            if (each->below) --each->below;
        }
    }
    has_gaps = true;
}

#define FILLS(which, strip) \
    (edge = (which), !(edge->above | edge->below) || (map_at_column = scroll_column + (strip), fill_edge()))

static bool fill_left(void) {
    return FILLS(left.inner, 0) && FILLS(left.outer, -1);
}

static bool fill_right(void) {
    return FILLS(right.inner, LAST_STRIP) && FILLS(right.outer, LAST_STRIP + 1);
}

static void fill_edges(void) {
    if (goes_left ? fill_left() && fill_right() : fill_right() && fill_left()) has_gaps = false;
}

static void find_all_edges(void) {
    left.inner = edges, left.outer = edges + 1, right.inner = edges + 2, right.outer = edges + 3;
    for (edge = edges; edge != edges + 4; ++edge) forget_edge(edge);
    while (has_gaps) {
        scroll_effort_left = ANY_EFFORT;
        fill_edges();
    }
    scroll_knows_edges = true;
}

/* What a tick can spare, so that no frame is dropped and the game keeps about 20,000 T-states. One load takes 9,
 * two 16. The tables are by the shift that it has led to. Nothing is left where a strip is drawn from the tiles. */
static uint8_t spare_effort(void) {
    static const uint8_t right_diagonal[] = {0, 0, 0, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 11};
    static const uint8_t left_diagonal[] = {0, 12, 12, 11, 11, 11, 11, 11, 11, 11, 11, 12, 12, 0, 0, 0};
    const int8_t across = scroll_shift - known_shift, along = scroll_line - known_line;
    if (busy_ticks || owed_line || owed_flip_line > scroll_owes_flip_line) return 0;
    if ((uint8_t)(along + 1) > 2 || (!scroll_shift && !(across && along))) return 9;
    if (!across || !along) return 18;
    return across == 1 ? right_diagonal[scroll_shift] : left_diagonal[scroll_shift];
}

/* At two pixels a tick every cell in view may be needed. A tick that goes only up or down has the time to load those of
 * the row that is coming in. */
static void load_new_row(void) {
    map_at_row = (scroll_y >> 4) + ((int8_t)(scroll_line - known_line) > 0 ? MAP_COLUMN_CELLS : -1);
    map_at_column = scroll_column + (scroll_line & (TILE_SIZE - 2));
    for (uint8_t count = 2; count; --count, ++map_at_column) {
        read_words(1);
        slot_of(map_words[0]);
    }
}

static void note_tick(void) {
    known_line = scroll_line, known_shift = scroll_shift;
    owed_line = scroll_owes_line, owed_flip_line = scroll_owes_flip_line;
    scroll_has_read_row = false;
    if (busy_ticks) --busy_ticks;
}

static void work_ahead(void) {
    if (!scroll_knows_edges) {
        if (scroll_hurries && scroll_pace != SCROLL_JUMPS && scroll_shift == known_shift && scroll_line != known_line)
            load_new_row();
        note_tick();
        known_row = scroll_y >> 4;
        if (!scroll_hurries) find_all_edges();
        return;
    }
    if (scroll_flipped) follow_flip();
    uint8_t spent = scroll_has_read_row ? EFFORT_TO_READ + 1 : 0;
    if ((scroll_line ^ known_line) & 0xF0) {
        follow_row();
        known_row = scroll_y >> 4;
        spent += EFFORT_TO_READ;
    }
    const uint8_t spare = has_gaps ? spare_effort() : 0;
    note_tick();
    if (spare <= spent) return;
    scroll_effort_left = spare - spent;
    fill_edges();
}

void scroll_use_many_tiles(void) {
    static const ScrollWide wide = {scroll_find_wide_lines, start,     read_column, read_both_columns, slot_of,
                                    forget_column,          work_ahead};
    scroll_wide = &wide;
}
