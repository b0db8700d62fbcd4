/* The twin of part_loop.s. */
#include "parts.h"
#include "scroll.h"

Figure parts[WORLD_MOST_ACTORS][SHEET_MOST_PARTS];
ActorState* parts_owners[WORLD_MOST_ACTORS + 1];

static void follow(const ActorState* actor, Figure* figure) {
    const bool is_fixed = actor->figure.traits & FIGURE_FIXED;
    const int8_t place = figure->part.place;
    figure->x = (is_fixed ? scroll_x + actor->fixed_x : actor->x) + (place & ~PART_IS_ABOVE);
    figure->y = (is_fixed ? scroll_y + actor->fixed_y : actor->y) - (place & PART_IS_ABOVE ? TILE_SIZE : 0);
    figure->frame = actor->figure.frame;
    figure->traits = (figure->traits & FIGURE_IS_KEPT) | actor->figure.traits;
}

void parts_follow(void) {
    for (ActorState** entry = parts_owners; *entry; ++entry)
        for (int n = 0; n < (*entry)->figure_count; ++n) follow(*entry, &parts[(*entry)->number][n]);
}
