#include "text.h"

#include <string.h>

#include "vdp.h"

TextHeader text_font;
uint16_t text_width;

static uint8_t* bits;

void text_start(const Far* header) {
    memcpy(&text_font, hw_reach(header), sizeof text_font);
}

void text_find(uint16_t string, Far* line) {
    memcpy(line, (const Far*)hw_reach(&text_font.strings) + string, sizeof *line);
}

uint8_t text_line_width(const Far* line) {
    return ((const TextLine*)hw_reach(line))->width;
}

static void add_glyph(uint16_t number) {
    enum { GLYPHS_A_BANK = BANK_SIZE / TEXT_GLYPH_ALIGNMENT };
    static const TextStrip* strip;
    number += WORD_VALUE(text_font.glyphs.offset) / TEXT_GLYPH_ALIGNMENT;
    hw_bank(text_font.glyphs.bank + number / GLYPHS_A_BANK);
    const uint8_t* source = hw_window(number % GLYPHS_A_BANK * TEXT_GLYPH_ALIGNMENT, sizeof *strip);
    do {
        if (text_width >= TEXT_ROW_BYTES * 8) return;
        strip = (const TextStrip*)source;
        source += sizeof *strip;
        uint8_t* to = bits + text_width / 8 * TEXT_TALLEST_LINE + strip->top;
        const uint8_t shift = 8 - (uint8_t)text_width % 8;
        for (uint8_t left = strip->rows; left; --left) {
            const uint16_t pixels = *source++ << shift;
            to[TEXT_TALLEST_LINE] |= (uint8_t)pixels;
            *to++ |= pixels >> 8;
        }
        text_width += strip->width;
    } while (strip->continues);
}

static uint16_t glyph_of(uint16_t code) {
    enum { CODES_A_BANK = BANK_SIZE / sizeof(Word) };
    hw_bank(text_font.codes.bank + code / CODES_A_BANK);
    const Word* number =
        (const Word*)hw_window(WORD_VALUE(text_font.codes.offset) + code % CODES_A_BANK * sizeof(Word), sizeof(Word));
    return WORD_VALUE(*number);
}

static void begin(uint8_t* scratch) {
    bits = scratch;
    memset(bits, 0, TEXT_SCRATCH_SIZE);
    text_width = 0;
}

uint8_t text_gather_line(uint8_t* scratch, Far* line) {
    static TextLine head;
    static uint16_t next;
    memcpy(&head, hw_reach(line), sizeof head);
    begin(scratch);
    next = WORD_VALUE(line->offset) + sizeof head;
    for (; head.length; --head.length) {
        hw_bank(line->bank);
        const uint8_t* bytes = hw_window(next++, 1);
        uint16_t code = *bytes;
        if (code >= TEXT_SHORT_CODES) code = TEXT_LONG_CODE(code, bytes[1]), ++next;
        add_glyph(glyph_of(code));
    }
    line->offset.low = (uint8_t)next;
    line->offset.high = next >> 8;
    return head.next;
}

void text_gather_ascii(uint8_t* scratch, const char* characters) {
    begin(scratch);
    for (; *characters; ++characters) {
        uint8_t code = *characters;
        if (code < TEXT_FIRST_ASCII || code > TEXT_LAST_ASCII) code = TEXT_LAST_ASCII;
        const Word* number = (const Word*)hw_reach(&text_font.ascii) + (uint8_t)(code - TEXT_FIRST_ASCII);
        add_glyph(WORD_VALUE(*number));
    }
}

void text_send(uint8_t ink, uint8_t paper, uint16_t first_row) {
    static uint8_t pairs[4];
    static const uint8_t* source;
    pairs[0] = paper << 4 | paper, pairs[1] = paper << 4 | ink, pairs[2] = ink << 4 | paper, pairs[3] = ink << 4 | ink;
    if (text_width > TEXT_ROW_BYTES * 8) text_width = TEXT_ROW_BYTES * 8;
    vdp_wait();
    for (uint8_t row = 0; row != text_font.height; ++row) {
        vdp_write_at(0, first_row + row);
        source = bits + row;
        for (uint8_t left = (text_width + 7) / 8; left; --left, source += TEXT_TALLEST_LINE) {
            const uint8_t pixels = *source;
            hw_out(VDP_DATA, pairs[pixels >> 6]);
            hw_out(VDP_DATA, pairs[pixels >> 4 & 3]);
            hw_out(VDP_DATA, pairs[pixels >> 2 & 3]);
            hw_out(VDP_DATA, pairs[pixels & 3]);
        }
    }
}
