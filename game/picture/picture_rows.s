; Puts a picture's rows into VRAM. picture_rows.h says what it does, and picture_rows_twin.c is its twin.
; While a row is drawn, D and E hold its address as port 0x99 takes it for reading: the high byte, and bit 7 of the low.

        .module picture_rows
        .include "headers.inc"
        .include "banked_stub.inc"
        .include "layouts.inc"

WRITE_R14       = 0x80 + 14
FOR_WRITING     = 0x40
LAST_OF_16K     = 0x3F                  ; in D: a read at the end of this row carries into R#14

        expect  PictureRow.run_count, 2
        expect  PictureRun.last, 1
        expect  RowsJob.page, RowsJob.line+1
        expect  RowsJob.keep, RowsJob.take+1

        .area   _DATA

_picture_rows_job::
job:            .ds     RowsJob.sizeof
r14:            .ds     1
runs_left:      .ds     1
right_half:     .ds     1               ; what lies beside a run's last pixel

; In: HL.
        banked_stub _picture_rows_draw, _picture_rows_draw__body_picture_rows, _BANKED_picture_rows
        ld      a, (job + RowsJob.skip)
next_row:
        or      a
        jr      z, row
        ld      b, a
1$:     ld      e, (hl)
        inc     hl
        ld      d, (hl)
        add     hl, de
        djnz    1$
row:    push    hl
        inc     hl
        inc     hl
        ld      a, (hl)
        or      a
        call    nz, draw_runs
        ld      a, (job + RowsJob.way)
        cp      #ROWS_WHOLE + 1
        ld      a, #2
        sbc     #0                      ; rows to the next
        ld      b, a
        ld      hl, #job + RowsJob.line
        add     a, (hl)
        ld      (hl), a
        ld      hl, #job + RowsJob.count
        dec     (hl)
        pop     hl
        ld      a, b
        jr      nz, next_row
        ret

; In: E = line, D = page. Out: DE, and R#14 set.
choose_row:
        ld      a, e
        rla
        ld      a, d
        rla
        ld      (r14), a
        ld      a, e
        ld      e, #0
        rra
        rr      e
        and     #0x3F
        ld      d, a
set_r14:
        ld      a, (r14)
        di
        out     (VDP_CONTROL), a
        ld      a, #WRITE_R14
        ei
        out     (VDP_CONTROL), a
        ret

; In: A = runs, HL = before the first.
draw_runs:
        ld      (runs_left), a
        inc     hl
        ld      de, (job + RowsJob.line)
        call    choose_row
run:    ld      b, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      a, (job + RowsJob.right)
        cp      b
        ret     c
        cp      c
        jr      nc, 1$
        ld      c, a                    ; so no later run is wanted
        ld      a, #1
        ld      (runs_left), a
1$:     push    hl
        push    bc
        ld      a, (job + RowsJob.left)
        cp      b
        jr      c, 3$
        inc     c
        jr      z, 2$
        cp      c
        jr      nc, 4$
2$:     dec     c
        call    move_up_to
3$:     call    draw_span
4$:     pop     bc
        pop     hl
        ld      a, (runs_left)
        dec     a
        ret     z
        ld      (runs_left), a
        ld      a, c
        call    move_up_to
        inc     hl
        jp      run

; In: HL = the byte of pixel B, A = a later pixel. Out: the same for that one.
move_up_to:
        push    af
        srl     a
        srl     b
        sub     b
        add     a, l
        ld      l, a
        adc     a, h
        sub     l
        ld      h, a
        pop     af
        ld      b, a
        ret

; In: B and C = the picture's first and last pixel, HL = the byte of the first. Keeps DE.
draw_span:
        ld      a, (job + RowsJob.way)
        or      a
        jp      nz, mesh_span
        ld      a, (job + RowsJob.shift)
        rrca
        call    c, shift_span
        ld      a, (job + RowsJob.shift)
        add     a, b
        ld      b, a
        ld      a, (job + RowsJob.shift)
        add     a, c
        ld      c, a
        rra
        jr      c, 1$
        ld      a, c
        call    peek
        and     #0x0F
        ld      (right_half), a
1$:     ld      a, b
        rra
        jr      nc, 2$
        ld      a, b
        call    peek
        xor     (hl)
        and     #0xF0
        xor     (hl)
        inc     hl
        scf
2$:     push    af
        ld      a, b
        srl     a
        ld      b, a
        or      e
        di
        out     (VDP_CONTROL), a
        ld      a, d
        or      #FOR_WRITING
        ei
        out     (VDP_CONTROL), a
        pop     af
        jr      nc, 3$
        out     (VDP_DATA), a
        inc     b
3$:     ld      a, c
        add     a, #1
        rra
        push    af                      ; the carry: the last byte is half the run's
        sub     b
        jr      z, 4$
        ld      b, a
        ld      c, #VDP_DATA
        otir                            ; 23 a byte
4$:     pop     af
        ret     nc
        ld      a, (right_half)
        xor     (hl)
        and     #0x0F
        xor     (hl)
        out     (VDP_DATA), a
        ret

; In: A = x. Out: A = its byte.
peek:   srl     a
        or      e
        di
        out     (VDP_CONTROL), a
        ld      a, d
        ei
        out     (VDP_CONTROL), a
        cp      #LAST_OF_16K
        nop                             ; the chip needs this long to fetch it
        nop
        in      a, (VDP_DATA)
        ret     nz
        push    af
        call    set_r14
        pop     af
        ret

; Copies the span to RAM, half a byte to the right, and points HL at it.
shift_span:
        push    de
        push    bc
        ld      a, c
        srl     a
        srl     b
        sub     b
        inc     a
        ld      c, a
        ld      b, #0
        ld      de, (job + RowsJob.scratch)
        inc     d
        ldir                            ; 23 a byte
        ex      de, hl
        ld      l, b
        srl     a
        srl     a
        inc     a
        ld      b, a
1$:     .rept   4
        rrd                             ; 20
        inc     l                       ;  5
        .endm
        djnz    1$                      ; 14    28.5 a byte
        pop     bc
        pop     de
        ld      a, b
        and     #1
        ld      l, a
        ret

; As draw_span.
mesh_span:
        ld      a, (job + RowsJob.column)
        sub     b
        and     #7
        add     a, b
        ret     c
        cp      c
        jr      z, 1$
        ret     nc
1$:     call    move_up_to
        ld      a, c
        sub     b
        rrca
        rrca
        rrca
        and     #0x1F
        inc     a
        ld      c, a                    ; pixels
        ld      a, (job + RowsJob.shift)
        add     a, b
        srl     a
        ld      b, a                    ; the first one's byte of the row
        ld      a, (job + RowsJob.way)
        cp      #ROWS_MESH_BACK
        call    z, read_back
        push    de
        ld      a, b
        or      e
        ld      e, a
        ld      b, c
        exx
        ld      hl, (job + RowsJob.scratch)
        ld      bc, (job + RowsJob.take)
        exx
2$:     ld      a, e                    ;  5
        di                              ;  5
        out     (VDP_CONTROL), a        ; 12
        ld      a, d                    ;  5
        ei                              ;  5
        out     (VDP_CONTROL), a        ; 12
        ld      a, (hl)                 ;  8
        exx                             ;  5
        and     c                       ;  5
        ld      l, a                    ;  5
        in      a, (VDP_DATA)           ; 12
        and     b                       ;  5
        or      (hl)                    ;  8
        exx                             ;  5
        ld      c, a                    ;  5
        ld      a, d                    ;  5
        cp      #LAST_OF_16K            ;  8
        call    z, set_r14              ; 11
        ld      a, e                    ;  5
        di                              ;  5
        out     (VDP_CONTROL), a        ; 12
        add     a, #4                   ;  8
        ld      e, a                    ;  5
        ld      a, d                    ;  5
        or      #FOR_WRITING            ;  8
        ei                              ;  5
        out     (VDP_CONTROL), a        ; 12
        ld      a, c                    ;  5
        out     (VDP_DATA), a           ; 12
        .rept   4
        inc     hl                      ;  7
        .endm
        djnz    2$                      ; 14    250 a pixel
        pop     de
        ret

; In: B = the first byte of the row, C = pixels. Reads the bytes that they span to RAM, and points HL at them.
read_back:
        push    bc
        ld      hl, #job + RowsJob.line
        ld      a, (job + RowsJob.back_lines)
        add     a, (hl)
        ld      e, a
        ld      a, (job + RowsJob.back_page)
        ld      d, a
        call    choose_row
        ld      a, b
        or      e
        di
        out     (VDP_CONTROL), a
        ld      a, d
        ei
        out     (VDP_CONTROL), a
        ld      a, c
        add     a, a
        add     a, a
        sub     #3
        ld      b, a
        ld      c, #VDP_DATA
        ld      hl, (job + RowsJob.scratch)
        inc     h
        inir
        ld      l, b
        pop     bc
        ld      de, (job + RowsJob.line)
        jp      choose_row
