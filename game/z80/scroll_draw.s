; scroll_draw.h says what these do, and host/scroll_draw.c is their twin.

        .module scroll_draw
        .globl  _map_row, _map_column, _scroll_border

DATA            = 0x98
TILE_PAGE       = 2
FEWEST_LINES    = 6
CELLS           = 13

        .area   _DATA

_scroll_job::
job_source_x:           .ds     2
job_source_page:        .ds     1
job_x:                  .ds     1
job_y:                  .ds     1
job_page:               .ds     1
job_width:              .ds     1
job_height:             .ds     1
job_operation:          .ds     1
job_lines:              .ds     1
_scroll_queue::         .ds     2
_scroll_held::          .ds     CELLS
_scroll_skips_held::    .ds     1
_scroll_line_tiles::    .ds     2
short_lines:            .ds     1

        .area   _CODE

_scroll_queue_tall::
        ld      de, (_scroll_queue)
        ld      a, (job_height)
        ld      b, a
        ld      a, (job_y)
        ld      c, a
        add     a, b
        jr      nc, 1$
        jr      z, 1$
        push    af              ; the rows past the wrap
        xor     a
        sub     c
        ld      b, a
        call    queue_part
        pop     bc
        ld      c, #0
1$:     call    queue_part
        ld      (_scroll_queue), de
        ret

; In: B rows from line C, to DE, which moves on.
queue_part:
        ex      de, hl
        ld      a, (job_source_x)
        ld      (hl), a
        inc     hl
        ld      (hl), c
        inc     hl
        ld      de, (job_source_page)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), c
        inc     hl
        ld      de, (job_page)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), b
        inc     hl
        ld      de, (job_operation)
        ld      (hl), e
        inc     hl
        push    hl
        ld      e, d            ; lines = 2 + (rows + 8) / 16 * job_lines / 4
        ld      d, #0
        ld      hl, #8
        ld      a, b
        sub     #8
        jr      c, 2$
1$:     add     hl, de
        sub     #16
        jr      nc, 1$
2$:     ld      a, l
        srl     h
        rra
        srl     h
        rra
        cp      #FEWEST_LINES
        jr      nc, 3$
        ld      a, #FEWEST_LINES
3$:     pop     de
        ld      (de), a
        inc     de
        ret

_scroll_queue_cells::
        ld      (short_lines), a
        ld      iy, #_map_column
        ld      de, #_scroll_held
        ld      hl, (_scroll_queue)
        ld      a, (job_y)
        ld      c, a            ; C is the line, B the rows of this piece, and A the rows left
        or      #0xF0
        neg
        ld      b, a
        ld      a, (job_height)
piece:  sub     b
        jr      nc, 1$
        add     a, b
        ld      b, a
        xor     a
1$:     push    af
        ld      a, (_scroll_skips_held)
        or      a
        jr      z, 2$
        ld      a, (de)
        inc     de
        cp      0 (iy)
        jr      z, next_piece
2$:     push    de
        ld      d, 0 (iy)
        ld      a, d
        add     a, a
        add     a, a
        add     a, a
        add     a, a
        ld      e, a
        ld      a, (job_source_x)
        add     a, e
        ld      (hl), a
        inc     hl
        ld      a, d            ; the tile's high nibble, and the line's low one
        xor     c
        and     #0xF0
        xor     c
        ld      (hl), a
        inc     hl
        ld      (hl), #TILE_PAGE
        inc     hl
        ld      a, (job_x)
        ld      (hl), a
        inc     hl
        ld      (hl), c
        inc     hl
        ld      de, (job_page)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), b
        inc     hl
        ld      de, (job_operation)
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ld      a, b
        cp      #9
        jr      nc, 3$
        ld      a, (short_lines)
        ld      (hl), a
3$:     inc     hl
        pop     de
next_piece:
        inc     iy
        ld      a, c
        add     a, b
        ld      c, a
        ld      b, #16
        pop     af
        jr      nz, piece
        ld      (_scroll_queue), hl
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

; In: A = the shift.
_scroll_send_shown_line::
        ld      iy, (_scroll_line_tiles)
        ld      de, #_map_row + 1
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
        ld      a, #14 * 8 + 8
        sub     c
        ld      b, a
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
1$:     ld      c, #DATA
        ld      a, b
        and     #7
        jr      nz, 2$
        bit     3, b            ; 120 left is a whole cell more than 112
        jr      z, 3$
        ld      a, #8
2$:     ld      b, a
        otir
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

; In: A = how many strips are converted.
_scroll_send_hidden_line::
        ld      iy, (_scroll_line_tiles)
        ld      de, #_map_row + 1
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
