; bar.h says what these do, and bar_cells_twin.c is their twin.

        .module bar_cells
        .include "headers.inc"
        .include "banks.inc"
        .include "layouts.inc"
        .globl  _bar_field

        expect  BarCell.sizeof, 8

        .area   _DATA

_bar_look::     .ds     BarLook.sizeof
row_bytes:      .ds     1

        .area   _CODE

; In: A = the cell, L = the picture.
_bar_send_cell::
        ld      c, l
        ld      l, a
        ld      h, #>DATA_WINDOW / 8
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ex      de, hl
        ld      iy, (_bar_look + BarLook.cells + 1)
        add     iy, de
        ld      a, (_bar_look + BarLook.cells)
        switch_bank
        ld      e, BarCell.last_byte (iy)
        ld      d, #0
        inc     de
        ld      l, BarCell.pictures + 1 (iy)
        ld      h, BarCell.pictures + 2 (iy)
1$:     srl     c
        jr      nc, 2$
        add     hl, de
2$:     ex      de, hl
        jr      z, 3$
        add     hl, hl
        ex      de, hl
        jr      1$
3$:     ex      de, hl

        ld      a, BarCell.width (iy)
        ld      (row_bytes), a
        ld      a, BarCell.height (iy)
        ex      af, af'
        ld      a, BarCell.x (iy)
        add     a, a
        ld      e, a
        ld      a, BarCell.y (iy)
        add     a, #0x80 + (BAR_ROW & 0x7F)     ; the top bit will say that it is for writing
        rra
        rr      e
        ld      d, a
        ld      a, h
        rlca
        rlca
        rlca
        and     #7
        add     a, BarCell.pictures (iy)
        switch_bank
        ld      a, h
        and     #>(BANK_SIZE - 1)
        or      #>DATA_WINDOW
        ld      h, a
        ld      a, #BAR_ROW / 128
        di
        out     (VDP_CONTROL), a
        ld      a, #0x80 + 14
        ei
        out     (VDP_CONTROL), a
        ld      c, #VDP_DATA
        ex      af, af'
4$:     ex      af, af'                 ;  5
        ld      a, (row_bytes)          ; 14
        ld      b, a                    ;  5
        ld      a, e                    ;  5
        di                              ;  5
        out     (VDP_CONTROL), a        ; 12
        add     a, #VDP_ROW_BYTES       ;  8
        ld      e, a                    ;  5
        ld      a, d                    ;  5
        ei                              ;  5
        out     (VDP_CONTROL), a        ; 12
        adc     a, #0                   ;  8
        ld      d, a                    ;  5
        otir                            ; 23 a byte, less 5
        ex      af, af'                 ;  5
        dec     a                       ;  5
        jp      nz, 4$                  ; 11    110 a row
        ret

; In: HL = the number, DE = the pictures. The alternate A is 1 once a digit has not been 0.
_bar_spell::
        xor     a
        ex      af, af'
        ld      a, (_bar_field + BarField.cell_count)
        dec     a
        jr      z, 1$
        dec     a
        jr      z, 2$
        dec     a
        jr      z, 3$
        dec     a
        ld      bc, #-10000
        call    nz, take_digit
        ld      bc, #-1000
        call    take_digit
3$:     ld      bc, #-100
        call    take_digit
2$:     ld      bc, #-10
        call    take_digit
1$:     ld      bc, #-1
take_digit:
        xor     a
1$:     inc     a
        add     hl, bc
        jr      c, 1$
        sbc     hl, bc
        cp      #1
        jr      z, 2$
        ex      af, af'
        or      #1
        ex      af, af'
2$:     ex      af, af'
        jr      nz, 3$
        ld      (de), a
        ex      af, af'
        inc     de
        ret
3$:     ex      af, af'
        ld      (de), a
        inc     de
        ret
