/* The twin of text_loops.s. It merges every byte, which gives the same picture. */
#include "text.h"
#include "vdp_ports_twin.h"

const uint8_t* text_decode(const uint8_t* codes) {
    while (text_count != TEXT_MOST_LETTERS && *codes >= TEXT_FIRST_CODE) {
        const uint8_t first = *codes++;
        text_letters[text_count++] = TEXT_LETTER(first < TEXT_SHORT_CODES ? first : TEXT_LONG_CODE(first, *codes++));
    }
    return codes;
}

const char* text_decode_ascii(const char* characters) {
    const Word* letters = (const Word*)hw_reach(&text_font.ascii);
    for (; text_count != TEXT_MOST_LETTERS && *characters >= TEXT_FIRST_ASCII && *characters <= TEXT_LAST_ASCII;
         ++characters)
        text_letters[text_count++] = WORD_VALUE(letters[*characters - TEXT_FIRST_ASCII]);
    return characters;
}

static const TextCode* code_of(uint8_t index) {
    const uint16_t letter = text_letters[index];
    hw_bank(text_font.codes.bank + letter / BANK_SIZE);
    return (const TextCode*)hw_window(WORD_VALUE(text_font.codes.offset) + letter % BANK_SIZE, sizeof(TextCode));
}

uint8_t text_fit(uint8_t first, uint8_t count) {
    for (uint8_t n = 0; n != count; ++n) {
        const uint8_t width = code_of(first + n)->width & ~TEXT_TOUCHES;
        if (width > text_room) return n;
        text_room -= width;
    }
    return count;
}

static uint8_t peek(uint8_t byte, uint16_t row) {
    hw_interrupts_off();
    vdp_set_uninterrupted(14, row >> 7);
    hw_out(VDP_CONTROL, (uint8_t)(row << 7 | byte));
    hw_out(VDP_CONTROL, row >> 1 & 0x3F);
    hw_interrupts_on();
    hw_spend(20);
    return hw_in(VDP_DATA);
}

static void merge(uint8_t byte, uint8_t line, uint8_t pixels) {
    const uint16_t row = text_pen.page << 8 | line;
    const uint8_t mask = (pixels & 0x80 ? 0xF0 : 0) | (pixels & 0x40 ? 0x0F : 0);
    if (!mask || byte >= VDP_ROW_BYTES) return;
    const uint8_t before = peek(byte, row);
    vdp_write_at(byte, row);
    hw_out(VDP_DATA, (before & ~mask) | (text_pen.ink & mask));
}

static const uint8_t* draw_strip(const TextStrip* strip) {
    const uint16_t offset = WORD_VALUE(strip->offset);
    const uint8_t* rows = (const uint8_t*)(strip + 1);
    const uint8_t top = offset / VDP_ROW_BYTES, left = text_pen.x / 2 + offset % VDP_ROW_BYTES;
    for (uint8_t row = 0; row != strip->rows; ++row)
        for (uint8_t byte = 0; byte != strip->bytes; ++byte)
            merge(left + byte, text_pen.line + top + row, rows[row] << 2 * byte);
    return rows + strip->rows;
}

void text_draw(uint8_t first, uint8_t count) {
    for (uint16_t x = text_pen.x; count && x < 256; --count, ++first) {
        const TextCode* code = code_of(first);
        x += code->width & ~TEXT_TOUCHES;
        const uint8_t* strip = hw_reach(&code->glyph);
        for (strip += text_pen.x & 1 ? *strip : 1; *strip;) strip = draw_strip((const TextStrip*)strip);
        text_pen.x = (uint8_t)x;
    }
}
