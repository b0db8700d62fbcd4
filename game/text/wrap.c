/* Breaks the open text into lines. */
#include <string.h>

#include "text.h"

/* To judge a break takes a look at what follows it. */
#define LONGEST_LINE (TEXT_MOST_LETTERS - 8)

static uint8_t fits;

uint8_t text_traits(uint8_t index) {
    const uint16_t offset = WORD_VALUE(text_font.traits.offset) + text_letters[index] / sizeof(TextCode);
    hw_bank(text_font.traits.bank + (offset >= BANK_SIZE));
    return *hw_window(offset % BANK_SIZE, 1);
}

static uint8_t past_spaces(uint8_t index) {
    while (index != text_count && text_traits(index) & TEXT_SPACE) ++index;
    return index;
}

static uint8_t before_spaces(uint8_t end) {
    while (end && text_traits(end - 1) & TEXT_SPACE) --end;
    return end;
}

static bool may_break(uint8_t at) {
    const uint8_t end = before_spaces(at), rest = past_spaces(at);
    if (!end || rest == text_count) return end;
    const uint8_t last = text_traits(end - 1), first = text_traits(rest);
    if (last & TEXT_NEVER_LAST || first & TEXT_NEVER_FIRST) return false;
    if (end != rest || (last | first) & TEXT_EAST_ASIAN) return true;
    return last & TEXT_DASH && end > 1 && !(text_traits(end - 2) & TEXT_SPACE);
}

/* Kana text is often spaced by phrase, and then reads best broken there, unless that leaves the line half empty. */
static uint8_t find_phrase_end(void) {
    for (uint8_t at = fits; at > fits / 2; --at)
        if (text_traits(at) & TEXT_SPACE && text_traits(at - 1) & TEXT_EAST_ASIAN && may_break(at)) return at;
    return 0;
}

static uint8_t find_break(void) {
    uint8_t at = text_font.has_east_asian ? find_phrase_end() : 0;
    if (at) return at;
    uint8_t after = text_traits(fits);
    for (at = fits; at; --at) {
        const uint8_t before = text_traits(at - 1);
        if (before | after && may_break(at)) return at;
        after = before;
    }
    return fits;
}

/* Leaves the last line behind, with the spaces that followed it. Returns false at the text's end. */
static bool move_on(void) {
    for (uint8_t used = past_spaces(text_line.used);; used = past_spaces(0)) {
        text_count -= used;
        if (text_count) {
            memmove(text_letters, text_letters + used, text_count * sizeof *text_letters);
            return true;
        }
        if (text_ending != TEXT_GOES_ON) break;
        text_fill();
    }
    if (text_ending == TEXT_END) return false;
    text_line.starts_page = text_ending == TEXT_NEXT_PAGE;
    text_ending = TEXT_GOES_ON;
    return true;
}

bool text_next_line(uint8_t room) {
    text_line.starts_page = false;
    if (text_line.used != TEXT_NOT_BEGUN && !move_on()) return false;
    text_fill();
    text_room = room;
    fits = text_fit(0, text_count < LONGEST_LINE ? text_count : LONGEST_LINE);
    text_line.width = room - text_room;
    text_line.count = text_line.used = fits;
    /* A space at the very end stays, for a number to follow. */
    if (fits == text_count) return true;
    /* A letter that is wider than the room is left out. */
    text_line.used = fits ? find_break() : 1;
    if (fits) text_line.count = before_spaces(text_line.used);
    text_room = text_line.width;
    text_fit(text_line.count, fits - text_line.count);
    text_line.width = text_room;
    return true;
}

bool text_line_is_blank(void) {
    return past_spaces(0) >= text_line.count;
}

uint8_t text_measure(uint8_t room) {
    uint8_t lines = 0, widest = 0;
    for (; lines != 0xFF && !text_is_over() && text_next_line(room); ++lines)
        if (text_line.width > widest) widest = text_line.width;
    text_line.width = widest;
    return lines;
}
