/* Text on the plain screen. */
#include "draw.h"
#include "text.h"

static Box box;

static void begin(void) {
    if (!screen_is_plain()) screen_clear();
    text_pen.ink = ink_color << 4 | ink_color;
    text_pen.paper = paper_color << 4 | paper_color;
    lettering_first = 0;
    lettering_begin_line();
}

static void put_line(void) {
    if (!box.width) return;
    if (box.x + box.width > SCREEN_WIDTH) box.width = SCREEN_WIDTH - box.x;
    box.height = SCREEN_HEIGHT - box.y;
    if (box.height > text_font.height) box.height = text_font.height;
    lettering_replace(&box);
}

void screen_print(uint8_t x, uint8_t y, Text text) {
    box.x = x, box.y = y;
    if (!is_text(text)) return;
    begin();
    text_open(text);
    for (; box.y < SCREEN_HEIGHT && !text_is_over() && text_next_line(TEXT_WINDOW_WIDTH);
         box.y += text_font.line_height) {
        box.width = text_line.width;
        lettering_count = text_line.count;
        put_line();
    }
}

void screen_print_ascii(uint8_t x, uint8_t y, const char* characters) {
    box.x = x, box.y = y;
    begin();
    if (box.y >= SCREEN_HEIGHT) return;
    text_open_characters(characters);
    text_fill();
    text_room = 0xFF;
    box.width = text_fit(0, text_count) == text_count ? 0xFF - text_room : SCREEN_WIDTH;
    lettering_count = text_count;
    put_line();
}

void screen_print_number(uint8_t x, uint8_t y, uint16_t number) {
    screen_print_ascii(x, y, digits_of(number));
}
