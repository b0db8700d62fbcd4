#include "shots.h"

#include <string.h>

#include "checks.h"
#include "sharing.h"

static ShotLook* look;

void shots_start(void) {
    shots_first = NO_SHOT;
    for (look = shot_looks; look != shot_looks + MOST_SHOTS; ++look) look->is_flying = false, look->sheet = WORLD_NONE;
}

bool shots_load(uint8_t sheet, uint8_t offset) {
    static const SpriteSheet* found;
    static Figure* figure;
    found = actors_check_sheet(sheet);
    if (!found || !VALID(!found->parts.bank && found->part.layers == 1, "sheet %d takes more than one sprite", sheet))
        return false;
    look = (ShotLook*)((uint8_t*)shot_looks + offset);
    figure = (Figure*)((uint8_t*)shot_figures + offset);
    memcpy(&look->walk, &found->walk, sizeof(SheetWalk) + sizeof(HitBox));
    memcpy(&figure->part, &found->part, sizeof(SheetPart));
    figure->shared = sharing_join_for_good(sheet, found->patterns);
    look->box.left -= SHOT_MIDDLE;
    look->box.top -= SHOT_MIDDLE;
    look->sheet = sheet;
    return true;
}

uint8_t shots_sheet(Actor fired) {
    const uint8_t number = fired - WORLD_MOST_ACTORS;
    return number < MOST_SHOTS && shot_looks[number].is_flying ? shot_looks[number].sheet + 1 : 0;
}
