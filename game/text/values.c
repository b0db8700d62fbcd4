/* What the {values} in strings stand for. */
#include "msx2kit.h"
#include "text.h"

enum { UNSET, NUMBER, STRING, NAME };

static uint8_t kinds[TEXT_MOST_VALUES];
static union {
    int32_t number;
    Text string;
    const char* name;
} contents[TEXT_MOST_VALUES];

static bool set_kind(uint8_t value, uint8_t kind) {
    if (!VALID(value < text_font.value_count, "there is no value %d", value)) return false;
    kinds[value] = kind;
    return true;
}

void value_set_number(uint8_t value, int32_t number) {
    if (set_kind(value, NUMBER)) contents[value].number = number;
}

void value_set_text(uint8_t value, Text text) {
    if (is_text(text) && set_kind(value, STRING)) contents[value].string = text;
}

void value_set_name(uint8_t value, const char* name) {
    if (VALID(name, "the name is a null pointer", 0) && set_kind(value, NAME)) contents[value].name = name;
}

bool values_look_up(uint8_t value) {
    const uint8_t kind = kinds[value];
    if (kind == NUMBER) text_characters = digits_of(contents[value].number);
    if (kind == STRING) text_value_string = contents[value].string;
    if (kind == NAME) text_characters = contents[value].name;
    return kind != UNSET;
}
