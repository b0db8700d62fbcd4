#include "parts.h"

#include <stddef.h>
#include <string.h>

static ActorState** owners_end;

void parts_start(void) {
    owners_end = parts_owners;
    *owners_end = NULL;
}

Figure* parts_of_subject(void) {
    return parts[subject->number];
}

void parts_put_on(const SpriteSheet* sheet) {
    static Far list;
    memcpy(&list, &sheet->parts, sizeof list);
    const SheetPart* part = list.bank ? (const SheetPart*)hw_reach(&list) : &sheet->part;
    Figure* figure = parts_of_subject();
    for (uint8_t left = subject->figure_count; left; --left, ++figure) {
        memcpy(&figure->part, part++, sizeof *part);
        figure->traits = 0;
        sprites_add(figure);
    }
    subject->has_parts = true;
    if (!subject->figure_count) return;
    *owners_end++ = subject;
    *owners_end = NULL;
}

void parts_take_off(void) {
    subject->has_parts = false;
    if (!subject->figure_count) return;
    ActorState** entry = --owners_end;
    while (*entry != subject) --entry;
    *entry = *owners_end;
    *owners_end = NULL;
}

void actor_fix_to_view(Actor actor, uint8_t x, uint8_t y) {
    if (!actors_choose(actor)) return;
    if (!(subject->figure.traits & FIGURE_FIXED)) {
        actors_take_off();
        subject->figure.traits |= FIGURE_FIXED;
        actors_put_on();
        actors_set_traits(subject->flags & ~ACTOR_SOLID);
    }
    if (subject->fixed_x == x && subject->fixed_y == y) return;
    subject->fixed_x = x, subject->fixed_y = y;
    subject->figure.settled = 0;
}
