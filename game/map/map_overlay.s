; map_overlay.h says what these do, and map_overlay_twin.c is their twin. A place is in DE: the row, then the column.

        .module map_overlay
        .include "headers.inc"
        .include "layouts.inc"
        .globl  _map_at_column, _map_at_row, _map_read_cell, _map_has_changes, _map_is_wide
        .globl  _map_stale, _map_stale_count

LONGEST_SCAN    = 128           ; changes: it is quicker to seek each cell of a column than to pass more

; Sets the carry if the change at HL comes before the place.
        .macro  compare
        ld      a, (hl)         ;  8
        sub     e               ;  5
        inc     hl              ;  7
        ld      a, (hl)         ;  8
        dec     hl              ;  7
        sbc     a, d            ;  5
        .endm

        .macro  pass_change operation
        .rept   MapChangedCell.sizeof
        operation hl
        .endm
        .endm

        expect  MapChangedCell.row, 1
        expect  MapChangedCell.sizeof, 4

        .area   _DATA

_map_first_change::     .ds     2
_map_changes_end::      .ds     2
_map_changes_stride::   .ds     2
_map_run::              .ds     2

        .area   _CODE

; In: A = column, L = row. Out: A.
_map_tile::
        ld      e, a
        ld      d, l
        ld      h, #0
        ld      (_map_at_row), hl
        ld      l, a
        ld      (_map_at_column), hl
        ld      a, (_map_has_changes)
        or      a
        jp      z, _map_read_cell
        call    find
        jp      nz, _map_read_cell
        inc     hl
        inc     hl
        ld      a, (hl)
        ret

; Out: Z if the place has a change, which is at HL.
find:   call    seek
        ld      a, (hl)
        cp      e
        ret     nz
        inc     hl
        ld      a, (hl)
        dec     hl
        cp      d
        ret     nz
        call    count_to_end
        sub     #1
        sbc     a, a
        ret

; In: HL. Out: DE.
_map_seek_change::
        ex      de, hl
        call    seek
        ex      de, hl
        ret

; Out: HL. Keeps DE. After the first step it has a power of two of them to search, at 112 T-states a halving.
seek:   ld      hl, (_map_first_change)
        ld      bc, (_map_changes_stride)
        ld      a, b
        or      c
        ret     z
        pass_change dec
        add     hl, bc
        compare
        jr      nc, 2$
        ld      hl, (_map_changes_end)
        or      a
        jr      2$
1$:     add     hl, bc
        compare
        jr      c, 3$
2$:     sbc     hl, bc
3$:     srl     b
        rr      c
        bit     1, c
        jr      z, 1$
        pass_change inc
        ret

; Out: A = the changes from HL to the end, or to BC; 255 if they are more. Keeps DE and HL.
count_to_end:
        ld      bc, (_map_changes_end)
count_to:
        ld      a, c
        sub     l
        ld      c, a
        ld      a, b
        sbc     a, h
        .rept   2
        rra
        rr      c
        .endm
        or      a
        ld      a, c
        ret     z
        ld      a, #255
        ret

; In: A = count, DE.
_map_lay_across::
        push    af
        call    seek
        call    count_to_end
        pop     bc
        ld      c, b
        cp      b
        jr      nc, 1$
        ld      b, a
1$:     call    2$
        ld      hl, #_map_stale
        ld      a, (_map_stale_count)
        ld      b, a
2$:     inc     b               ; B changes from HL, over C cells
        jr      5$
3$:     inc     hl
        ld      a, (hl)
        dec     hl
        cp      d
        jr      nz, 4$
        ld      a, (hl)
        sub     e
        cp      c
        call    c, put
4$:     pass_change inc
5$:     djnz    3$
        ret

; In: A = count, DE.
_map_lay_down::
        push    af
        push    de
        dec     a
        add     a, d
        ld      d, a
        call    seek
        call    count_to_end
        or      a
        jr      z, 1$
        pass_change inc
1$:     pop     de
        push    hl
        call    seek
        pop     bc
        call    count_to
        pop     bc
        ld      c, b
        ld      b, a
        cp      #LONGEST_SCAN
        jr      nc, seek_each
        call    scan_down
lay_stale_down:
        ld      hl, #_map_stale
        ld      a, (_map_stale_count)
        ld      b, a
; In: B changes from HL, over C cells.
scan_down:
        inc     b
        ld      a, e
        jr      3$
1$:     cp      (hl)
        jr      nz, 2$
        inc     hl
        ld      a, (hl)
        dec     hl
        sub     d
        cp      c
        call    c, put
        ld      a, e
2$:     pass_change inc
3$:     djnz    1$
        ret

seek_each:
        ld      b, c
1$:     push    de
        push    bc
        ld      a, b
        dec     a
        add     a, d
        ld      d, a
        call    find
        pop     bc
        pop     de
        ld      a, b
        jr      nz, 2$
        dec     a
        call    put
2$:     djnz    1$
        jr      lay_stale_down

; Puts the change at HL in cell A of map_run. Changes only AF.
put:    push    hl
        push    de
        ex      de, hl
        inc     de
        inc     de
        ld      hl, #_map_is_wide
        bit     0, (hl)
        ld      hl, (_map_run)
        push    af
        jr      z, 1$
        add     a, a
1$:     add     a, l
        ld      l, a
        jr      nc, 2$
        inc     h
2$:     pop     af
        ld      a, (de)
        ld      (hl), a
        jr      z, 3$
        inc     de
        inc     hl
        ld      a, (de)
        and     #>WIDE_TILE_BITS
        ld      (hl), a
3$:     pop     de
        pop     hl
        ret
