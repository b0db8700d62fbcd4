; scroll_draw.h says what these do, and host/scroll_draw.c is their twin.

        .module scroll_lines
        .globl  _map_row, _map_header, _map_at_row, _map_at_column, _map_read_row, _map_has_changes, _map_change_row
        .globl  _scroll_border, _scroll_y, _scroll_column, _scroll_line, _scroll_page, _scroll_shift, _scroll_converted
        .globl  _hw_reach

DATA            = 0x98
CONTROL         = 0x99
TILE_OFFSETS    = 12            ; in a MapHeader

        .area   _DATA

ring_line:      .ds     1
tile_lines:     .ds     2

        .area   _CODE

; In: A.
_scroll_read_line::
        ld      e, a
        ld      hl, #_scroll_line
        add     a, (hl)
        ld      (ring_line), a
        ld      d, #0
        ld      hl, (_scroll_y)
        add     hl, de
        ld      a, l
        .rept   4
        sra     h
        rra
        .endm
        ld      l, a
        ld      (_map_at_row), hl
        ld      hl, (_scroll_column)
        dec     hl
        ld      (_map_at_column), hl
        call    _map_read_row
        ld      a, (_map_has_changes)
        or      a
        call    nz, _map_change_row
        ld      hl, #_map_header + TILE_OFFSETS
        call    _hw_reach
        ld      a, (ring_line)
        and     #15
        ld      l, a
        add     a, a
        add     a, l
        ld      l, a
        ld      h, #0
        add     hl, de
        call    _hw_reach
        ld      (tile_lines), de
        ret

; In: A = a page, B = a byte of ring_line. Out: IY and DE, ready for the line's first tile.
write_at:
        ld      hl, (ring_line)
        rl      l
        rla
        di
        out     (CONTROL), a
        ld      a, #0x80 + 14
        out     (CONTROL), a
        ld      a, (ring_line)
        rrca
        ld      l, a
        and     #0x80
        or      b
        out     (CONTROL), a
        ld      a, l
        and     #0x3F
        or      #0x40
        ei
        out     (CONTROL), a
        ld      iy, (tile_lines)
        ld      de, #_map_row + 1
        ret

; In: DE = a cell, which moves on. Out: HL = its line of the tile.
        .macro  find_tile
        ld      a, (de)         ;  8
        inc     de              ;  7
        rlca                    ; 15
        rlca
        rlca
        ld      h, a            ;  5
        and     #0xF8           ;  8
        ld      l, a            ;  5
        xor     h               ;  5
        .db     0xFD, 0x84      ; 10    add a, iyh
        ld      h, a            ;  5
        .endm

; Sends B / 8 cells from DE, at 223 T-states each. B may not be 0.
send_cells:
        find_tile
        .rept   8
        outi
        .endm
        jp      nz, send_cells
        ret

; Sends B bytes of border. B may be 0.
send_border:
        inc     b
        dec     b
        ret     z
        ld      a, (_scroll_border)
1$:     out     (DATA), a
        djnz    1$
        ret

_scroll_write_shown_line::
        ld      a, (_scroll_page)
        ld      b, #0
        call    write_at
        ld      a, (_scroll_shift)
        ld      c, a
        find_tile
        srl     c
        push    bc
        push    af              ; the carry says that the view starts in mid-byte
        ld      b, c
        call    send_border
        ld      a, c
        add     a, l
        ld      l, a
        ld      a, #8
        sub     c
        ld      b, a
        ld      c, #DATA
        pop     af
        push    af
        jr      nc, 1$
        ld      a, (_scroll_border)
        xor     (hl)
        and     #0xF0
        xor     (hl)
        out     (DATA), a
        inc     l
        dec     b
        jr      z, 3$
1$:     otir
3$:     ld      b, #14 * 8
        call    send_cells

        find_tile
        pop     af
        pop     de              ; E is the shift in bytes
        push    af
        ld      b, e
        inc     b
        dec     b
        jr      z, 4$
        otir
4$:     ld      a, #8
        sub     e
        ld      b, a
        pop     af
        jr      nc, send_border
        ld      a, (_scroll_border)
        xor     (hl)
        and     #0x0F
        xor     (hl)
        out     (DATA), a
        dec     b
        jr      send_border

_scroll_write_hidden_line::
        ld      a, (_scroll_page)
        xor     #1
        ld      b, #8
        call    write_at
        ld      a, (_scroll_converted)
        ld      bc, #15 * 8 * 256 + DATA
        or      a
        jp      z, send_cells
        dec     a
        jr      nz, 1$
        ld      b, #13 * 8
        call    send_cells
        ld      de, #_map_row + 16
        ld      b, #8
        call    send_cells
        ld      de, #_map_row + 15
        ld      b, #8
        jp      send_cells
1$:     add     a, a
        add     a, a
        add     a, a
        push    af
        sub     #14 * 8
        neg
        ld      b, a
        call    nz, send_cells
        inc     de
        inc     de
        pop     bc
        ld      c, #DATA
        call    send_cells
        ld      b, #8
        jp      send_border
