/* Reads a string, with its values, into letters. */
#include "text.h"

#include <stddef.h>
#include <string.h>

#define DEEPEST 4 /* strings, each a value of the last */

TextHeader text_font;
TextLine text_line;
TextPen text_pen;
uint16_t text_letters[TEXT_MOST_LETTERS + 1];
uint8_t text_count, text_ending, text_room, text_portrait;
uint16_t text_value_string;
const char* text_characters;

typedef struct {
    uint8_t bank;
    const uint8_t* next; /* in the data window */
} Cursor;

static Cursor cursor, outer[DEEPEST - 1]; /* with bank 0 if only characters are open */
static uint8_t depth;

void text_start(const Far* header) {
    memcpy(&text_font, hw_reach(header), sizeof text_font);
}

static void find_string(uint16_t string) {
    const Far* const index = (const Far*)hw_reach(&text_font.strings);
    for (; string >= TEXT_STRINGS_A_BANK; string -= TEXT_STRINGS_A_BANK) hw_bank(hw_data_bank + 1);
    cursor.next = hw_reach(index + string);
    cursor.bank = hw_data_bank;
}

void text_open_characters(const char* characters) {
    text_characters = characters;
    cursor.bank = 0;
    depth = text_count = 0;
    text_ending = TEXT_GOES_ON;
    text_line.used = TEXT_NOT_BEGUN;
    text_portrait = 0xFF;
}

void text_open(uint16_t string) {
    text_open_characters(NULL);
    find_string(string);
    if (*cursor.next != TEXT_PORTRAIT) return;
    text_portrait = cursor.next[1];
    cursor.next += 2;
}

/* Takes a letter of names from text_characters; or one byte, for which it gives 0. */
static uint16_t read_foreign(void) {
    const uint8_t* bytes = (const uint8_t*)text_characters++;
    const uint8_t size = *bytes >= 0xE0 ? 3 : 2;
    if (*bytes < 0xC0 || *bytes >= 0xF0 || !text_font.foreign_count) return 0;
    uint16_t unicode = *bytes & 0x1F;
    for (uint8_t n = 1; n != size; ++n) {
        if ((bytes[n] & 0xC0) != 0x80) return 0;
        unicode = unicode << 6 | (bytes[n] & 0x3F);
    }
    const TextForeign* found = (const TextForeign*)hw_reach(&text_font.foreign);
    for (uint8_t left = text_font.foreign_count; left > 1; left -= left / 2)
        if (WORD_VALUE(found[left / 2].unicode) <= unicode) found += left / 2;
    if (WORD_VALUE(found->unicode) != unicode) return 0;
    text_characters += size - 1;
    return WORD_VALUE(found->letter);
}

static void read_characters(void) {
    while (text_characters = text_decode_ascii(text_characters), text_count != TEXT_MOST_LETTERS) {
        if (!*text_characters) {
            text_characters = NULL;
            if (!cursor.bank) text_ending = TEXT_END;
            return;
        }
        const uint16_t letter = read_foreign();
        const Word* box = (const Word*)hw_reach(&text_font.ascii) + (TEXT_LAST_ASCII - TEXT_FIRST_ASCII);
        text_letters[text_count++] = letter ? letter : WORD_VALUE(*box);
        if (text_count == TEXT_MOST_LETTERS) return;
    }
}

static void read_value(void) {
    const uint8_t value = cursor.next[0], stand_in = cursor.next[1];
    cursor.next += 2;
    if (!values_look_up(value) || (!text_characters && depth == DEEPEST - 1)) return;
    cursor.next += stand_in;
    if (text_characters) return;
    memcpy(outer + depth, &cursor, sizeof cursor);
    ++depth;
    find_string(text_value_string);
}

static void obey(uint8_t order) {
    if (order == TEXT_VALUE) {
        read_value();
    } else if (order == TEXT_PORTRAIT) {
        ++cursor.next;
    } else if (order == TEXT_END && depth) {
        --depth;
        memcpy(&cursor, outer + depth, sizeof cursor);
    } else {
        text_ending = order;
    }
}

void text_fill(void) {
    while (text_ending == TEXT_GOES_ON && text_count != TEXT_MOST_LETTERS) {
        if (text_characters) {
            read_characters();
        } else {
            hw_bank(cursor.bank);
            cursor.next = text_decode(cursor.next);
            if (text_count != TEXT_MOST_LETTERS) obey(*cursor.next++);
        }
    }
}
