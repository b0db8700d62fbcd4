#include "menu.h"

#include <stddef.h>
#include <string.h>

#define MOST_LINES 15 /* of 12 pixels or more */

bool menu_is_keyboard;

static Menu* owner;
static Menu it;
static WindowState* home;
static Box area;
static uint8_t lines, cell_width, cursor_width, ink, dim_ink;
static bool has_dim_ink;
static int16_t rows, end_row;        /* the second is past the last that shows whole */
static uint8_t row_tops[MOST_LINES]; /* from it.first_row on */

bool menu_is_sound(const Menu* menu) {
    if (!VALID(!owner, "a menu is running already", 0) || !VALID(menu, "the menu is a null pointer", 0) ||
        !VALID(menu->count > 0, "a menu cannot have %d items", menu->count) ||
        !VALID(menu->items || menu->draw, "the menu has neither items nor draw", 0))
        return false;
    for (Choice item = 0; menu->items && item != menu->count; ++item)
        if (!is_text(menu->items[item])) return false;
    return true;
}

/* The game's functions may have used another window, or closed this one. */
static bool is_home(void) {
    pane = home;
    return home < windows + screen_windows;
}

static bool is_enabled(Choice item) {
    return !it.is_enabled || it.is_enabled(item);
}

/* Returns is_home. */
static bool take_ink_for(Choice item) {
    const bool enabled = is_enabled(item);
    if (!enabled && !has_dim_ink) dim_ink = shades_between(ink, home->paper), has_dim_ink = true;
    home->ink = enabled ? ink : dim_ink;
    return is_home();
}

static Choice end_of_row(Choice first) {
    return it.count - first < it.columns ? it.count : first + it.columns;
}

static uint8_t lines_of_row(int16_t row) {
    uint8_t most = 1;
    const Choice first = row * it.columns;
    for (Choice item = first; it.items && item != end_of_row(first); ++item) {
        text_open(it.items[item]);
        const uint8_t taken = text_measure(cell_width - cursor_width);
        if (taken > most) most = taken;
    }
    return most;
}

/* Returns how many lines it has, or one more than `room`. */
static uint8_t draw_item(Choice item, uint8_t x, uint8_t y, uint8_t room) {
    uint8_t taken = 0;
    if (!take_ink_for(item)) return 1;
    if (it.items) {
        text_open(it.items[item]);
        for (uint8_t line = y; taken <= room && !text_is_over() && text_next_line(cell_width - cursor_width);
             line += text_font.line_height)
            if (taken++ != room) windows_put_line(x + cursor_width, line);
    }
    if (it.draw) {
        x -= area.x;
        it.draw((Window)(home - windows), item, x + cursor_width, x + cell_width, y - area.y + it.y);
    }
    return taken;
}

static void draw_rows(bool scrolls) {
    static uint8_t room, y, tallest;
    static Choice item;
    if (!pane->is_blank) {
        memcpy(&pane_part, &area, sizeof area);
        windows_erase();
    }
    item = it.first_row * it.columns;
    end_row = it.first_row;
    for (room = lines, y = area.y; room && item != it.count; room -= tallest) {
        row_tops[end_row - it.first_row] = y;
        tallest = 1;
        const Choice end = end_of_row(item);
        for (uint8_t x = area.x; item != end; ++item, x += cell_width) {
            const uint8_t taken = draw_item(item, x, y, room);
            if (taken > tallest) tallest = taken;
        }
        if (tallest <= room || end_row == it.first_row) ++end_row;
        if (tallest > room) break;
        y += tallest * text_font.line_height;
    }
    home->ink = ink;
    if (!is_home()) return;
    if (scrolls || it.first_row) windows_show_more(UP, it.first_row != 0);
    if (scrolls || end_row != rows) windows_show_more(DOWN, end_row != rows);
}

/* Scrolls as little as shows the row. */
static void reveal(int16_t row) {
    if (menu_is_keyboard) {
        it.first_row = row - row % lines;
    } else if (row <= it.first_row) {
        it.first_row = row;
    } else {
        uint16_t taken = lines_of_row(row);
        while (row != it.first_row && (taken += lines_of_row(row - 1)) <= lines) --row;
        it.first_row = row;
    }
}

static int16_t row_of(Choice item) {
    return it.columns == 1 ? item : item / it.columns;
}

static void show_cursor(bool shown) {
    if (!(shown ? take_ink_for(it.cursor) : is_home())) return;
    const int16_t row = row_of(it.cursor);
    pane_part.x = area.x + (uint8_t)(it.cursor - row * it.columns) * cell_width;
    pane_part.y = row_tops[row - it.first_row] + text_font.height / 2 - 3;
    windows_show_arrow(RIGHT, shown);
    home->ink = ink;
}

static void point(void) {
    show_cursor(true);
    owner->cursor = it.cursor, owner->first_row = it.first_row;
    if (it.on_point) it.on_point(it.cursor);
}

void menu_point_at(Choice choice) {
    if (choice == it.cursor || !is_home()) return;
    show_cursor(false);
    it.cursor = choice;
    const int16_t row = row_of(choice);
    if (row < it.first_row || row >= end_row) {
        reveal(row);
        draw_rows(true);
    }
    point();
}

bool menu_begin(Menu* menu) {
    memcpy(&it, menu, sizeof it);
    it.columns = menu_columns(menu);
    cursor_width = !menu_is_keyboard ? MENU_CURSOR_WIDTH : text_font.widest_key > 14 ? 4 : 6;
    windows_take_inside();
    cell_width = (uint8_t)pane_part.width / it.columns;
    if (!VALID(it.y + text_font.height <= pane_part.height, "the window is too low for a menu", 0) ||
        !VALID(cell_width > cursor_width, "the window is too narrow for %d columns", it.columns))
        return false;
    pane_part.y += it.y, pane_part.height -= it.y;
    memcpy(&area, &pane_part, sizeof area);
    memcpy(&pane_part, &pane->box, sizeof pane_part);
    if (!windows_is_uncovered()) return false;
    lines = (uint8_t)(area.height - text_font.height) / text_font.line_height + 1;
    owner = menu, home = pane, ink = pane->ink, has_dim_ink = false;
    rows = row_of(it.count - 1) + 1;
    if (it.cursor < 0) it.cursor = 0;
    if (it.cursor >= it.count) it.cursor = it.count - 1;
    if (it.first_row < 0) it.first_row = 0;
    reveal(row_of(it.cursor));
    draw_rows(!pane->is_blank);
    point();
    return true;
}

/* Only a fresh press goes round the end. */
static Choice moved_along_column(bool is_fresh) {
    const Choice last = it.count - 1, row = row_of(it.cursor), column = it.cursor - row * it.columns;
    Choice to_row = key_repeated(KEY_DOWN) ? row + 1 : row - 1;
    if (to_row == rows || to_row < 0) {
        if (!is_fresh) return it.cursor;
        to_row = to_row < 0 ? rows - 1 : 0;
    }
    const Choice first = to_row * it.columns;
    return column > last - first ? last : first + column;
}

static Choice moved_along_row(bool is_fresh) {
    const Choice first = row_of(it.cursor) * it.columns, last = end_of_row(first) - 1;
    if (key_repeated(KEY_RIGHT)) return it.cursor != last ? it.cursor + 1 : is_fresh ? first : last;
    return it.cursor != first ? it.cursor - 1 : is_fresh ? last : first;
}

static Choice moved_by_window(void) {
    const Choice last = it.count - 1;
    if (key_repeated(KEY_RIGHT)) return last - it.cursor < lines ? last : it.cursor + lines;
    return it.cursor < lines ? 0 : it.cursor - lines;
}

static Choice moved(void) {
    if (key_repeated(KEY_UP | KEY_DOWN)) return moved_along_column(key_pressed(KEY_UP | KEY_DOWN));
    if (!key_repeated(KEY_LEFT | KEY_RIGHT)) return it.cursor;
    if (it.columns != 1) return moved_along_row(key_pressed(KEY_LEFT | KEY_RIGHT));
    return it.first_row || end_row != rows ? moved_by_window() : it.cursor;
}

Choice menu_pick(void) {
    /* Asking about a key starts its being read. */
    key_repeated(KEY_M);
    while (is_home()) {
        tick();
        if (key_pressed(KEY_SPACE) && is_enabled(it.cursor)) return it.cursor;
        if (key_pressed(KEY_M) && !it.must_choose) break;
        menu_point_at(moved());
    }
    return NO_CHOICE;
}

void menu_end(void) {
    owner = NULL;
    tick_new_keys = 0;
}

Choice menu_choose(Window window, Menu* menu) {
    if (!windows_select(window) || !menu_is_sound(menu) || !menu_begin(menu)) return NO_CHOICE;
    const Choice choice = menu_pick();
    if (choice == NO_CHOICE) show_cursor(false);
    menu_end();
    return choice;
}
