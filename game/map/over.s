; over.h says what these do, and over_twin.c is their twin. Both keep B, IX and IY.

        .module over
        .include "headers.inc"
        .include "banks.inc"
        .include "layouts.inc"
        .globl  _hw_data_bank, _map_header

        expect  MapHeader.last_row, MapHeader.last_column+1
        expect  OverCell.mask, 1

        .area   _CODE

outside:
        xor     a
        ret

; In: A = column, L = row. Out: NZ and HL = the OverCell; or Z and A = 0 if its row has none.
find_cell:
        ld      c, a                    ;  5
        ld      de, (_map_header + MapHeader.last_column) ; 22
        sub     #1                      ;  8
        jr      c, column_fits          ;  8
        cp      e                       ;  5
        jr      c, column_fits          ; 13
        jr      nz, outside
column_fits:
        ld      a, d                    ;  5
        sub     l                       ;  5
        jr      nc, row_fits            ; 13
        inc     a
        jr      nz, outside
row_fits:
        ld      a, (_map_header + MapHeader.over) ; 14
        switch_bank                     ; 28
        ld      h, #0                   ;  8
        ld      d, h                    ;  5
        ld      e, l                    ;  5
        add     hl, hl                  ; 12
        add     hl, de                  ; 12
        ld      de, (_map_header + MapHeader.over + 1) ; 22
        add     hl, de                  ; 12
        ld      de, #DATA_WINDOW        ; 11
        add     hl, de                  ; 12
        ld      a, (hl)                 ;  8
        or      a                       ;  5
        ret     z                       ;  6
        inc     hl                      ;  7
        ld      e, (hl)                 ;  8
        inc     hl                      ;  7
        ld      d, (hl)                 ;  8
        switch_bank                     ; 28
        ld      l, c                    ;  5
        ld      h, #>(DATA_WINDOW / 2)  ;  8
        add     hl, hl                  ; 12
        add     hl, de                  ; 12
        ret                             ; 11

; Out: A, and NZ if it is 1.
_over_is_near::
        call    find_cell               ; 18
        ret     z                       ;  6
        ld      a, (hl)                 ;  8
        inc     hl                      ;  7
        or      (hl)                    ;  8
        ret     z                       ; 12/6
        ld      a, #1                   ;  8
        ret

; Out: DE, and NZ unless it is null.
_over_mask::
        call    find_cell               ; 18
        jr      z, no_mask              ;  8
        ld      a, (hl)                 ;  8
        or      a                       ;  5
        jr      z, no_mask              ;  8
        inc     hl                      ;  7
        ld      l, (hl)                 ;  8
        switch_bank                     ; 28
        ld      h, #>(DATA_WINDOW / OVER_MASK_SIZE)     ;  8
        .rept   5
        add     hl, hl                  ; 12    leaves Z alone
        .endm
        ex      de, hl                  ;  5
        ret
no_mask:
        ld      d, a
        ld      e, a
        ret
