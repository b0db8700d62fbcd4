/* The twin of sprite_pool.s. */
#include <string.h>

#include "actors.h"

SpriteAttributes sprite_attributes[SPRITE_COUNT];
uint8_t sprite_order[SPRITE_COUNT + 1];
ActorState* actor_list[WORLD_MOST_ACTORS + 1];
SpriteUse sprite_uses[SPRITE_COUNT];
SpriteOwner sprite_owners[SPRITE_COUNT];
SpriteContents sprite_contents[2][SPRITE_COUNT];
uint8_t sprites_taken, sprites_end, sprites_hidden_y, sprites_urgency, sprites_wanted;
Figure* sprites_starved;

void sprites_free_all(void) {
    sprites_taken = sprites_end = sprites_urgency = 0;
    memset(sprite_uses, 0, sizeof sprite_uses);
}

static uint8_t first_urgency(const Figure* figure) {
    if (figure->traits & FIGURE_OF_PLAYER) return URGENCY_OF_PLAYER;
    return figure->traits & FIGURE_FAVORED ? URGENCY_OF_FAVORED : sprites_urgency;
}

bool sprites_take(uint8_t count, Figure* figure) {
    int end = 0;
    for (int run = 0; run < count; ++end) {
        if (end == SPRITE_COUNT) return false;
        run = sprite_uses[end].count ? 0 : run + 1;
    }
    const int first = end - count;
    figure->sprite = 4 * first;
    if (4 * end > sprites_end) sprites_end = 4 * end;
    for (int n = first; n < end; ++n) {
        sprite_uses[n] = (SpriteUse){first_urgency(figure), figure->sprite, count, sprite_uses[n].loaded};
        sprite_order[sprites_taken++] = 4 * n;
    }
    sprite_owners[first].figure = figure;
    for (int set = 0; set < 2; ++set)
        sprite_contents[set][first].frame = sprite_contents[set][first].colors = CONTENTS_UNKNOWN;
    return true;
}

void sprites_release(Figure* figure) {
    if (figure->sprite == NO_SPRITE) return;
    const int first = figure->sprite / 4, end = first + sprite_uses[first].count;
    figure->sprite = NO_SPRITE;
    for (int n = first; n < end; ++n) {
        sprite_uses[n].count = 0;
        sprite_attributes[n].y = sprites_hidden_y;
        uint8_t* entry = memchr(sprite_order, 4 * n, sprites_taken);
        memmove(entry, entry + 1, sprite_order + --sprites_taken - entry);
    }
    while (sprites_end && !sprite_uses[sprites_end / 4 - 1].count) sprites_end -= 4;
}
