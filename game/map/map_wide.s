; map_wide.h says what these do, and map_wide_twin.c is their twin.

        .module map_wide
        .include "headers.inc"
        .include "banks.inc"
        .globl  _hw_data_bank, _map_header, _map_at_column, _map_at_row, map_next_bank

        .area   _DATA

_map_words::    .ds     2 * MAP_ROW_CELLS

        .area   _CODE

; Out: HL = the cell, with its bank switched in. Keeps BC.
locate: ld      a, (_map_header + MapHeader.wide_row_offsets)
        switch_bank
        ld      hl, (_map_at_row)
        ld      d, h
        ld      e, l
        add     hl, hl
        add     hl, de
        ld      de, (_map_header + MapHeader.wide_row_offsets + 1)
        add     hl, de
        ld      de, #DATA_WINDOW + 3 * MAP_MARGIN_TOP
        add     hl, de
        ld      a, (hl)
        inc     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        switch_bank
        ld      hl, (_map_at_column)
        add     hl, hl
        add     hl, de
        ld      de, #DATA_WINDOW + 2 * MAP_MARGIN_LEFT
        add     hl, de
        bit     6, h
        ret     z
        jp      map_next_bank

; Out: DE = the words that map_read_wide_row would read; not copied, unless a bank ends among them.
map_reach_wide_row::
        call    locate
        ex      de, hl
        ld      hl, #2 * MAP_ROW_CELLS - 1
        add     hl, de
        bit     6, h
        ret     z
        call    _map_read_wide_row
        ld      de, #_map_words
        ret

_map_read_wide_row::
        ld      a, #MAP_ROW_CELLS
        ld      bc, #1
        jr      read_words

; In: A.
_map_read_wide_column::
        ld      hl, (_map_header + MapHeader.row_length)
        add     hl, hl
        dec     hl
        ld      b, h
        ld      c, l
; In: A = how many, BC = from the high byte of one to the next.
read_words:
        ex      af, af'
        call    locate
        ld      de, #_map_words
1$:     ld      a, (hl)
        ld      (de), a
        inc     l
        inc     de
        ld      a, (hl)
        ld      (de), a
        inc     de
        add     hl, bc
        ex      af, af'
        dec     a
        ret     z
        ex      af, af'
        bit     6, h
        jp      z, 1$
        call    map_next_bank
        jr      1$
