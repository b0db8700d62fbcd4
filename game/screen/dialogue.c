#include "dialogue.h"

static uint8_t indent;

static void turn_page(void) {
    windows_show_more(DOWN, true);
    tick_until_space();
    windows_show_more(DOWN, false);
    windows_take_inside();
    pane_part.x += indent, pane_part.width -= indent;
    windows_erase();
}

static void put_line(uint8_t number) {
    const uint8_t x = pane->box.x + TEXT_PADDING + indent;
    const uint8_t y = pane->box.y + TEXT_PADDING + number * text_font.line_height;
    if (!number) typing_start_page();
    if (!typing_put_line(x, y)) windows_put_line(x, y);
}

/* No page starts with a blank line. */
static void show_pages(void) {
    static uint8_t lines;
    lines = 0;
    do {
        if (text_line.starts_page && lines) lines = text_font.lines_a_page;
        const bool is_full = lines == text_font.lines_a_page;
        if ((is_full || !lines) && text_line_is_blank()) continue;
        if (is_full) turn_page(), lines = 0;
        put_line(lines++);
    } while (text_next_line(TEXT_WINDOW_WIDTH - indent));
}

static void read_first_line(Text text) {
    text_open(text);
    indent = portrait_pick();
    text_next_line(TEXT_WINDOW_WIDTH - indent);
}

bool dialogue_show(Text text) {
    pane_part.x = dialogue_x(), pane_part.y = DIALOGUE_Y;
    pane_part.width = DIALOGUE_WIDTH, pane_part.height = DIALOGUE_HEIGHT;
    if (!is_text(text) || !windows_push(true)) return false;
    read_first_line(text);
    windows_draw_frame();
    if (indent) portrait_draw();
    show_pages();
    return true;
}

void dialogue_show_next(Text text) {
    screen_hold_still();
    pane = windows + screen_windows - 1;
    read_first_line(text);
    windows_take_inside();
    windows_erase();
    if (indent) portrait_draw();
    show_pages();
}

void dialogue_say(Text text) {
    if (!dialogue_show(text)) return;
    tick_until_space();
    tick_new_keys = 0;
    windows_pop_to(screen_windows - 1);
}
