/* A question, and a menu in a window that is made to measure. */
#include "dialogue.h"
#include "menu.h"

static bool can_cancel;
static Choice cancelled;

static uint8_t widest, lines;

static void measure(const Menu* menu, uint8_t room) {
    static uint8_t tallest, most_lines, column;
    const uint8_t columns = menu_columns(menu);
    most_lines = (uint8_t)(DIALOGUE_Y - WINDOW_MARGINS) / text_font.line_height;
    widest = menu->items ? 1 : room;
    lines = tallest = column = 0;
    for (Choice item = 0; item != menu->count && (menu->items || lines != most_lines);) {
        uint8_t taken = 1;
        if (menu->items) {
            text_open(menu->items[item]);
            taken = text_measure(room);
            if (text_line.width > widest) widest = text_line.width;
        }
        if (taken > tallest) tallest = taken;
        if (++item != menu->count && ++column != columns) continue;
        lines = tallest < (uint8_t)(most_lines - lines) ? lines + tallest : most_lines;
        tallest = column = 0;
    }
}

/* It stands on the right, beside the place of the dialogue window and towards the middle. */
static bool open_menu(const Menu* menu, uint8_t room, bool is_below) {
    measure(menu, menu->width && menu->width < room ? menu->width : room);
    if (menu->width) widest = menu->width < room ? menu->width : room;
    pane_part.width = (uint8_t)((widest + MENU_CURSOR_WIDTH) * menu_columns(menu)) + WINDOW_MARGINS;
    pane_part.height = lines * text_font.line_height + WINDOW_MARGINS;
    pane_part.x = dialogue_x() + DIALOGUE_WIDTH - pane_part.width;
    pane_part.y = is_below ? SCREEN_HEIGHT - DIALOGUE_Y : DIALOGUE_Y - pane_part.height;
    if (!windows_push(true)) return false;
    windows_draw_frame();
    return true;
}

static uint8_t cell_width(const Menu* menu) {
    return (uint8_t)TEXT_WINDOW_WIDTH / (uint8_t)menu_columns(menu);
}

Choice dialogue_pick(Menu* menu, bool asks) {
    const uint8_t before = screen_windows;
    Choice choice = NO_CHOICE;
    if (open_menu(menu, cell_width(menu) - MENU_CURSOR_WIDTH, asks && pane->box.y != DIALOGUE_Y) && menu_begin(menu)) {
        choice = menu_pick();
        menu_end();
    }
    windows_pop_to(before);
    return choice;
}

Choice dialogue_menu(Text question, Menu* menu) {
    const uint8_t before = screen_windows;
    if (!menu_is_sound(menu) ||
        !VALID(cell_width(menu) > MENU_CURSOR_WIDTH, "the window is too narrow for %d columns", menu->columns) ||
        !VALID(!menu->y, "y = %d is only for menu_choose", menu->y))
        return NO_CHOICE;
    const Choice choice = dialogue_pick(menu, question != NO_TEXT && dialogue_show(question));
    windows_pop_to(before);
    return choice;
}

void dialogue_on_cancel(Choice result) {
    can_cancel = result != NO_CANCEL;
    cancelled = result;
}

Choice dialogue_choose(Text question, const Text* choices, Choice count) {
    static Menu menu;
    menu.items = choices, menu.count = count, menu.must_choose = !can_cancel;
    menu.cursor = menu.first_row = 0;
    if (!menu_is_sound(&menu)) return 0;
    const Choice choice = dialogue_menu(question, &menu);
    return choice != NO_CHOICE ? choice : can_cancel ? cancelled : 0;
}
