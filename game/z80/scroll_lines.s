; scroll_draw.h says what these do, and host/scroll_draw.c is their twin.

        .module scroll_lines
        .globl  _map_row, _map_header, _map_at_row, _map_at_column, _map_read_row, _map_has_changes, _map_change_row
        .globl  _scroll_border, _scroll_y, _scroll_column, _scroll_line, _scroll_page, _scroll_shift, _scroll_converted
        .globl  _scroll_down, _hw_data_bank

DATA            = 0x98
CONTROL         = 0x99
DATA_BANK       = 0x7800
WINDOW          = 0xA000
VIEW_HEIGHT     = 192
TILE_OFFSETS    = 12            ; in a MapHeader

        .area   _DATA

_scroll_is_busy::       .ds     1
_scroll_owes_line::     .ds     1
owed_line:              .ds     1
owed_page:              .ds     1       ; the page that was shown, not the one that is owed
ring_line:              .ds     1
tile_lines:             .ds     2

        .area   _CODE

_scroll_write_new_lines::
        ld      a, (_scroll_owes_line)
        or      a
        call    nz, pay_line
        ld      a, (_scroll_down)
        or      a
        ret     z
        jp      m, 1$
        dec     a
        ld      a, #VIEW_HEIGHT - 2
        call    nz, write_line
        ld      a, #VIEW_HEIGHT - 1
        jr      write_line
1$:     inc     a
        ld      a, #1
        call    nz, write_line
        xor     a
; In: A = a line of the view.
write_line:
        call    read_line
        call    write_shown_line
        ld      a, (_scroll_is_busy)
        or      a
        jp      z, write_hidden_line
        ld      (_scroll_owes_line), a
        ld      a, (ring_line)
        ld      (owed_line), a
        ld      a, (_scroll_page)
        ld      (owed_page), a
        ret

pay_line:
        xor     a
        ld      (_scroll_owes_line), a
        ld      a, (owed_line)
        ld      hl, #_scroll_line
        sub     (hl)
        cp      #VIEW_HEIGHT
        ret     nc
        call    read_line
        ld      a, (owed_page)
        ld      hl, #_scroll_page
        cp      (hl)
        jp      z, write_hidden_line
        jp      write_shown_line

; In: A = a line of the view. Reads its cells into map_row, from a column left of the view on.
read_line:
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
        ld      a, (_map_header + TILE_OFFSETS)
        ld      (_hw_data_bank), a
        ld      (DATA_BANK), a
        ld      a, (ring_line)
        and     #15
        ld      e, a
        add     a, a
        add     a, e
        ld      e, a
        ld      d, #>WINDOW
        ld      hl, (_map_header + TILE_OFFSETS + 1)
        add     hl, de
        ld      e, (hl)
        inc     hl
        inc     hl
        ld      a, (hl)
        add     a, d
        ld      (tile_lines + 1), a
        ld      a, e
        ld      (_hw_data_bank), a
        ld      (DATA_BANK), a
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

; With the border beside the view.
write_shown_line:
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

; From strip 1 on, as scroll_converted says.
write_hidden_line:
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
