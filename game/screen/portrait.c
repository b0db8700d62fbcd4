/* The face beside dialogue. */
#include "dialogue.h"

#define GAP 6

static uint8_t chosen; /* its number + 1, so that it starts as NO_PORTRAIT */

void dialogue_portrait(uint8_t portrait) {
    if (portrait == NO_PORTRAIT || VALID(portrait < text_font.portrait_count, "there is no portrait %d", portrait))
        chosen = portrait + 1;
}

uint8_t portrait_pick(void) {
    const uint8_t portrait = text_portrait != NO_PORTRAIT ? text_portrait : chosen - 1;
    if (portrait == NO_PORTRAIT) return 0;
    art_select((const Far*)hw_reach(&text_font.portraits) + portrait);
    return art.width + GAP;
}

void portrait_draw(void) {
    portrait_pick();
    windows_take_inside();
    pane_part.y += (uint8_t)(TEXT_WINDOW_HEIGHT - art.height) / 2;
    draw_aim(&pane_part);
    art_entries[0] = pane->paper;
    art_send((uint8_t)draw_command.x, draw_command.y);
    if (!(draw_command.x & 1)) return;
    /* A skin may have more than paper in the two columns that came with it. */
    --pane_part.x, pane_part.width = 1, pane_part.height = art.height;
    skin_draw();
    pane_part.x += art.width + 1;
    skin_draw();
}
