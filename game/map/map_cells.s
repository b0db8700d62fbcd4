; map_cells.h says what these do, and map_cells_twin.c is their twin.

        .module map_cells
        .include "headers.inc"
        .include "banks.inc"
        .globl  _hw_data_bank

WINDOW_END      = DATA_WINDOW + BANK_SIZE
MARGINS_ACROSS  = MAP_MARGIN_LEFT + MAP_MARGIN_RIGHT

        .area   _DATA

_map_header::           .ds     MapHeader.sizeof
last_column             = _map_header + MapHeader.last_column
row_offsets             = _map_header + MapHeader.row_offsets
solid                   = _map_header + MapHeader.solid
row_length              = _map_header + MapHeader.row_length
_map_at_column::        .ds     2
_map_at_row::           .ds     2
_map_row::              .ds     MAP_ROW_CELLS
_map_column::           .ds     MAP_COLUMN_CELLS

        .area   _CODE

; Out: HL = the cell; NZ if it lies past the window, and map_next_bank must follow.
        .macro  find_cell
        ld      a, (row_offsets)
        switch_bank
        ld      hl, (_map_at_row)
        ld      d, h
        ld      e, l
        add     hl, hl
        add     hl, de
        ld      de, (row_offsets + 1)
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
        add     hl, de
        ld      de, #DATA_WINDOW + MAP_MARGIN_LEFT
        add     hl, de
        bit     6, h
        .endm

; Out: HL = the cell, with its bank switched in.
locate: find_cell
        ret     z
; HL has run past the window.
map_next_bank::
        ld      a, h
        sub     #>(WINDOW_END - DATA_WINDOW)
        ld      h, a
        ld      a, (_hw_data_bank)
        inc     a
        switch_bank
        ret

_map_read_cell::
        call    locate
        ld      a, (hl)
        ret

; Out: DE = the cells that map_read_row would read; not copied, unless a bank ends among them.
map_reach_row::
        find_cell
        call    nz, map_next_bank
        ex      de, hl
        ld      a, d
        cp      #>(WINDOW_END - 1)
        ret     nz
        ld      a, e
        add     a, #MAP_ROW_CELLS - 1
        ret     nc
        ex      de, hl
        call    copy_row
        ld      de, #_map_row
        ret

_map_read_row::
        call    locate
copy_row:
        ld      de, #_map_row
        ld      a, h
        cp      #>(WINDOW_END - 1)
        jr      nz, 1$
        ld      a, l
        add     a, #MAP_ROW_CELLS - 1
        jr      c, 2$
1$:     .rept   MAP_ROW_CELLS
        ldi
        .endm
        ret
2$:     inc     a
        push    af              ; the cells in the next bank
        ld      b, #0
        xor     a
        sub     l
        ld      c, a
        ldir
        call    map_next_bank
        pop     af
        ld      c, a
        ldir
        ret

; In: HL.
_map_read_column::
        push    hl
        ld      bc, (row_length)
        call    locate
        pop     de
        ld      a, h
        cp      #>(WINDOW_END - (MAP_COLUMN_CELLS - 1) * (256 + MARGINS_ACROSS))
        jr      nc, 1$
        .rept   MAP_COLUMN_CELLS - 1
        ld      a, (hl)         ;  8
        ld      (de), a         ;  8
        inc     de              ;  7
        add     hl, bc          ; 12
        .endm
        ld      a, (hl)
        ld      (de), a
        ret
1$:     .rept   MAP_COLUMN_CELLS - 1
        ld      a, (hl)
        ld      (de), a
        inc     de
        add     hl, bc
        bit     6, h
        call    nz, map_next_bank
        .endm
        ld      a, (hl)
        ld      (de), a
        ret

; For the cell and the one below it, or the one BC further on, as the cartridge has them. Out: NZ if either is solid.
map_either_below_is_solid::
        ld      bc, (row_length)
map_either_is_solid::
        call    locate
        ld      e, (hl)
        add     hl, bc
        bit     6, h
        call    nz, map_next_bank
        ld      c, (hl)
        ld      a, (solid)
        switch_bank
        ld      d, #>DATA_WINDOW
        ld      b, d
        ld      hl, (solid + 1)
        ex      de, hl
        add     hl, de
        ld      a, (hl)
        ex      de, hl
        add     hl, bc
        or      (hl)
        ret

; In and out: A.
_map_tile_is_solid::
        ld      e, a
        ld      d, #>DATA_WINDOW
        ld      a, (solid)
        switch_bank
        ld      hl, (solid + 1)
        add     hl, de
        ld      a, (hl)
        ret
