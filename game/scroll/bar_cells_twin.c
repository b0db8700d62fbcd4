/* The twin of bar_cells.s. */
#include "bar.h"
#include "memory_map.h"
#include "vdp.h"

BarLook bar_look;

void bar_send_cell(uint8_t cell, uint8_t picture) {
    const BarCell place = ((const BarCell*)hw_reach(&bar_look.cells))[cell];
    const int offset = WORD_VALUE(place.pictures.offset) + picture * (place.last_byte + 1);
    hw_bank(place.pictures.bank + offset / BANK_SIZE);
    for (int row = 0; row < place.height; ++row) {
        vdp_write_at(place.x, BAR_ROW + place.y + row);
        hw_send(hw_window(offset % BANK_SIZE + row * place.width, place.width), place.width);
    }
}

void bar_spell(uint16_t number, uint8_t* pictures) {
    for (int cell = bar_field.cell_count; cell--; number /= 10) pictures[cell] = number ? number % 10 + 1 : 0;
}
