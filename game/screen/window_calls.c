/* The calls of msx2kit.h for the game's own windows. */
#include "map_tables.h"
#include "windows.h"

static uint8_t place_x, place_y;

bool windows_select(Window window) {
    if (!VALID(window < screen_windows, "there is no open window %d", window)) return false;
    pane = windows + window;
    return true;
}

bool windows_is_uncovered(void) {
    const WindowState* const end = windows + screen_windows;
    for (const WindowState* above = pane + 1; above != end; ++above) {
        const Box* box = &above->box;
        if (!VALID(pane_part.x >= box->x + box->width || box->x >= pane_part.x + pane_part.width ||
                       pane_part.y >= box->y + box->height || box->y >= pane_part.y + pane_part.height,
                   "window %d is in the way", (int)(above - windows)))
            return false;
    }
    return true;
}

Window window_open(uint8_t x, uint8_t y, uint16_t width, uint8_t height) {
    const uint16_t screen_width = windows_screen_width();
    if (!VALID(width > WINDOW_MARGINS && height > WINDOW_MARGINS, "a window's sides must be over %d", WINDOW_MARGINS) ||
        !VALID(width <= screen_width && x + width <= screen_width, "the window would pass x = %d", screen_width) ||
        !VALID(y + height <= SCREEN_HEIGHT, "the window would pass y = %d", SCREEN_HEIGHT))
        return NO_WINDOW;
    pane_part.x = x, pane_part.y = y, pane_part.width = width, pane_part.height = height;
    if (!windows_push(false)) return NO_WINDOW;
    windows_draw_frame();
    return screen_windows - 1;
}

void window_close(Window window) {
    if (windows_select(window)) windows_pop_to(window);
}

void window_ink(Window window, uint8_t entry) {
    if (windows_select(window) && is_color(entry)) pane->ink = entry;
}

/* Sets pane_part to the window's inside, from place_y down. */
static bool take_from_row(Window window) {
    if (!windows_select(window)) return false;
    windows_take_inside();
    if (!VALID(place_y < pane_part.height, "the window has no y = %d", place_y)) return false;
    pane_part.y += place_y, pane_part.height -= place_y;
    return true;
}

/* The same, and from place_x on. */
static bool take_from_place(Window window) {
    if (!take_from_row(window) || !VALID(place_x < pane_part.width, "the window has no x = %d", place_x)) return false;
    pane_part.x += place_x, pane_part.width -= place_x;
    return true;
}

/* The same, but up to place_x. */
static bool take_up_to_place(Window window) {
    if (!take_from_row(window)) return false;
    if (place_x < pane_part.width) pane_part.width = place_x;
    return true;
}

void window_erase(Window window, uint8_t x, uint8_t y, uint8_t width, uint8_t height) {
    place_x = x, place_y = y;
    if (!take_from_place(window) || !width || !height) return;
    if (width < pane_part.width) pane_part.width = width;
    if (height < pane_part.height) pane_part.height = height;
    if (windows_is_uncovered()) windows_erase();
}

void window_clear(Window window) {
    window_erase(window, 0, 0, 0xFF, 0xFF);
}

static void replace_line(void) {
    if (lettering_ground == ON_ANYTHING) {
        windows_erase();
        lettering_draw(pane_part.x, pane_part.y);
    } else {
        lettering_replace(&pane_part);
    }
}

/* Puts the open text in pane_part, as far as whole lines go. */
static void print(bool on_right) {
    static uint8_t left, room, bottom;
    left = pane_part.x, room = (uint8_t)pane_part.width, bottom = pane_part.y + pane_part.height;
    pane_part.height = text_font.height;
    windows_take_colors();
    lettering_first = 0;
    lettering_begin_line();
    while ((uint8_t)(pane_part.y + text_font.height) <= bottom && !text_is_over() && text_next_line(room)) {
        pane_part.x = on_right ? left + room - text_line.width : left;
        pane_part.width = text_line.width;
        lettering_count = text_line.count;
        if (text_line.width && windows_is_uncovered()) replace_line();
        pane_part.y += text_font.line_height;
    }
}

void window_print(Window window, uint8_t x, uint8_t y, Text text) {
    place_x = x, place_y = y;
    if (!take_from_place(window) || !is_text(text)) return;
    text_open(text);
    print(false);
}

void window_print_right(Window window, uint8_t right, uint8_t y, Text text) {
    place_x = right, place_y = y;
    if (!take_up_to_place(window) || !is_text(text)) return;
    text_open(text);
    print(true);
}

void window_print_name(Window window, uint8_t x, uint8_t y, const char* name) {
    place_x = x, place_y = y;
    if (!take_from_place(window) || !VALID(name, "the name is a null pointer", 0)) return;
    text_open_characters(name);
    print(false);
}

void window_print_number(Window window, uint8_t right, uint8_t y, int32_t number) {
    place_x = right, place_y = y;
    if (!take_up_to_place(window)) return;
    text_open_characters(digits_of(number));
    print(true);
}
