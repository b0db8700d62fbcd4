#include "turns.h"

#include <stddef.h>

bool turns_may_be_hopeless;
static uint8_t most_layers, players_width, favoreds_width;
static uint8_t next_to_go; /* a sprite's number */

static void weigh_hope(void) {
    turns_may_be_hopeless = (uint8_t)(most_layers + players_width + favoreds_width) > SPRITES_A_LINE;
}

void turns_start(void) {
    most_layers = favoreds_width = next_to_go = 0;
}

static void evict(uint8_t sprite) {
    const SpriteUse* use = &sprite_uses[sprite];
    if (!use->count || use->urgency >= URGENCY_OF_FAVORED) return;
    sprites_release(sprite_owners[use->first / 4].figure);
    shots_are_unsettled = true;
}

static void find_sprites_for(Figure* figure, uint8_t count) {
    sprites_release(figure);
    for (uint8_t tries = 2 * SPRITE_COUNT; tries; --tries) {
        if (sprites_take(count, figure)) break;
        for (uint8_t left = SPRITE_COUNT; left; --left) {
            const SpriteUse* use = &sprite_uses[next_to_go];
            const uint8_t taken = use->count, next = taken ? use->first / 4 + taken : next_to_go + 1;
            evict(next_to_go);
            next_to_go = next % SPRITE_COUNT;
            if (taken) break;
        }
    }
    figure->waited = 0;
}

void turns_pass(void) {
    if (sprites_urgency < URGENCY_LIMIT - 1) ++sprites_urgency;
    find_sprites_for(sprites_starved, sprites_wanted);
    sprites_starved = NULL;
}

/* The subject's widest line, in sprites. */
static uint8_t width_of_subject(void) {
    const Figure* figure = actors_figures();
    uint8_t upper = 0, lower = 0;
    for (uint8_t left = subject->figure_count; left; --left, ++figure) {
        const uint8_t layers = figure->part.layers;
        if (layers > most_layers) most_layers = layers;
        *(figure->part.place & PART_IS_ABOVE ? &upper : &lower) += layers;
    }
    return upper > lower ? upper : lower;
}

static void keep_subject(uint8_t trait) {
    Figure* figure = actors_figures();
    for (uint8_t left = subject->figure_count; left; --left, ++figure) {
        figure->traits |= trait;
        find_sprites_for(figure, figure->part.most_sprites);
    }
}

void turns_on_new_sheet(void) {
    const uint8_t width = width_of_subject();
    if (subject == &player) {
        players_width = width;
        const Figure* figure = actors_figures();
        uint8_t count = 0;
        for (uint8_t left = player.figure_count; left; --left, ++figure) count += figure->part.most_sprites;
        for (uint8_t sprite = 0; sprite != count && sprite != SPRITE_COUNT; ++sprite) {
            if (sprite_uses[sprite].urgency == URGENCY_OF_FAVORED) turns_favor(NULL);
            evict(sprite);
        }
        subject = &player;
        keep_subject(FIGURE_OF_PLAYER);
    }
    weigh_hope();
}

void turns_favor(ActorState* actor) {
    for (Figure** entry = figure_list; *entry; ++entry) {
        if (!((*entry)->traits & FIGURE_FAVORED)) continue;
        (*entry)->traits &= ~FIGURE_FAVORED;
        sprites_release(*entry);
    }
    favoreds_width = 0;
    if (actor && actor != &player) {
        subject = actor;
        favoreds_width = width_of_subject();
        keep_subject(FIGURE_FAVORED);
    }
    weigh_hope();
}

/* The Ys of the sprites that take no turns. */
static uint8_t kept[SPRITE_COUNT];
static uint8_t kept_count;

static uint8_t kept_on_line(uint8_t y) {
    uint8_t count = 0;
    for (uint8_t n = kept_count; n--;) count += (uint8_t)(y - kept[n]) < TILE_SIZE;
    return count;
}

/* They are thickest on its first line, or on the first of one of them. */
static bool is_hopeless(uint8_t y, uint8_t count) {
    const uint8_t room = SPRITES_A_LINE - count;
    if (kept_count <= room) return false;
    if (kept_on_line(y) > room) return true;
    for (uint8_t n = kept_count; n--;)
        if ((uint8_t)(kept[n] - y) < TILE_SIZE && kept_on_line(kept[n]) > room) return true;
    return false;
}

void turns_leave_out_hopeless(void) {
    const uint8_t end = sprites_end / 4;
    kept_count = 0;
    for (uint8_t n = 0; n != end; ++n) {
        const uint8_t y = sprite_attributes[n].y;
        if (sprite_uses[n].urgency >= URGENCY_OF_FAVORED && y != sprites_hidden_y) kept[kept_count++] = y;
    }
    for (uint8_t n = 0; n != end;) {
        uint8_t count = sprite_uses[n].count;
        if (!count) {
            ++n;
        } else if (sprite_uses[n].urgency < URGENCY_OF_FAVORED &&
                   is_hopeless(sprite_attributes[n].y, sprite_owners[n].figure->part.layers)) {
            while (count--) sprite_attributes[n++].y = sprites_hidden_y;
        } else {
            n += count;
        }
    }
}
