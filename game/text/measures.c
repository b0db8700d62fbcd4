/* The calls of msx2kit.h that measure text. */
#include "msx2kit.h"
#include "text.h"

uint8_t text_lines(Text text, uint8_t room) {
    if (!is_text(text)) return 0;
    text_open(text);
    return text_measure(room);
}

uint8_t text_width(Text text, uint8_t room) {
    return text_lines(text, room) ? text_line.width : 0;
}

uint8_t text_name_width(const char* name) {
    if (!VALID(name, "the name is a null pointer", 0)) return 0;
    text_open_characters(name);
    text_measure(0xFF);
    return text_line.width;
}

uint8_t text_line_height(void) {
    return text_font.line_height;
}
