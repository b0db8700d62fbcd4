; scroll_draw.h says what these do, and host/scroll_draw.c is their twin.

        .module scroll_queue
        .globl  _map_column

TILE_PAGE       = 2
FEWEST_LINES    = 6
CELLS           = 13
COMMAND_BYTES   = 10

        .area   _DATA

_scroll_area::
area_y:                 .ds     1
area_height:            .ds     1
area_source_page:       .ds     1
area_page:              .ds     1
_scroll_queue::         .ds     2
_scroll_held::          .ds     CELLS
_scroll_skips_held::    .ds     1

job_source_x:           .ds     1
job_x:                  .ds     1
job_width:              .ds     1
job_operation:          .ds     1
job_time:               .ds     1

        .area   _CODE

        .macro  put value
        ld      (hl), value
        inc     hl
        .endm

        .macro  take_job
        ld      de, #job_source_x
        .rept   5
        ldi
        .endm
        ld      hl, (_scroll_queue)
        .endm

; In: HL.
_scroll_queue_tall::
        take_job
        ld      bc, (area_y)
        ld      a, c
        add     a, b
        jr      nc, last_part
        jr      z, last_part
        ld      e, a            ; the rows past the wrap
        sub     b
        neg
        ld      b, a
        ld      d, c
        cp      e
        jr      c, 1$
        ld      b, e
        ld      c, #0
        ld      e, a
        jr      2$
1$:     ld      d, #0
2$:     push    de
        call    queue_part
        pop     de
        ld      b, e
        ld      c, d
last_part:
        call    queue_part
        ld      (_scroll_queue), hl
        ret

; In: B rows from line C, to HL, which moves on.
queue_part:
        ld      de, (job_source_x)
        put     e
        put     c
        ld      a, (area_source_page)
        put     a
        put     d
        put     c
        ld      a, (area_page)
        put     a
        ld      de, (job_width)
        put     e
        put     b
        put     d
        ld      a, (job_time)   ; lines = 3 + time * rows / 128, by the top four bits of rows
        ld      e, a
        xor     a
        bit     4, b
        jr      z, 1$
        add     a, e
1$:     rra
        and     a
        bit     5, b
        jr      z, 2$
        add     a, e
2$:     rra
        and     a
        bit     6, b
        jr      z, 3$
        add     a, e
3$:     rra
        bit     7, b
        jr      z, 4$
        add     a, e
4$:     add     a, #3
        cp      #FEWEST_LINES
        jr      nc, 5$
        ld      a, #FEWEST_LINES
5$:     put     a
        ret

; In: HL. Throughout: HL = the queue, DE = a cell of map_column, IY = that of scroll_held, C = its line.
_scroll_queue_cells::
        take_job
        ld      de, #_map_column
        ld      iy, #_scroll_held
        ld      bc, (area_y)
        ld      a, c
        or      #0xF0
        add     a, b            ; the rows after the first cell
        jr      nc, last_cell
        push    af
        sub     b
        neg
        ld      b, a
        call    queue_piece
        pop     af
        push    af
        rrca
        rrca
        rrca
        rrca
        and     #15
        ld      b, a
        call    nz, queue_whole_cells
        pop     af
        and     #15
        ld      b, a
last_cell:
        inc     b
        dec     b
        call    nz, queue_piece
        ld      (_scroll_queue), hl
        ret

; In: B = cells.
queue_whole_cells:
        ld      a, (_scroll_skips_held)
        or      a
        jr      z, queue_all_cells
1$:     push    bc
        ld      b, #16
        call    queue_piece
        pop     af
        ld      b, a
        djnz    1$
        ret

; In two passes, as the registers do not hold all of a command.
queue_all_cells:
        push    bc
        push    hl
        ld      a, (job_source_x)
        ld      c, a
        push    de
        exx
        pop     hl
        exx
        ld      de, #COMMAND_BYTES - 1
1$:     exx
        ld      a, (hl)
        inc     hl
        ld      e, a
        exx
        add     a, a
        add     a, a
        add     a, a
        add     a, a
        add     a, c
        put     a
        exx
        ld      a, e
        exx
        and     #0xF0
        ld      (hl), a
        add     hl, de
        djnz    1$
        pop     hl
        pop     bc
        ld      a, c
        exx
        ld      e, a            ; E' = the line
        exx
        push    ix
        ld      ix, (job_operation)
        ld      de, (job_x)
        ld      a, (area_page)
        ld      c, a
2$:     inc     hl
        inc     hl
        put     #TILE_PAGE
        put     e
        exx
        ld      a, e
        add     a, #16
        ld      e, a
        exx
        sub     #16
        put     a
        put     c
        put     d
        put     #16
        .db     0xDD, 0x7D      ; ld a, ixl
        put     a
        .db     0xDD, 0x7C      ; ld a, ixh
        put     a
        djnz    2$
        pop     ix
        exx
        push    hl
        ld      a, e
        exx
        pop     de
        ld      c, a
        ret

; In: B = rows. Moves DE and C on.
queue_piece:
        ld      a, (_scroll_skips_held)
        or      a
        jr      z, 1$
        ld      a, (de)
        cp      0 (iy)
        inc     iy
        jr      z, 3$
1$:     ld      a, (de)
        add     a, a
        add     a, a
        add     a, a
        add     a, a
        ld      (hl), a
        ld      a, (job_source_x)
        add     a, (hl)
        put     a
        ld      a, (de)         ; the tile's high nibble, and the line's low one
        xor     c
        and     #0xF0
        xor     c
        put     a
        put     #TILE_PAGE
        ld      a, (job_x)
        put     a
        put     c
        ld      a, (area_page)
        put     a
        ld      a, (job_width)
        put     a
        put     b
        ld      a, (job_operation)
        put     a
        ld      a, #8
        cp      b
        ld      a, (job_time)
        jr      c, 2$
        srl     a
        inc     a
        cp      #FEWEST_LINES
        jr      nc, 2$
        ld      a, #FEWEST_LINES
2$:     put     a
3$:     inc     de
        ld      a, c
        add     a, b
        ld      c, a
        ret
