; scroll_draw.h says what these do, and scroll_queue_twin.c is their twin.

        .module scroll_queue
        .include "headers.inc"
        .include "layouts.inc"
        .globl  _map_column

WRITE_REGISTER  = 0x80
FILL_BIT        = 4             ; clear in the operation of a fill
; For the lines of a command that is cut in two. A wake-up that comes early polls, so they err on the long side.
SHARE_ROUNDING  = 3             ; rows
SHORT_EXTRA     = 3
LONG_EXTRA      = 2

        expect  ScrollCommand.height, 7
        expect  ScrollCommand.sizeof, 10
        expect  ScrollRun.sizeof, 7
        expect  ScrollJob.time, 4
        expect  ScrollArea.height, ScrollArea.y+1

        .area   _DATA

_scroll_area::          .ds     ScrollArea.sizeof
area_y                  = _scroll_area + ScrollArea.y
area_source_page        = _scroll_area + ScrollArea.source_page
area_page               = _scroll_area + ScrollArea.page
_scroll_queue::         .ds     2
_scroll_held::          .ds     MAP_COLUMN_CELLS
_scroll_skips_held::    .ds     1
_scroll_uses_runs::     .ds     1

; scroll_area, cut where the ring wraps.
short_y:                .ds     1
short_height:           .ds     1       ; 0 if it is not cut
long_y:                 .ds     1
long_height:            .ds     1
short_share:            .ds     1       ; in fours of rows

job:                    .ds     ScrollJob.sizeof
job_source_x            = job + ScrollJob.source_x
job_x                   = job + ScrollJob.x
job_width               = job + ScrollJob.width
job_operation           = job + ScrollJob.operation
job_time                = job + ScrollJob.time

        .area   _CODE

        .macro  put value
        ld      (hl), value
        inc     hl
        .endm

        .macro  take_job
        ld      de, #job
        .rept   ScrollJob.sizeof
        ldi
        .endm
        ld      hl, (_scroll_queue)
        .endm

; In: HL. Out: DE and BC as put_part takes them, A = the time, HL = the queue.
        .macro  read_job
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        ld      a, (hl)
        ld      hl, (_scroll_queue)
        .endm

; All but the lines of a command, to HL, which moves on. In: E = its source x, D = x, C = width, B = operation.
        .macro  put_part y, height
        put     e
        ld      a, (y)
        put     a
        ld      a, (area_source_page)
        put     a
        put     d
        ld      a, (y)
        put     a
        ld      a, (area_page)
        put     a
        put     c
        ld      a, (height)
        put     a
        put     b
        .endm

; Call it when scroll_area's lines have changed, before scroll_queue_parts. In: C = its first, B = how many. Keeps HL.
scroll_cut_area::
        ld      de, #0
        ld      a, c
        add     a, b
        jr      nc, 1$
        jr      z, 1$
        ld      d, a            ; the rows past the wrap
        sub     b
        neg
        ld      b, a
        cp      d
        jr      nc, 1$
        ld      b, d
        ld      d, a
        ld      e, c
        ld      c, #0
1$:     ld      (short_y), de
        ld      (long_y), bc
        ld      a, d
        add     a, #SHARE_ROUNDING
        rrca
        rrca
        ld      (short_share), a
        ret

; In: HL. Out: HL = scroll_queue.
_scroll_queue_tall::
        ld      bc, (area_y)
        call    scroll_cut_area
; The same, for an area that has been cut.
scroll_queue_parts::
        read_job
        cp      #SCROLL_WHOLE_RING
        jp      nc, whole_ring
        exx
        ld      e, a
        srl     a
        add     a, e
        inc     a
        ld      d, a            ; the whole job's lines
        ld      a, (short_height)
        or      a
        ld      a, d
        jr      z, long_part
        ld      bc, (short_share)
        xor     a
        .rept   5
        rr      c
        jr      nc, . + 3       ; past the add
        add     a, e
        rra
        .endm
        ld      e, a            ; time * share / 32
        cp      #SCROLL_FEWEST_LINES - SHORT_EXTRA
        jr      nc, 1$
        ld      a, #SCROLL_AT_ONCE - SHORT_EXTRA
1$:     add     a, #SHORT_EXTRA
        ex      af, af'
        ld      a, d
        sub     e
        add     a, #LONG_EXTRA
        exx
        push    af
        bit     FILL_BIT, b
        jr      z, fill_parts
        put_part short_y, short_height
        ex      af, af'
        put     a
        pop     af
        exx
long_part:
        exx
        ex      af, af'
        put_part long_y, long_height
        ex      af, af'
        put     a
        ld      (_scroll_queue), hl
        ret

fill_parts:
        put_part long_y, long_height
        pop     af
        put     a
        put_part short_y, short_height
        ex      af, af'
        put     a
        ld      (_scroll_queue), hl
        ret

whole_ring:
        inc     a
        add     a, a
        ex      af, af'
        put_part zero, zero
        ex      af, af'
        put     a
        ld      (_scroll_queue), hl
        ret
zero:   .db     0

; In: HL. The alternate B and C are the rows that are left and the first of them, and E is the time.
_scroll_queue_bands::
        read_job
        exx
        ld      e, a
        ld      bc, (area_y)
1$:     ld      a, c
        ld      (short_y), a
        or      #-BAND_ROWS
        neg
        cp      b
        jr      c, 2$
        ld      a, b
2$:     ld      (short_height), a
        ld      d, a
        add     a, c
        ld      c, a
        exx
        put_part short_y, short_height
        exx
        ld      a, #BAND_ROWS / 2
        cp      d
        ld      a, e
        jr      c, 3$
        ld      a, #SCROLL_FEWEST_LINES
3$:     exx
        put     a
        exx
        ld      a, b
        sub     d
        ld      b, a
        jr      nz, 1$
        exx
        ld      (_scroll_queue), hl
        ret

; In: HL. Throughout: HL = the queue, DE = a cell of map_column, C = its line.
_scroll_queue_cells::
        take_job
        ld      de, #_map_column
        ld      bc, (area_y)
        ld      a, (_scroll_uses_runs)
        or      a
        jr      nz, queue_run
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

queue_run:
        call    first_rows
        jr      nc, 3$
        or      a
        jr      z, 3$
        push    af
        call    queue_piece
        dec     hl
        ld      a, (hl)
        put     #0
        put     a
        ld      a, (job_source_x)
        put     a
        ld      a, (job_operation)
        put     a
        ld      a, (job_time)
        put     a
        ld      a, (area_page)
        put     a
        pop     af
        dec     a
        ld      b, a
        and     #15
        inc     a
        put     a
        ld      a, b
        .rept   4
        rrca
        .endm
        and     #15
        inc     a
        put     a
        ex      de, hl
        ld      b, a
        xor     a
        sub     c
        .rept   4
        rrca
        .endm
        ld      c, a            ; the cells short of the wrap
        ld      a, b
        ld      b, #0
        sub     c
        jr      c, 1$
        jr      z, 1$
        inc     c
        dec     c
        jr      z, 4$
        ldir
4$:     ex      de, hl
        put     #SCROLL_RUN_WRAPS
        ex      de, hl
1$:     add     a, c
        ld      c, a
        ldir
        ld      (_scroll_queue), de
        ret
3$:     call    queue_piece
        ld      (_scroll_queue), hl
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
        put     #SCROLL_TILE_PAGE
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
        cp      #SCROLL_FEWEST_LINES
        jr      nc, 1$
        ld      a, #SCROLL_FEWEST_LINES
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
1$:     ld      a, (de)                 ;  8
        cp      (hl)                    ;  8
        jr      z, 2$                   ; 13/8
        add     a, a                    ;  5
        add     a, a                    ;  5
        add     a, a                    ;  5
        add     a, a                    ;  5
        exx                             ;  5
        ld      (hl), a                 ;  8
        ld      a, (job_source_x)       ; 14
        add     a, (hl)                 ;  8
        put     a                       ; 15
        exx                             ;  5
        ld      a, (de)                 ;  8
        and     #0xF0                   ;  8
        exx                             ;  5
        put     a                       ; 15
        put     #SCROLL_TILE_PAGE       ; 18
        put     c                       ; 15
        exx                             ;  5
        ld      a, c                    ;  5
        exx                             ;  5
        put     a                       ; 15
        ld      a, (area_page)          ; 14
        put     a                       ; 15
        put     b                       ; 15
        put     #16                     ; 18
        put     e                       ; 15
        put     d                       ; 15
        exx                             ;  5
2$:     inc     de                      ;  7
        inc     hl                      ;  7
        ld      a, c                    ;  5
        add     a, #16                  ;  8
        ld      c, a                    ;  5
        djnz    1$                      ; 14/9
        push    hl
        pop     iy
        exx
        push    hl
        exx
        pop     hl
        ret

; In: A = the tile, L = its height. Interrupts get their turn between two polls.
_scroll_run_next_cell::
        ld      d, a
        add     a, a
        add     a, a
        add     a, a
        add     a, a
        ld      e, a
        ld      a, d
        and     #0xF0
        ld      d, a
        ld      bc, #(WRITE_REGISTER + 15) * 256 + VDP_CONTROL
1$:     ld      a, #2
        di
        out     (VDP_CONTROL), a
        out     (c), b
        in      a, (VDP_CONTROL)
        rra
        jr      c, 2$
        out     (c), e                  ; 14
        ld      a, #WRITE_REGISTER + 32 ;  8
        out     (VDP_CONTROL), a        ; 12    34 a register, while the engine is idle
        out     (c), d
        ld      a, #WRITE_REGISTER + 34
        out     (VDP_CONTROL), a
        out     (c), l
        ld      a, #WRITE_REGISTER + 42
        out     (VDP_CONTROL), a
        ld      a, #VDP_COPY_BYTES
        out     (VDP_CONTROL), a
        ld      a, #WRITE_REGISTER + 46
        out     (VDP_CONTROL), a
2$:     ld      a, #0
        out     (VDP_CONTROL), a
        out     (c), b
        ei
        jr      c, 1$
        ret
