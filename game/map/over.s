; over.h says what these do, and over_twin.c is their twin. Both keep B, IX and IY.

        .module over
        .include "headers.inc"
        .include "banks.inc"
        .include "layouts.inc"
        .globl  _hw_data_bank, _map_header

        expect  OverLink.place, 1
        expect  OVER_STRETCH, 16

        .area   _CODE

outside:
        xor     a
        ret

; In: A = column, L = row. Out: NZ and HL = the cell's OverLink; or Z and A = 0 if its stretch has none.
find_cell:
        ld      c, a                    ;  5
        ld      a, (_map_header + MapHeader.last_row)   ; 14
        sub     l                       ;  5
        jr      nc, 1$                  ; 13
        inc     a
        jr      nz, outside
1$:     ld      a, (_map_header + MapHeader.over)       ; 14
        switch_bank                     ; 28
        ld      a, c                    ;  5
        .rept   4
        rrca                            ;  5
        .endm
        call    find_link               ; 18
        ld      de, (_map_header + MapHeader.over + 1)  ; 22
        add     hl, de                  ; 12
        ld      a, (hl)                 ;  8
        or      a                       ;  5
        ret     z                       ;  6
        inc     hl                      ;  7
        ld      l, (hl)                 ;  8
        switch_bank                     ; 28
        ld      a, c                    ;  5
; Out: HL = link A % 16 of the L-th 32 bytes of the data window; NZ.
find_link:
        ld      h, #>(DATA_WINDOW / OVER_MASK_SIZE)     ;  8
        .rept   4
        add     hl, hl                  ; 12
        .endm
        and     #OVER_STRETCH - 1       ;  8
        or      l                       ;  5
        ld      l, a                    ;  5
        add     hl, hl                  ; 12
        or      h                       ;  5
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
