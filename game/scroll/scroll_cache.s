; scroll_cache.h says what these do, and scroll_cache_twin.c is their twin.

        .module scroll_cache
        .include "headers.inc"
        .include "banks.inc"
        .include "layouts.inc"
        .globl  _hw_data_bank, _map_header, _map_column, _map_has_changes, _map_change_row
        .globl  _map_words, _map_read_wide_row, map_reach_wide_row
        .globl  _scroll_ring_line, scroll_cell_lines, _scroll_knows_cells

STORE_BYTES     = TILE_SIZE * StoreLine.sizeof
SECOND_STORE    = 5             ; the bit of a tag

; Points HL at an entry of the cache, which BC points at.
        .macro  entry field, index
        ld      l, index
        ld      h, #>field
        add     hl, bc
        .endm

; In: DE = a StoreLine, C = VDP_DATA; in the alternate registers, the address and VDP_CONTROL.
        .macro  load_line low, is_odd
        exx                             ;   5
        di                              ;   5
        out     (c), low                ;  14
        ei                              ;   5
        out     (c), d                  ;  14
        .if     is_odd
        inc     d
        .endif
        exx                             ;   5
        ld      a, (de)                 ;   8
        inc     de                      ;   7
        switch_bank                     ;  28
        ld      a, (de)                 ;   8
        inc     de                      ;   7
        ld      hl, (tile_offset)       ;  17
        add     a, h                    ;   5
        ld      h, a                    ;   5
        .rept   TILE_LINE_BYTES
        outi                            ; 144
        .endm
        .endm

        expect  ScrollCache.next, 0x100
        expect  ScrollCache.tag, 0x200
        expect  ScrollCache.key, 0x300
        expect  ScrollCache.older, 0x400
        expect  ScrollCache.newer, 0x500
        expect  StoreLine.page, 1

        .area   _DATA

_scroll_cache::         .ds     ScrollCache.sizeof
_scroll_newest_slot::   .ds     1
_scroll_store_lines::   .ds     2 * STORE_BYTES
_scroll_effort_left::   .ds     1
_scroll_line_copies::   .ds     (MAP_ROW_CELLS + 1) * TILE_LINE_BYTES     ; with room to align them
_scroll_has_read_row::  .ds     1
tile_offset:            .ds     2

        .area   _CODE

; In: HL. Out: A. It takes 450 T-states to find a tile, and 5,000 to load one.
_scroll_slot_of::
        ld      a, h
        and     #>WIDE_TILE_BITS
        ld      d, a            ; the tag
        xor     l
        and     #7
        xor     l
        ld      e, a            ; the key
        ld      bc, #_scroll_cache
        entry   ScrollCache.first, a
1$:     ld      a, (hl)
        cp      #NO_SLOT
        jr      z, take_oldest
        entry   ScrollCache.tag, a
        ex      af, af'
        ld      a, (hl)
        dec     h
        cp      d
        jr      nz, 1$
        ex      af, af'
        ld      e, a            ; the slot
        ld      a, (_scroll_newest_slot)
        cp      e
        ret     z
        inc     h
        inc     h
        inc     h
        ld      d, (hl)         ; the one older than it
        ld      (hl), a
        inc     h
        ld      a, (hl)         ; the one newer
        push    hl
        entry   ScrollCache.older, a
        ld      (hl), d
        entry   ScrollCache.newer, d
        ld      (hl), a
        ld      a, (_scroll_newest_slot)
        entry   ScrollCache.newer, a
        ld      a, (hl)         ; the oldest
        ld      (hl), e
        pop     hl
        ld      (hl), a
        entry   ScrollCache.older, a
        ld      (hl), e
        ld      a, e
        ld      (_scroll_newest_slot), a
        ret

; In: D = a tag, E = a key.
take_oldest:
        ld      a, (_scroll_effort_left)
        sub     #LOAD_EFFORT
        jr      nc, 5$
        ld      a, #NO_SLOT
        ret
5$:     ld      (_scroll_effort_left), a
        ld      a, (_scroll_newest_slot)
        entry   ScrollCache.newer, a
        ld      a, (hl)
        ld      (_scroll_newest_slot), a
        entry   ScrollCache.next, a
        push    hl
        inc     h
        ld      (hl), d
        inc     h
        push    de
        ld      d, (hl)         ; its old key
        ld      (hl), e
        dec     h
        dec     h
        ld      e, (hl)
        entry   ScrollCache.first, d
1$:     cp      (hl)
        jr      z, 2$
        entry   ScrollCache.next, (hl)
        jr      1$
2$:     ld      (hl), e
        pop     de
        entry   ScrollCache.first, e
        ld      c, (hl)
        ld      (hl), a
        pop     hl
        ld      (hl), c

        exx
        ld      b, a
        rlca
        and     #1
        or      #SCROLL_TILE_PAGE * 2
        ld      c, #VDP_CONTROL
        di
        out     (c), a
        ld      a, #0x80 + 14
        ei
        out     (c), a
        ld      a, b
        and     #15
        add     a, a
        add     a, a
        add     a, a
        ld      e, a            ; the low byte of an even line's address
        or      #0x80
        ld      l, a            ; and of an odd one's
        ld      a, b
        and     #0x70
        rrca
        or      #0x40
        ld      d, a
        exx

        ld      a, e
        and     #0xF8
        ld      l, a
        ld      h, d
        ld      de, #_scroll_store_lines
        bit     SECOND_STORE, h
        jr      z, 3$
        res     SECOND_STORE, h
        ld      de, #_scroll_store_lines + STORE_BYTES
3$:     ld      (tile_offset), hl
        ld      bc, #TILE_SIZE * TILE_LINE_BYTES * 256 + VDP_DATA
4$:     load_line e, 0
        load_line l, 1
        jp      nz, 4$
        ld      a, (_scroll_newest_slot)
        ret

; In: A = count, DE = slots. Out: A.
_scroll_find_slots::
        ld      b, a
        ld      c, #0
        ld      hl, #_map_words
1$:     ld      a, (_scroll_effort_left)
        sub     #1
        jr      c, 2$
        ld      (_scroll_effort_left), a
        push    bc
        push    de
        ld      a, (hl)
        inc     hl
        push    hl
        ld      h, (hl)
        ld      l, a
        call    _scroll_slot_of
        pop     hl
        pop     de
        pop     bc
        cp      #NO_SLOT
        jr      z, 2$
        ld      (de), a
        inc     hl
        inc     de
        inc     c
        djnz    1$
2$:     ld      a, c
        ret

; In: A = first, DE = the ring.
_scroll_copy_slots::
        push    de
        ld      l, a
        ld      h, #0
        ld      b, h
        add     hl, de
        ld      de, #_map_column
        sub     #16 - MAP_COLUMN_CELLS  ; those past the ring's end
        jr      nc, 1$
        xor     a
1$:     push    af
        cpl
        add     a, #MAP_COLUMN_CELLS + 1
        ld      c, a
        ldir
        pop     af
        pop     hl
        ret     z
        ld      c, a
        ldir
        ret

; In: A = the high byte of this line of the first store. Fills scroll_cell_lines.
_scroll_find_wide_lines::
        push    af
        ld      a, #1
        ld      (_scroll_has_read_row), a
        ld      a, (_map_has_changes)
        or      a
        jr      nz, 1$
        call    map_reach_wide_row
        jr      2$
1$:     call    _map_read_wide_row
        ld      hl, #_map_words
        push    hl
        call    _map_change_row
        pop     de
2$:     pop     bc
        ld      c, #<WIDE_TILE_BITS
        strip = 0
        .rept   MAP_ROW_CELLS
        ld      a, (de)         ;  8
        inc     de              ;  7
        and     c               ;  5
        ld      l, a            ;  5
        ld      a, (de)         ;  8
        inc     de              ;  7
        add     a, b            ;  5
        ld      h, a            ;  5
        ld      (scroll_cell_lines + 2 * strip), hl     ; 17
        strip = strip + 1
        .endm
        ld      a, (_map_header + MapHeader.second_tile_offsets)
        or      a
        ret     z

        ld      a, (_scroll_ring_line)
        and     #TILE_SIZE - 1
        add     a, a
        ld      e, a
        ld      d, #0
        ld      hl, #_scroll_store_lines + STORE_BYTES
        add     hl, de
        ld      a, (hl)
        switch_bank
        inc     hl
        ld      a, (hl)
        sub     b
        sub     #>BANK_SIZE
        ld      c, a            ; from where the pointers lead to that line
        ld      b, #MAP_ROW_CELLS
        ld      hl, #scroll_cell_lines + 1
        ld      de, #_scroll_line_copies + TILE_LINE_BYTES
        ld      a, e
        and     #-TILE_LINE_BYTES
        ld      e, a
3$:     bit     6, (hl)         ; past the window
        call    nz, copy_line
        inc     hl
        inc     hl
        djnz    3$
        ret

; Copies the line that HL's pointer stands for to DE, and points it there.
copy_line:
        push    bc
        push    hl
        ld      a, (hl)
        ld      (hl), d
        add     a, c
        dec     hl
        ld      c, (hl)
        ld      (hl), e
        ld      h, a
        ld      l, c
        .rept   TILE_LINE_BYTES
        ldi
        .endm
        pop     hl
        pop     bc
        xor     a
        ld      (_scroll_knows_cells), a        ; the next line's must be copied too
        ret
