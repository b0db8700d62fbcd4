/* The twin of sprite_lines.s. */
#include <string.h>

#include "scroll.h"
#include "sprites.h"

/* From one less than the view's first line, which is a sprite's bottom line at the least. */
static int rank(uint8_t sprite) {
    return (uint8_t)(sprite_attributes[sprite / 4].y - scroll_line + TILE_SIZE + 1);
}

static void sort(void) {
    for (int n = 1; n < sprites_taken; ++n) {
        const uint8_t sprite = sprite_order[n];
        int at = n;
        for (; at > 0 && rank(sprite_order[at - 1]) > rank(sprite); --at) sprite_order[at] = sprite_order[at - 1];
        sprite_order[at] = sprite;
    }
}

static bool takes_turns(int urgency) {
    return urgency < URGENCY_OF_FAVORED;
}

/* One that is far behind the others catches up at once, or it would be left out for long. */
static int raised(int urgency, int greatest) {
    int next = urgency + 1 > greatest ? urgency + 1 : greatest;
    if (next >= URGENCY_LIMIT) {
        next -= URGENCY_DROP;
        for (SpriteUse* use = sprite_uses; use != sprite_uses + SPRITE_COUNT; ++use)
            if (takes_turns(use->urgency)) use->urgency = use->urgency > URGENCY_DROP ? use->urgency - URGENCY_DROP : 0;
    }
    return sprites_urgency = next;
}

/* Of the first nine. Returns how many it has struck from the list, whose front closes up. */
static int leave_one_out(uint8_t* list, int length) {
    const SpriteUse* least = &sprite_uses[list[0] / 4];
    int greatest = 0;
    for (int n = 0; n <= SPRITES_A_LINE; ++n) {
        const SpriteUse* use = &sprite_uses[list[n] / 4];
        if (use->urgency < least->urgency) least = use;
        if (takes_turns(use->urgency) && use->urgency > greatest) greatest = use->urgency;
    }
    if (least->urgency == URGENCY_OF_PLAYER) return 1;
    const int urgency = takes_turns(least->urgency) ? raised(least->urgency, greatest) : least->urgency;
    int struck = 0;
    for (int n = least->first / 4; n < least->first / 4 + least->count; ++n) {
        sprite_uses[n].urgency = urgency;
        sprite_attributes[n].y = sprites_hidden_y;
        const uint8_t* entry = memchr(list + struck, 4 * n, length - struck);
        if (!entry) continue;
        memmove(list + struck + 1, list + struck, entry - (list + struck));
        ++struck;
    }
    return struck;
}

void sprites_thin_out(void) {
    sort();
    uint8_t left_in[SPRITE_COUNT];
    memcpy(left_in, sprite_order, sizeof left_in);
    for (int first = 0; first + SPRITES_A_LINE < sprites_taken;) {
        const int lowest = rank(left_in[first + SPRITES_A_LINE]);
        if (lowest >= VIEW_HEIGHT + TILE_SIZE) return;
        const bool is_crowded = lowest - rank(left_in[first]) < TILE_SIZE;
        first += is_crowded ? leave_one_out(left_in + first, sprites_taken - first) : 1;
    }
}
