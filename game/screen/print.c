/* Text on the screen. */
#include "buffer.h"
#include "directory.h"
#include "draw.h"
#include "text.h"

_Static_assert(TEXT_SCRATCH_SIZE <= BUFFER_SIZE, "a line of text fits in the buffer");

static void put_gathered(uint8_t x, uint8_t y) {
    static Box box;
    /* Out of view, and not across the page's end. */
    const uint16_t row = screen_surface.page << 8 | ((screen_surface.line + SCREEN_HEIGHT + 15) & 0xF0);
    text_send(ink_color, paper_color, row);
    buffer_give_back();
    box.x = x, box.y = y, box.width = text_width, box.height = text_font.height;
    draw_from_row(&box, row);
}

uint8_t print_line(uint8_t x, uint8_t y, Far* line, uint16_t widest) {
    const uint8_t next = text_gather_line(buffer_borrow(), line);
    if (text_width > widest) text_width = widest;
    put_gathered(x, y);
    return next;
}

void screen_print(uint8_t x, uint8_t y, Text text) {
    static Far line;
    if (!VALID(text < WORD_VALUE(world.string_count), "there is no string %d", text)) return;
    plain_enter();
    text_find(text, &line);
    for (uint8_t next = TEXT_NEXT_LINE; next != TEXT_END && y < SCREEN_HEIGHT; y += text_font.line_height)
        next = print_line(x, y, &line, SCREEN_WIDTH);
}

void screen_print_ascii(uint8_t x, uint8_t y, const char* characters) {
    plain_enter();
    text_gather_ascii(buffer_borrow(), characters);
    put_gathered(x, y);
}

void screen_print_number(uint8_t x, uint8_t y, uint16_t number) {
    static char digits[6];
    char* first = digits + sizeof digits - 1;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    screen_print_ascii(x, y, first);
}
