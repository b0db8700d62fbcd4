; masks.h says what these do, and masks_twin.c is their twin.

        .module masks
        .include "headers.inc"
        .include "layouts.inc"
        .include "banks.inc"
        .include "cells.inc"
        .globl  _map_header, _map_width, _map_height, _map_wraps, _over_is_near, _over_mask, _hw_data_bank
        .globl  _figure_list, _sprite_owners, _sprite_contents, _sprite_set, _sprites_are_unsettled
        .globl  _shots_are_unsettled, sprites_lift, sprites_cut_masks

        expect  Figure.y, 2
        expect  Figure.sprite, 5
        expect  SpriteOwner.cell, 2
        expect  SpriteContents.shape, 1
        expect  FigureMask.place, 1
        expect  FigureMask.halves, 6
        expect  FigureMask.sizeof, 40

        .area   _DATA

masks:          .ds     FigureMask.sizeof * SPRITE_COUNT
; Has two masks at multiples of their size: an empty one, and a copy.
room:           .ds     3 * OVER_MASK_SIZE - 1
; Each is a cell's number, and then a byte that is not 0 if the map has none such.
first_column:   .ds     2
next_column:    .ds     2
row:            .ds     2
into_cell:      .ds     1       ; across
merge_loop:     .ds     2
merge_mask:     .ds     1

        .area   _CODE

; Shots are not in the list, and are all unsettled.
_masks_watch::
        ld      a, (_map_header + MapHeader.over)
        or      a
        ret     z
        ld      (_shots_are_unsettled), a
        ld      a, (_sprites_are_unsettled)
        or      a
        call    nz, forget_masks
        ld      de, #_figure_list
1$:     ld      a, (de)
        ld      l, a
        inc     de
        ld      a, (de)
        or      a
        ret     z
        ld      h, a
        inc     de
        ld      c, (hl)
        inc     l
        inc     l
        ld      b, (hl)
        inc     l
        inc     l
        inc     l
        ld      a, (hl)
        inc     a
        jr      z, 1$
        push    hl
        add     a, #<(_sprite_owners + SpriteOwner.cell - 1)
        ld      l, a
        ld      h, #>_sprite_owners
        ld      a, c
        xor     (hl)
        ld      (hl), c
        ld      c, a
        inc     l
        ld      a, b
        xor     (hl)
        ld      (hl), b
        or      c
        jr      z, 3$
        and     #0xF0
        jr      nz, 2$
        ld      a, l
        sub     #<(_sprite_owners + SpriteOwner.cell)
        ld      l, a
        ld      h, #>_sprite_contents
        bit     SHAPE_MASKED.bit, (hl)
        jr      z, 3$
        ld      (hl), #0        ; so that it can settle again where nothing hides it
        dec     l
        ld      (hl), #CONTENTS_UNKNOWN
2$:     pop     hl
        dec     l
        ld      (hl), #0
        jr      1$
3$:     pop     hl
        jr      1$

; The map may be another.
forget_masks:
        ld      hl, #masks + FigureMask.sets
        ld      de, #FigureMask.sizeof
        ld      b, #SPRITE_COUNT
1$:     ld      (hl), d
        add     hl, de
        djnz    1$
        ret

; In: HL = a place, DE = the map's size. Out: the carry is set if it is on the map.
        .macro  is_on_map
        or      a
        sbc     hl, de
        add     hl, de
        .endm

; In: IY, C = the shape, to which it adds SHAPE_MASKED. Keeps DE.
_masks_are_near::
        ld      a, (_map_header + MapHeader.over)
        or      a
        ret     z
        bit     FIGURE_FIXED.bit, Figure.traits (iy)
        ret     nz
        push    de
        push    bc
        ld      l, Figure.x (iy)
        ld      h, Figure.x + 1 (iy)
        ld      de, (_map_width)
        is_on_map
        jr      nc, 1$
        cell_to_h
        ld      b, h
        ld      l, Figure.y (iy)
        ld      h, Figure.y + 1 (iy)
        ld      de, (_map_height)
        is_on_map
        jr      nc, 1$
        cell_to_h
        ld      l, h
        ld      a, b
        call    _over_is_near
        jr      nz, 1$
        pop     bc
        pop     de
        ret
1$:     pop     bc
        pop     de
        set     SHAPE_MASKED.bit, c
        ret

; In: HL = a place up to a cell off the map, DE = its size. Out: L = the cell, and H is not 0 if there is none.
cell_at:
        is_on_map
        jr      c, 2$
        ld      a, (_map_wraps)
        or      a
        jr      z, 3$
        bit     7, h
        jr      z, 1$
        add     hl, de
        jr      2$
1$:     sbc     hl, de
2$:     cell_to_h
        ld      l, h
        ld      h, #0
        ret
3$:     ld      h, #1
        ret

; In: A = a sprite. Out: HL = its mask. Clobbers DE.
mask_of:
        ld      l, a
        ld      h, #0
        ld      e, l
        ld      d, h
        add     hl, hl
        add     hl, hl
        add     hl, de
        add     hl, hl
        ld      de, #masks
        add     hl, de
        ret

; In: IY, C = the shape, B = the wants so far, HL = the shape in sprite_contents, D = 0 if it may settle.
; Out: B; and C and D are 0 once both sets have its patterns. Keeps HL and the data bank.
_masks_make::
        push    hl
        push    de
        ld      a, Figure.sprite (iy)
        call    mask_of
        push    hl
        ld      a, c
        and     #SHAPE_SHIFTED  ; then its lift may have changed
        ld      e, a
        .irp    byte, 0, 1, 2, 3
        inc     hl
        ld      a, byte (iy)
        ld      d, (hl)
        ld      (hl), a
        xor     d
        or      e
        ld      e, a
        .endm
        inc     hl
        ld      a, (hl)
        ld      (hl), c
        xor     c
        or      e
        pop     hl
        jr      nz, 1$
        or      (hl)
        jr      nz, 2$
1$:     ld      (hl), #0
        push    hl
        ld      a, (_hw_data_bank)
        push    af
        ld      de, #FigureMask.halves
        add     hl, de
        call    make
        pop     af
        switch_bank
        pop     hl
2$:     ld      a, (_sprite_set)
        inc     a
        or      (hl)
        cp      (hl)
        ld      (hl), a
        pop     de
        pop     hl
        jr      z, 3$
        ld      b, #WANTS_LEFT | WANTS_RIGHT
        ret
3$:     sub     #3
        or      b
        ret     nz
        ld      a, c
        cp      #SHAPE_MASKED
        ret     nz
        push    hl
        ld      a, l
        xor     #0x80
        ld      l, a
        ld      a, (hl)
        xor     c
        ld      e, a
        dec     l
        ld      a, (hl)
        pop     hl
        xor     Figure.frame (iy)
        or      e
        ret     nz
        ld      c, a
        ld      d, a
        ret

; In: HL = the halves, C = the shape. Keeps BC.
make:   push    bc
        push    hl
        exx
        pop     hl
        exx
        ld      a, Figure.x (iy)
        ld      e, a
        and     #15
        ld      (into_cell), a
        and     #7
        ld      e, a
        add     a, a
        add     a, e
        ld      e, a
        ld      d, #0
        ld      hl, #merges
        add     hl, de
        ld      de, #merge_loop
        .rept   3
        ldi
        .endm
        ld      l, Figure.x (iy)
        ld      h, Figure.x + 1 (iy)
        push    hl
        ld      de, (_map_width)
        call    cell_at
        ld      (first_column), hl
        pop     hl
        ld      bc, #TILE_SIZE
        add     hl, bc
        call    cell_at
        ld      a, (into_cell)
        or      a
        jr      nz, 1$
        inc     h               ; no pixel of it is needed
1$:     ld      (next_column), hl

        ld      l, Figure.y (iy)
        ld      h, Figure.y + 1 (iy)
        pop     bc
        push    bc
        ld      b, #0           ; the rows past 16
        bit     SHAPE_SHIFTED.bit, c
        jr      z, 2$
        inc     hl
        ld      a, (sprites_lift)
        dec     a
        jr      z, 2$
        dec     hl
        dec     hl
        inc     b
2$:     ld      a, l
        and     #15
        ld      c, a
        add     a, b
        push    af
        push    hl
        ld      a, #TILE_SIZE
        sub     c
        ld      b, a
        call    make_rows
        pop     hl
        pop     bc
        ld      de, #TILE_SIZE
        add     hl, de
        ld      c, d
        inc     b
        dec     b
        call    nz, make_rows
        pop     bc
        ld      a, c
        and     #SHAPE_CUT
        ret     z

        push    bc
        call    sprites_cut_masks
        push    hl
        ld      a, Figure.sprite (iy)
        call    mask_of
        ld      de, #FigureMask.halves
        add     hl, de
        pop     de
        call    cut_half
        ld      d, e
        call    cut_half
        pop     bc
        ret

cut_half:
        ld      b, #MASK_ROWS
1$:     ld      a, (hl)
        and     d
        ld      (hl), a
        inc     hl
        djnz    1$
        ret

; In: HL = a cell's number as `first_column` has it. Out: DE = its mask, or the empty one. Keeps B.
find_mask:
        ld      de, (row)
        ld      a, h
        or      d
        jr      nz, 1$
        ld      a, l
        ld      l, e
        call    _over_mask
        ret     nz
1$:     ld      de, #room + OVER_MASK_SIZE - 1
        ld      a, e
        and     #-OVER_MASK_SIZE
        ld      e, a
        ret

; In: HL = a y, C = the first row within its cell, B = how many, and the alternate HL where they go, which moves on.
make_rows:
        push    bc
        ld      de, (_map_height)
        call    cell_at
        ld      (row), hl
        ld      hl, (first_column)
        call    find_mask
        ld      a, (_hw_data_bank)
        ld      b, a
        push    de
        ld      hl, (next_column)
        call    find_mask
        pop     hl
        ld      a, (_hw_data_bank)
        cp      b
        call    nz, copy_left
        pop     bc
        ld      a, l
        add     a, c
        ld      l, a
        ld      a, e
        add     a, c
        ld      e, a
        ld      a, (merge_mask)
        ld      c, a
; Of the four columns of bytes, three in a row make the two halves.
        ld      a, (into_cell)
        and     #8
        jr      nz, 1$
        push    de
        ld      d, h
        ld      e, l
        set     4, l
        jr      2$
1$:     set     4, l
        ex      de, hl
        set     4, l
        push    hl
        res     4, l
2$:     push    hl
        push    bc
        call    merge
        pop     bc
        ld      a, #MASK_ROWS
        sub     b
        exx
        ld      e, a
        ld      d, #0
        add     hl, de
        exx
        pop     de
        pop     hl
        call    merge
        exx
        ld      e, #MASK_ROWS
        or      a
        sbc     hl, de
        exx
        ret

; The left cell's mask, at HL in bank B, is copied to RAM. Keeps DE and its bank.
copy_left:
        ld      c, a
        ld      a, b
        switch_bank
        push    de
        ld      de, #room + 2 * OVER_MASK_SIZE - 1
        ld      a, e
        and     #-OVER_MASK_SIZE
        ld      e, a
        ld      a, c
        push    de
        ld      bc, #OVER_MASK_SIZE
        ldir
        pop     hl
        pop     de
        switch_bank
        ret

; Writes B rows: the bytes at DE and HL, side by side, moved left. C has the bits that come from the first.
merge:  push    hl
        ld      hl, (merge_loop)
        ex      (sp), hl
        ret

        .macro  merge_by bits, ?again
again:  ld      a, (de)         ;  8
        xor     (hl)            ;  8
        and     c               ;  5
        xor     (hl)            ;  8
        .ifle   bits - 4
        .rept   bits
        rlca                    ;  5
        .endm
        .else
        .rept   8 - bits
        rrca
        .endm
        .endif
        cpl                     ;  5
        exx                     ;  5
        ld      (hl), a         ;  8
        inc     hl              ;  7
        exx                     ;  5
        inc     e               ;  5
        inc     l               ;  5
        djnz    again           ; 14
        ret
        .endm

        .irp    bits, 0, 1, 2, 3, 4, 5, 6, 7
merge_'bits:
        merge_by bits
        .endm
merges:
        .irp    bits, 0, 1, 2, 3, 4, 5, 6, 7
        .dw     merge_'bits
        .db     0xFF >> bits
        .endm

; In: IY = an upload, HL = its patterns; the VRAM address has been set.
_masks_send::
        push    hl
        ld      a, SpriteUpload.sprite (iy)
        call    mask_of
        ld      de, #FigureMask.halves
        add     hl, de
        ex      de, hl
        pop     hl
        push    hl
        ld      bc, #-SpriteImage.sizeof
        add     hl, bc
        ld      c, (hl)         ; the layers
        pop     hl
        ld      b, SpriteUpload.count (iy)
1$:     push    de
        call    send_half
        inc     de
        call    send_half
        pop     de
        dec     c
        jr      nz, 2$
        ld      a, e
        add     a, #MASK_ROWS - 1
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     djnz    1$
        ret

send_half:
        .rept   16
        ld      a, (de)         ;  8
        and     (hl)            ;  8
        inc     de              ;  7
        inc     hl              ;  7
        out     (VDP_DATA), a   ; 12
        .endm
        ret
