; scroll_draw.h says what these do, and host/scroll_draw.c is their twin.

        .module scroll_queue
        .globl  _map_column

TILE_PAGE       = 2
FEWEST_LINES    = 6
CELLS           = 13

        .area   _DATA

_scroll_area::
area_y:                 .ds     1
area_height:            .ds     1
area_source_page:       .ds     1
area_page:              .ds     1
_scroll_queue::         .ds     2
_scroll_held::          .ds     CELLS
_scroll_skips_held::    .ds     1
_scroll_uses_runs::     .ds     1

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

; All but the lines of a command for B rows from line C, to HL, which moves on. Changes A and DE.
        .macro  put_part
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
        .endm

; In: HL. Out: HL = scroll_queue.
_scroll_queue_tall::
        take_job
        ld      bc, (area_y)
        ld      a, c
        add     a, b
        ld      e, #0
        jr      nc, last_part
        jr      z, last_part
        ld      e, a            ; the rows past the wrap
        ld      d, #0
        sub     b
        neg
        ld      b, a
        cp      e
        jr      c, 1$
        ld      b, e
        ld      e, a
        ld      d, c
        ld      c, #0
1$:     push    de
        put_part
        ld      a, (job_time)   ; time * rows / 128, by bits 4 to 6 of rows
        ld      e, a
        xor     a
        bit     4, b
        jr      z, 2$
        ld      a, e
        rra
2$:     bit     5, b
        jr      z, 3$
        add     a, e
3$:     srl     a
        bit     6, b
        jr      z, 4$
        add     a, e
4$:     srl     a
        pop     bc
        ld      e, a
        add     a, #4
        cp      #FEWEST_LINES
        jr      nc, 5$
        ld      a, #FEWEST_LINES
5$:     put     a
        ld      a, b
        ld      b, c
        ld      c, a
; In: E = the lines that the other part takes.
last_part:
        ld      a, (job_time)
        ld      d, a
        srl     a
        add     a, d
        sub     e
        inc     a
        ex      af, af'
        put_part
        ex      af, af'
        put     a
        ld      (_scroll_queue), hl
        ret

; In: HL. Throughout: HL = the queue, DE = a cell of map_column, C = its line.
_scroll_queue_cells::
        take_job
        ld      de, #_map_column
        ld      bc, (area_y)
        ld      a, (_scroll_uses_runs)
        or      a
        jr      nz, queue_runs
        ld      iy, #_scroll_held
        call    first_rows
        jr      nc, 2$
        push    af
        call    queue_piece_unless_held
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
        jr      z, 3$
2$:     call    queue_piece_unless_held
3$:     ld      (_scroll_queue), hl
        ret

; In: B rows from line C. Out: B = those in the first cell; the carry is set if they fill it, and then A = the rest.
first_rows:
        ld      a, c
        or      #0xF0
        add     a, b
        ret     nc
        push    af
        sub     b
        neg
        ld      b, a
        pop     af
        ret

queue_runs:
        ld      a, c
        add     a, b
        jr      nc, 1$
        jr      z, 1$
        push    af
        sub     b
        neg
        ld      b, a
        call    queue_run
        pop     bc
        ld      c, #0
1$:     call    queue_run
        ld      (_scroll_queue), hl
        ret

; In: B rows from line C, short of the wrap. Moves DE on.
queue_run:
        call    first_rows
        jr      nc, queue_piece
        or      a
        jr      z, queue_piece
        push    af
        call    queue_piece
        dec     hl
        ld      a, (hl)
        put     #0
        put     a
        ld      a, (job_source_x)
        put     a
        ld      bc, (job_operation)
        put     c
        put     b
        pop     af
        dec     a
        ld      c, a
        and     #15
        inc     a
        put     a
        ld      a, c
        rrca
        rrca
        rrca
        rrca
        and     #15
        inc     a
        put     a
        ld      c, a
        ld      b, #0
        ex      de, hl
        ldir
        ex      de, hl
        ret

; In: B = rows, IY = the cell of scroll_held. Moves DE, IY and C on.
queue_piece_unless_held:
        ld      a, (_scroll_skips_held)
        or      a
        jr      z, queue_piece
        ld      a, (de)
        cp      0 (iy)
        inc     iy
        jr      z, pass_piece
queue_piece:
        ld      a, (de)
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
        jr      c, 1$
        srl     a
        inc     a
        cp      #FEWEST_LINES
        jr      nc, 1$
        ld      a, #FEWEST_LINES
1$:     put     a
pass_piece:
        inc     de
        ld      a, c
        add     a, b
        ld      c, a
        ret

; In: B = cells. The alternate registers hold the queue and the command's constant bytes.
queue_whole_cells:
        push    hl
        exx
        pop     hl
        ld      bc, (job_x)
        ld      de, (job_operation)
        exx
        push    iy
        pop     hl
        ld      a, (_scroll_skips_held)
        or      a
        jr      nz, 1$
        ld      hl, #_scroll_held       ; makes every cell differ
        push    de
        push    bc
4$:     ld      a, (de)
        cpl
        put     a
        inc     de
        djnz    4$
        pop     bc
        pop     de
        ld      hl, #_scroll_held
1$:     ld      a, (de)
        cp      (hl)
        jr      z, 2$
        add     a, a
        add     a, a
        add     a, a
        add     a, a
        exx
        ld      (hl), a
        ld      a, (job_source_x)
        add     a, (hl)
        put     a
        exx
        ld      a, (de)
        and     #0xF0
        exx
        put     a
        put     #TILE_PAGE
        put     c
        exx
        ld      a, c
        exx
        put     a
        ld      a, (area_page)
        put     a
        put     b
        put     #16
        put     e
        put     d
        exx
2$:     inc     de
        inc     hl
        ld      a, c
        add     a, #16
        ld      c, a
        djnz    1$
        push    hl
        pop     iy
        exx
        push    hl
        exx
        pop     hl
        ret
