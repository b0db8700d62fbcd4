#include "windows.h"

#include <string.h>

#include "map_tables.h"
#include "memory_map.h"
#include "view.h"

/* What windows cover is kept in bands of 16 rows, end to end along shelves as long as a page is wide. The first are in
 * page 3, and the others are the lines of a page that are out of view. The skin has the start of the first three. */
#define SHELF_HEIGHT 16
#define SHELF_LENGTH 256
#define SHELVES 16
#define SHELVES_IN_PAGE_3 12
#define SHELVES_OF_SKIN (TEXT_LARGEST_ART / SHELF_HEIGHT)

WindowState windows[MOST_WINDOWS];
WindowState* pane;
Box pane_part;

static uint8_t skin_width;

/* With room for a half byte at each side, wherever the view may be. */
static uint16_t band_length(const Box* box) {
    return (box->width + 2) & ~1;
}

static uint16_t kept_length(const Box* box) {
    return band_length(box) * (uint8_t)((uint8_t)(box->height + (SHELF_HEIGHT - 1)) / SHELF_HEIGHT);
}

/* From a distance along the free shelves: a shelf's number, and in the low byte an x. */
static uint16_t shelf_place(uint16_t distance) {
    for (uint8_t shelf = 0; shelf != SHELVES_OF_SKIN && (uint8_t)(distance >> 8) >= shelf; ++shelf)
        distance += skin_width;
    return distance;
}

static uint16_t shelf_row(uint8_t shelf) {
    const uint8_t row = shelf * SHELF_HEIGHT;
    if (shelf < SHELVES_IN_PAGE_3) return SCREEN_SAVE_ROW + row;
    const uint8_t page = screen_is_plain() ? 0 : screen_surface.page ^ 1;
    return page << 8 | (uint8_t)(screen_surface.line + row);
}

bool windows_find_kept(const WindowState* window, uint8_t number, KeptPart* part) {
    static Box rest;
    static KeptPart piece;
    static uint16_t band, done;
    if (!number) {
        memcpy(&rest, &window->box, sizeof rest);
        band = window->kept_at + ((rest.x + screen_surface.x) & 1);
        done = 0;
    }
    if (!rest.height) return false;
    const uint16_t place = shelf_place(band + done);
    piece.x = (uint8_t)place;
    piece.row = shelf_row(place >> 8);
    piece.box.x = rest.x + (uint8_t)done;
    piece.box.y = rest.y;
    piece.box.width = rest.width - done;
    if (piece.box.width > SHELF_LENGTH - piece.x) piece.box.width = SHELF_LENGTH - piece.x;
    piece.box.height = rest.height < SHELF_HEIGHT ? rest.height : SHELF_HEIGHT;
    memcpy(part, &piece, sizeof piece);
    if ((done += piece.box.width) == rest.width) {
        done = 0;
        band += band_length(&rest);
        rest.y += SHELF_HEIGHT;
        rest.height -= piece.box.height;
    }
    return true;
}

static void copy_kept(bool restores) {
    static KeptPart part;
    for (uint8_t number = 0; windows_find_kept(pane, number, &part); ++number) {
        draw_aim(&part.box);
        if (restores) {
            draw_command.source_x = part.x, draw_command.source_y = part.row;
        } else {
            draw_command.source_x = draw_command.x, draw_command.source_y = draw_command.y;
            draw_command.x = part.x, draw_command.y = part.row;
        }
        draw_command.operation = VDP_COPY_BYTES;
        draw_exactly();
    }
}

bool windows_push(bool dodges) {
    if (!VALID(screen_windows != MOST_WINDOWS, "%d windows are open already", MOST_WINDOWS)) return false;
    WindowState* const next = windows + screen_windows;
    const uint16_t kept_at = screen_windows ? next[-1].kept_at + kept_length(&next[-1].box) : 0;
    skin_width = skin_room();
    if (!VALID(kept_at + kept_length(&pane_part) + SHELVES_OF_SKIN * skin_width <= SHELVES * SHELF_LENGTH,
               "there is no room to keep what window %d would cover", screen_windows))
        return false;
    pane = next;
    memcpy(&next->box, &pane_part, sizeof pane_part);
    next->kept_at = kept_at;
    if (screen_is_plain()) {
        ++screen_windows;
        if (screen_has_stage) stage_make_way();
    } else {
        view_open_window(dodges, next);
    }
    pane->ink = ink_color, pane->paper = paper_color;
    pane->is_patterned = false;
    pane->is_blank = true;
    copy_kept(false);
    return true;
}

void windows_pop_to(uint8_t count) {
    while (screen_windows > count) {
        pane = windows + --screen_windows;
        copy_kept(true);
        if (screen_windows) continue;
        view_close_windows();
        screen_carry_on();
    }
}

static void draw_lines(void) {
    static Box whole;
    const uint8_t ink = pane->ink;
    memcpy(&whole, &pane->box, sizeof whole);
    pane_part.x = whole.x + 3, pane_part.y = whole.y + 2, pane_part.width = whole.width - 6, pane_part.height = 1;
    draw_box(&pane_part, ink);
    pane_part.y = whole.y + whole.height - 3;
    draw_box(&pane_part, ink);
    pane_part.x = whole.x + 2, pane_part.y = whole.y + 3, pane_part.width = 1, pane_part.height = whole.height - 6;
    draw_box(&pane_part, ink);
    pane_part.x = whole.x + whole.width - 3;
    draw_box(&pane_part, ink);
}

void windows_draw_frame(void) {
    memcpy(&pane_part, &pane->box, sizeof pane_part);
    if (skin_prepare()) {
        skin_draw();
    } else {
        draw_box(&pane_part, pane->paper);
        draw_lines();
    }
}

void windows_take_inside(void) {
    memcpy(&pane_part, &pane->box, sizeof pane_part);
    pane_part.x += TEXT_PADDING, pane_part.y += TEXT_PADDING;
    pane_part.width -= WINDOW_MARGINS, pane_part.height -= WINDOW_MARGINS;
}

void windows_erase(void) {
    if (pane->is_patterned) {
        skin_draw();
    } else {
        draw_box(&pane_part, pane->paper);
    }
}

void windows_take_colors(void) {
    WindowState* const window = pane;
    const uint8_t ink = window->ink, paper = window->paper;
    text_pen.ink = (uint8_t)(ink << 4) | ink;
    text_pen.paper = (uint8_t)(paper << 4) | paper;
    lettering_ground = window->is_patterned ? ON_ANYTHING : ON_PAPER;
    window->is_blank = false;
}

void windows_put_letters(uint8_t x, uint8_t y) {
    windows_take_colors();
    lettering_draw(x, y);
}

void windows_put_line(uint8_t x, uint8_t y) {
    lettering_first = 0, lettering_count = text_line.count;
    windows_take_colors();
    if (lettering_ground == ON_PAPER && (!text_font.skin.bank || (uint8_t)(x - pane->box.x) != TEXT_PADDING))
        lettering_ground = AMID_PAPER;
    lettering_draw(x, y);
}

void windows_show_arrow(uint8_t direction, bool shown) {
    if (shown) {
        text_letters[lettering_first = TEXT_MOST_LETTERS] = TEXT_LETTER(direction);
        lettering_count = 1;
        windows_take_colors();
        lettering_ground = ON_ANYTHING;
        lettering_draw(pane_part.x, pane_part.y);
        return;
    }
    const bool lies_flat = direction == UP || direction == DOWN;
    pane_part.width = lies_flat ? TEXT_ARROW_SIZE : 3;
    pane_part.height = lies_flat ? 3 : TEXT_ARROW_SIZE;
    if (!skin_draw()) draw_box(&pane_part, pane->paper);
}

void windows_show_more(uint8_t direction, bool shown) {
    memcpy(&pane_part, &pane->box, sizeof pane_part);
    pane_part.x += pane_part.width / 2 - 2;
    pane_part.y += direction == UP ? 4 : pane_part.height - 7;
    windows_show_arrow(direction, shown);
}
