; scroll_draw.h says what these do, and scroll_lines_twin.c is their twin.

        .module scroll_lines
        .include "headers.inc"
        .include "banks.inc"
        .include "cells.inc"
        .include "layouts.inc"
        .globl  _map_row, _map_header, _map_at_row, _map_at_column, _map_read_row, map_reach_row, _map_change_row
        .globl  _scroll_border, _scroll_y, _scroll_column, _scroll_line, _scroll_page, _scroll_shift, _scroll_converted
        .globl  _scroll_right, _scroll_down, _scroll_flipped, _map_is_plain, _hw_data_bank, ___sdcc_call_hl
        .globl  _vdp_write_at, _map_is_wide, _scroll_wide

STRIPS          = MAP_ROW_CELLS
CELL_CODE       = 20            ; bytes of send_cells

; To a byte of ring_line. In: A = a page.
        .macro  write_at byte
        ld      hl, (ring_line)
        ld      h, l
        rl      h
        rla
        di
        out     (VDP_CONTROL), a
        ld      a, #0x80 + 14
        out     (VDP_CONTROL), a
        ld      a, #2 * (byte)
        srl     l
        rra
        out     (VDP_CONTROL), a
        ld      a, l
        or      #0x40
        ei
        out     (VDP_CONTROL), a
        .endm

        .area   _DATA

_scroll_is_busy::       .ds     1
_scroll_owes_line::     .ds     1
_scroll_owes_flip_line:: .ds    1
flip_line:              .ds     1
owed_page:              .ds     1       ; the page that was shown, not the one that is owed
; The line that was read last, which is the one that may be owed.
_scroll_ring_line::
ring_line:              .ds     1
tile_bank:              .ds     1
tile_page:              .ds     1       ; the high byte of this line of tile 0
_scroll_knows_cells::   .ds     1
known_row:              .ds     1
scroll_cell_lines::
cell_lines:             .ds     2 * STRIPS      ; where each strip's eight bytes are
; Of scroll_load_tiles.
load_bytes:             .ds     1       ; a line
load_row:               .ds     1       ; of the page
load_place:             .ds     2       ; of the line's Far

        .area   _CODE

_scroll_write_new_lines::
        ld      hl, (_scroll_owes_line) ; and scroll_owes_flip_line
        ld      a, l
        or      h
        call    nz, pay_lines
        ld      a, (_scroll_down)
        or      a
        ret     z
        jp      m, 2$
1$:     dec     a
        jr      z, 3$
        push    af
        cpl
        add     a, #VIEW_HEIGHT
        call    write_both_lines
        pop     af
        jr      1$
3$:     ld      a, #VIEW_HEIGHT - 1
        jr      write_line
2$:     inc     a
        jr      z, write_line
        push    af
        neg
        call    write_both_lines
        pop     af
        jr      2$

; In: A = a line of the view. Only a tick's last line can be owed.
write_both_lines:
        call    read_line
        call    write_shown_line
        jp      write_hidden_line

; In: A = a line of the view.
write_line:
        call    read_line
        call    write_shown_line
        ld      a, (_scroll_is_busy)
        or      a
        jp      z, write_hidden_line
        ld      (_scroll_owes_line), a
        ld      a, (_scroll_page)
        ld      (owed_page), a
        ret

pay_lines:
        dec     l
        call    z, pay_line
        ld      a, (_scroll_owes_flip_line)
        or      a
        jr      nz, pay_flip_line
        ret

pay_line:
        xor     a
        ld      (_scroll_owes_line), a
        ld      a, (_scroll_flipped)
        ld      hl, #_scroll_is_busy
        and     (hl)
        jr      z, 2$
        ld      (_scroll_owes_flip_line), a
        ld      a, (ring_line)
        ld      (flip_line), a
        ret
2$:     ld      a, (ring_line)
        ld      hl, #_scroll_line
        sub     (hl)
        cp      #VIEW_HEIGHT
        ret     nc
        ld      e, a
        ld      a, (owed_page)
        ld      hl, #_scroll_page
        cp      (hl)
        ld      a, e
        jr      z, 1$
        call    read_line
        jp      write_shown_line
1$:     ld      hl, #_scroll_knows_cells
        bit     0, (hl)
        call    z, read_line
        ld      a, (tile_bank)
        switch_bank
        jp      write_hidden_line

pay_flip_line:
        ld      hl, #_scroll_owes_flip_line
        ld      a, (_scroll_right)
        rla
        ld      a, (_scroll_shift)
        jr      nc, 1$
        or      a
        ret     nz
        dec     (hl)
        ret
1$:     dec     (hl)
        ld      a, (flip_line)
        ld      hl, #_scroll_line
        sub     (hl)
        cp      #VIEW_HEIGHT
        ret     nc
        call    read_line
        ld      a, (_scroll_shift)
        cp      #15
        jr      z, 2$
        ld      a, #1
        ld      (_scroll_is_busy), a
        jp      write_hidden_line
2$:     ld      a, (_scroll_page)
        xor     #1
        write_at 16
        ld      bc, #13 * 8 * 256 + VDP_DATA
        call    send_cells + 3 * CELL_CODE
        jp      send_border_cell

; In: A = a line of the view. Fills cell_lines, and switches to their bank.
read_line:
        ld      c, a
        ld      a, (_map_header + MapHeader.tile_offsets)
        switch_bank
        ld      a, (_scroll_line)
        add     a, c
        ld      (ring_line), a
        and     #15
        ld      e, a
        add     a, a
        add     a, e
        ld      e, a
        ld      d, #>DATA_WINDOW
        ld      hl, (_map_header + MapHeader.tile_offsets + 1)
        add     hl, de
        ld      e, (hl)
        inc     hl
        inc     hl
        ld      a, (hl)
        add     a, d
        ld      d, a
        ld      hl, #tile_page
        sub     (hl)
        ex      af, af'
        ld      (tile_bank), de
        ld      b, #0
        ld      hl, (_scroll_y)
        add     hl, bc
        signed_cell
        ld      de, (_scroll_knows_cells)       ; D = known_row
        cp      d
        jr      nz, read_cells
        dec     e
        jr      nz, read_cells
        ex      af, af'         ; the same tiles, so their lines have all moved as far
        ld      c, a
        ld      hl, #cell_lines + 1
        ld      de, #2
        .rept   STRIPS - 1
        ld      a, (hl)         ;  8
        add     a, c            ;  5
        ld      (hl), a         ;  8
        add     hl, de          ; 12
        .endm
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        ld      a, (tile_bank)
        switch_bank
        ret

; In: HL = the row.
read_cells:
        ld      (_map_at_row), hl
        ld      h, l
        ld      l, #1
        ld      (_scroll_knows_cells), hl
        ld      hl, (_scroll_column)
        ld      (_map_at_column), hl
        ld      a, (_map_is_plain)
        or      a
        jp      z, read_other_row
        call    map_reach_row
find_tiles:
        ld      a, (tile_page)                  ; 14
        ld      c, a                            ;  5
        ld      a, (_map_header + MapHeader.index_bank)  ; 14
        or      a                               ;  5
        jp      nz, look_tiles_up               ; 11
        ld      b, #0xF8                        ;  8
        strip = 0
        .rept   STRIPS
        .ifne   strip
        inc     de                              ;  7
        .endif
        ld      a, (de)                         ;  8
        rlca                                    ;  5
        rlca                                    ;  5
        rlca                                    ;  5
        ld      h, a                            ;  5
        and     b                               ;  5
        ld      l, a                            ;  5
        xor     h                               ;  5
        add     a, c                            ;  5
        ld      h, a                            ;  5
        ld      (cell_lines + 2 * strip), hl    ; 17
        strip = strip + 1
        .endm
        ld      a, (tile_bank)
        switch_bank
        ret

; As find_tiles, and as quick unless the index is in another bank than the cells. In: A = its bank.
look_tiles_up:
        ld      hl, #_hw_data_bank
        cp      (hl)
        jr      z, 1$
        ex      de, hl
        ld      de, #_map_row
        push    de
        push    bc
        ld      bc, #STRIPS
        ldir
        pop     bc
        pop     de
        switch_bank
1$:     ld      a, (_map_header + MapHeader.tile_index + 2)
        add     a, #>DATA_WINDOW
        ld      h, a
        strip = 0
        .rept   STRIPS / 2
        ld      a, (de)         ;  8
        inc     de              ;  7
        ld      l, a            ;  5
        ld      a, (hl)         ;  8
        ld      (cell_lines + 2 * strip), a     ; 14
        inc     h               ;  5
        ld      a, (hl)         ;  8
        add     a, c            ;  5
        ld      (cell_lines + 2 * strip + 1), a ; 14    74 a cell
        ld      a, (de)
        inc     de
        ld      l, a
        ld      a, (hl)
        add     a, c
        ld      (cell_lines + 2 * strip + 3), a
        dec     h
        ld      a, (hl)
        ld      (cell_lines + 2 * strip + 2), a
        strip = strip + 2
        .endm
        ld      a, (tile_bank)
        switch_bank
        ret

read_other_row:
        ld      a, (_map_is_wide)
        or      a
        jr      nz, 1$
        call    _map_read_row
        ld      hl, #_map_row
        push    hl
        call    _map_change_row
        pop     de
        jp      find_tiles
1$:     expect  ScrollWide.find_lines, 0
        ld      hl, (_scroll_wide)
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ld      a, (tile_page)
        call    ___sdcc_call_hl
        ld      a, (tile_bank)
        switch_bank
        ret

; Sends B / 8 cells, at 167 T-states each. Enter at that of the first strip.
send_cells:
        strip = 0
        .rept   STRIPS
        ld      hl, (cell_lines + 2 * strip)    ; 17
        .rept   8
        outi                                    ; 18
        .endm
        ret     z                               ; 12/6
        strip = strip + 1
        .endm

; Sends B bytes of border, or none if Z is set.
        .macro  send_border ?again, ?done
        jr      z, done
        ld      a, (_scroll_border)
again:  out     (VDP_DATA), a
        djnz    again
done:
        .endm

; With the border beside the view. E is the shift, and D the same in bytes.
write_shown_line:
        ld      a, (_scroll_page)
        write_at 0
        ld      a, (_scroll_shift)
        ld      e, a
        srl     a
        ld      d, a
        ld      b, a
        send_border
        ld      hl, (cell_lines)
        ld      a, d
        add     a, l
        ld      l, a
        ld      a, #8
        sub     d
        ld      b, a
        ld      c, #VDP_DATA
        bit     0, e
        jr      z, 1$
        ld      a, (_scroll_border)
        xor     (hl)
        and     #0xF0
        xor     (hl)
        out     (VDP_DATA), a
        inc     l
        dec     b
        jr      z, 3$
1$:     otir
3$:     ld      b, #14 * 8
        call    send_cells + CELL_CODE

        ld      hl, (cell_lines + 2 * (STRIPS - 1))
        ld      a, d
        or      a
        jr      z, 4$
        ld      b, a
        otir
4$:     srl     e
        jr      nc, 5$
        ld      a, (_scroll_border)
        xor     (hl)
        and     #0x0F
        xor     (hl)
        out     (VDP_DATA), a
        inc     d
5$:     ld      a, #8
        sub     d
        ld      b, a
        send_border
        ret

; As scroll_converted says.
write_hidden_line:
        ld      a, (_scroll_page)
        xor     #1
        write_at 0
        call    send_border_cell
        ld      a, (_scroll_converted)
        ld      bc, #15 * 8 * 256 + VDP_DATA
        or      a
        jp      z, send_cells
        dec     a
        jr      nz, 1$
        ld      b, #13 * 8
        call    send_cells
        ld      b, #8
        call    send_cells + 15 * CELL_CODE
        ld      b, #8
        jp      send_cells + 14 * CELL_CODE
1$:     add     a, a
        add     a, a
        add     a, a
        ld      e, a            ; the bytes that are those of the next page
        ld      a, #14 * 8
        sub     e
        ld      b, a
        call    nz, send_cells
        ld      a, #STRIPS * 8
        sub     e
        ld      b, e
        rra
        ld      e, a
        ld      d, #0
        ld      l, a
        ld      h, d
        add     hl, hl          ; a strip's number times CELL_CODE
        add     hl, hl
        add     hl, de
        ld      de, #send_cells
        add     hl, de
        call    ___sdcc_call_hl
send_border_cell:
        ld      a, (_scroll_border)
        .rept   7
        out     (VDP_DATA), a
        nop
        .endm
        out     (VDP_DATA), a
        ret

; In: A = the first tile, L = how many. Their offsets wait on the stack, and are popped again for each line.
_scroll_load_tiles::
        ld      (load_row), a
        ld      b, l
        add     a, l
        ld      l, a
        ld      a, b
        add     a, a
        add     a, a
        add     a, a
        ld      (load_bytes), a
        ld      a, (_map_header + MapHeader.tile_index)
        switch_bank
        ld      a, (_map_header + MapHeader.tile_index + 2)
        add     a, #>DATA_WINDOW
        ld      h, a
1$:     dec     l
        ld      e, (hl)
        inc     h
        ld      d, (hl)
        dec     h
        push    de
        djnz    1$
        ld      iy, #0
        add     iy, sp
        ld      hl, (_map_header + MapHeader.tile_offsets + 1)
        ld      de, #DATA_WINDOW
        add     hl, de
        ld      (load_place), hl
2$:     ld      de, (load_row)
        ld      d, #SCROLL_TILE_PAGE
        xor     a
        call    _vdp_write_at
3$:     ld      a, (_map_header + MapHeader.tile_offsets)
        switch_bank
        ld      hl, (load_place)
        ld      c, (hl)
        inc     hl
        ld      e, (hl)
        inc     hl
        ld      a, (hl)
        inc     hl
        ld      (load_place), hl
        add     a, #>DATA_WINDOW
        ld      d, a
        ld      a, c
        switch_bank
        ld      bc, (load_bytes - 1)
        ld      c, #VDP_DATA
        di                      ; an interrupt would write over what has been popped
4$:     pop     hl              ;  11
        add     hl, de          ;  12
        .rept   8
        outi                    ; 144
        .endm
        jp      nz, 4$          ;  11   178 a tile
        ld      hl, #load_row
        inc     (hl)
        ld      a, (hl)
        and     #15
        jr      z, 5$
        ld      sp, iy
        ei
        ld      a, (load_bytes)
        rla
        jp      c, 3$           ; a full row runs on into the next
        jr      2$
5$:     ei
        ret
