; The inner loops of text. text.h says what they do, and text_loops_twin.c is their twin.
; A glyph goes straight to VRAM, a row of its ink at a time, through a table of the two bytes for each four pixels.

        .module text_loops
        .include "headers.inc"
        .include "banked_stub.inc"
        .include "banks.inc"
        .include "layouts.inc"

WRITE_R14       = 0x80 + 14
TO_WRITE        = 0x40

        expect  TextCode.glyph, 1
        expect  TextCode.sizeof, 4
        expect  TextStrip.offset, 1
        expect  TextStrip.bytes, 3
        expect  TextPen.x, 0
        expect  TextPen.first_manner, 1
        expect  TEXT_TOUCHES, 0x80
        expect  TEXT_CAREFUL, 0x80
        expect  TEXT_MERGES, 0xC0

        .area   _DATA

codes:          .ds     2               ; the bank of the first TextCodes, then their page
table:          .ds     2
line_address:   .ds     2
corner:         .ds     2               ; the glyph's, as VDP_CONTROL takes it
glyph_manner:   .ds     1
block:          .ds     1               ; R#14

; In: HL = codes. Out: DE.
        banked_stub _text_decode, _text_decode__body_text_loops, _BANKED_text_loops
        call    find_free_letters
1$:     ld      a, (de)                 ;  8
        cp      #TEXT_FIRST_CODE        ;  8
        jr      c, count_letters        ;  8
        inc     de                      ;  7
        cp      #TEXT_SHORT_CODES       ;  8
        jr      nc, 3$                  ;  8
        rlca                            ;  5
        rlca                            ;  5
        ld      c, a                    ;  5
        and     #0xFC                   ;  8
        ld      (hl), a                 ;  8
        xor     c                       ;  5
2$:     inc     hl                      ;  7
        ld      (hl), a                 ;  8
        inc     hl                      ;  7
        djnz    1$                      ; 14    119 a letter
        jr      count_letters
3$:     ld      c, a
        ld      a, (de)
        inc     de
        add     a, a
        rl      c
        add     a, a
        rl      c
        ld      (hl), a
        ld      a, c
        jr      2$

count_letters:
        ld      a, #TEXT_MOST_LETTERS
        sub     b
        ld      (_text_count), a
        ret

; In: HL = characters. Out: DE.
        banked_stub _text_decode_ascii, _text_decode_ascii__body_text_loops, _BANKED_text_loops
        push    hl
        ld      hl, #_text_font + TextHeader.ascii
        call    _hw_reach
        push    de
        exx
        pop     de
        exx
        pop     hl
        call    find_free_letters
1$:     ld      a, (de)
        sub     #TEXT_FIRST_ASCII
        cp      #TEXT_LAST_ASCII - TEXT_FIRST_ASCII + 1
        jr      nc, count_letters
        inc     de
        exx
        add     a, a
        ld      l, a
        ld      h, #0
        add     hl, de
        ld      a, (hl)
        inc     hl
        exx
        ld      (hl), a
        inc     hl
        exx
        ld      a, (hl)
        exx
        ld      (hl), a
        inc     hl
        djnz    1$
        jr      count_letters

; Out: DE = the HL that came in, HL = the first free letter, B = how many are free.
find_free_letters:
        ex      de, hl
        ld      a, (_text_count)
        call    find_letter
        cpl
        add     a, #TEXT_MOST_LETTERS + 1
        ld      b, a
        ret

; In: A = index. Out: HL. Changes only F, BC and HL.
find_letter:
        ld      c, a
        ld      b, #0
        ld      hl, #_text_letters
        add     hl, bc
        add     hl, bc
        ret

; In: A = first, L = count. Out: HL = the first letter, B = count, and `codes`.
begin_letters:
        ld      e, l
        call    find_letter
        ld      b, e
        ld      a, (_text_font + TextHeader.codes + Far.offset + 1)
        add     a, #>DATA_WINDOW
        ld      (codes + 1), a
        ld      a, (_text_font + TextHeader.codes + Far.bank)
        ld      (codes), a
        ret

; For a letter past the first bank of TextCodes. In: A = its high byte. Out: A = the page. Switches the bank.
reach_far_code:
        push    bc
        ld      b, a
        and     #0xE0
        rlca
        rlca
        rlca
        ld      c, a
        ld      a, (codes)
        add     a, c
        switch_bank
        ld      a, b
        and     #0x1F
        or      #>DATA_WINDOW
        pop     bc
        ret

; In: A = first, L = count. Out: A.
        banked_stub _text_fit, _text_fit__body_text_loops, _BANKED_text_loops
        call    begin_letters
        switch_bank
        ld      a, b
        or      a
        ret     z
        push    bc
        ld      a, (_text_room)
        ld      c, a
1$:     ld      e, (hl)                 ;  8
        inc     hl                      ;  7
        ld      d, (hl)                 ;  8
        inc     hl                      ;  7
        ld      a, d                    ;  5
        cp      #>BANK_SIZE             ;  8
        jr      nc, 4$                  ;  8
        ld      a, (codes + 1)          ; 14
        add     a, d                    ;  5
        ld      d, a                    ;  5
        ld      a, (de)                 ;  8
2$:     and     #~TEXT_TOUCHES & 0xFF   ;  8
        ld      d, a                    ;  5
        ld      a, c                    ;  5
        sub     d                       ;  5
        jr      c, 3$                   ;  8
        ld      c, a                    ;  5
        djnz    1$                      ; 14    133 a letter
3$:     ld      a, c
        ld      (_text_room), a
        pop     af
        sub     b
        ret
4$:     call    reach_far_code
        ld      d, a
        ld      a, (de)
        ld      d, a
        ld      a, (codes)
        switch_bank
        ld      a, d
        jr      2$

        .macro  table_entry left, right
        ld      (hl), left
        inc     l
        ld      (hl), right
        inc     l
        .endm

        .macro  table_row left
        table_entry left, b
        table_entry left, c
        table_entry left, d
        table_entry left, e
        .endm

build_table:
        ld      hl, (_text_pen + TextPen.scratch)
        dec     hl
        inc     h
        ld      l, #0
        ld      (table), hl
        ld      a, (_text_pen + TextPen.ink)
        ld      e, a
        ld      a, (_text_pen + TextPen.paper)
        ld      b, a
        xor     e
        and     #0x0F
        ld      d, a
        xor     b
        ld      c, a                    ; paper, then ink
        ld      a, d
        xor     e
        ld      d, a                    ; ink, then paper
        table_row b
        table_row c
        table_row d
        table_row e
        ret

; In: A = a line of the pen's page. Out: HL = its address, and `block`. Changes only AF and HL.
find_line:
        ld      h, a
        rla
        ld      a, (_text_pen + TextPen.page)
        rla
        ld      (block), a
        ld      l, #0
        res     7, h
        srl     h
        rr      l
        set     6, h
; Changes only A.
select_block:
        ld      a, (block)
        di
        out     (VDP_CONTROL), a
        ld      a, #WRITE_R14
        ei
        out     (VDP_CONTROL), a
        ret

; In: DE = a glyph, L = x. Out: DE = its strips for that x, HL and `corner`.
        .macro  find_strips ?found
        srl     l
        ld      a, #1
        jr      nc, found
        ld      a, (de)
found:  add     a, e
        ld      e, a
        adc     a, d
        sub     e
        ld      d, a
        ld      h, #0
        ld      bc, (line_address)
        add     hl, bc
        ld      (corner), hl
        .endm

; In: A = first, L = count.
        banked_stub _text_draw, _text_draw__body_text_loops, _BANKED_text_loops
        call    begin_letters
        push    bc
        push    hl
        call    build_table
        ld      a, (_text_pen + TextPen.line)
        call    find_line
        ld      (line_address), hl
        exx
        ld      de, #VDP_ROW_BYTES
        ld      c, #VDP_CONTROL
        exx
        pop     hl
        pop     bc

draw_letter:
        ld      e, (hl)
        inc     hl
        ld      a, (hl)
        inc     hl
        push    hl
        cp      #>BANK_SIZE
        jp      nc, far_letter
        ld      hl, (codes)
        add     a, h
        ld      h, a
        ld      a, l
        switch_bank
read_code:
        ld      l, e
        ld      c, (hl)                 ; the width
        inc     l
        ld      a, (hl)
        inc     l
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        switch_bank
        ld      a, #>DATA_WINDOW
        add     a, d
        ld      d, a                    ; DE = the glyph

        ld      hl, (_text_pen + TextPen.x)
        ld      a, h
        or      c
        jp      m, draw_awkward_letter
        ld      a, l
        add     a, c
        jr      c, draw_awkward_letter
        ld      (_text_pen + TextPen.x), a
        push    bc
        find_strips

; In: DE = a list of strips, HL = the corner.
draw_strips:
        ld      a, (de)
        or      a
        jr      z, next_letter
        ld      c, #VDP_DATA
1$:     inc     de
        exx
        ld      b, a
        exx
        ld      a, (de)
        inc     de
        add     a, l
        ld      l, a
        ld      a, (de)
        inc     de
        adc     a, h
        ld      h, a
        ld      a, (de)
        inc     de
        call    draw_rows
        ld      a, (de)
        or      a
        jr      z, next_letter
        ld      hl, (corner)
        jr      1$
next_letter:
        pop     bc
        pop     hl
        dec     b
        jp      nz, draw_letter
        ret

far_letter:
        call    reach_far_code
        ld      h, a
        jp      read_code

; It may share a byte of ink with the pixels on either side. In: B = count, C = width, DE = glyph, L = x, H = manner.
draw_awkward_letter:
        ld      a, c
        and     #~TEXT_TOUCHES & 0xFF
        add     a, l
        ld      (_text_pen + TextPen.x), a
        jr      nc, 1$
        ld      b, #1                   ; it reaches the row's end
        ld      a, #TEXT_MERGES
        jr      2$
1$:     rrca
        and     c
        and     #TEXT_TOUCHES
        sra     a                       ; TEXT_MERGES if it has ink in a byte that it shares with the next
2$:     ld      c, a
        ld      a, (_text_pen + TextPen.manner)
        or      c
        ld      (_text_pen + TextPen.first_manner), a
        or      h
        ld      (glyph_manner), a
        push    bc
        find_strips
        ld      a, (glyph_manner)
        or      a
        jr      z, draw_strips
        jp      draw_strips_carefully

        .macro  rows_of bytes, ?again
again:  di                              ;  5
        out     (c), l                  ; 14
        ei                              ;  5
        out     (c), h                  ; 14
        add     hl, de                  ; 12
        exx                             ;  5
        ld      a, (de)                 ;  8
        rrca                            ;  5
        rrca                            ;  5
        rrca                            ;  5
        and     #0x1E                   ;  8
        ld      l, a                    ;  5
        outi                            ; 18
        .ifgt   bytes - 1
        outi                            ; 18
        .endif
        .ifgt   bytes - 2
        ld      a, (de)                 ;  8
        add     a, a                    ;  5
        and     #0x1E                   ;  8
        ld      l, a                    ;  5
        outi                            ; 18
        .endif
        .ifgt   bytes - 3
        outi                            ; 18
        .endif
        inc     de                      ;  7
        exx                             ;  5
        djnz    again                   ; 14    135, 153, 197 or 215 a row
        exx
        ret
        .endm

; In: A = bytes, HL = the address, DE = the rows, C = VDP_DATA; B' = rows, DE' = VDP_ROW_BYTES, C' = VDP_CONTROL.
; Out: DE = past the rows.
draw_rows:
        push    hl
        ld      hl, (table)
        exx
        pop     hl
        cp      #3
        jr      z, three_bytes
        jr      nc, four_bytes
        dec     a
        jr      z, one_byte
        rows_of 2
one_byte:
        rows_of 1
three_bytes:
        rows_of 3
four_bytes:
        rows_of 4

; The same as draw_strips, in glyph_manner. It finds each row anew, and draws nothing past a row's end.
draw_strips_carefully:
1$:     ld      a, (de)
        or      a
        jp      z, next_letter
        ex      de, hl
        ld      b, a                    ; rows
        inc     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)                 ; bytes
        inc     hl
        ex      de, hl
        add     hl, hl                  ; H = its first row
        srl     l
        ld      a, (corner)
        and     #VDP_ROW_BYTES - 1
        add     a, l
        ld      l, a                    ; L = its first byte
        ld      a, #VDP_ROW_BYTES
        sub     l
        jr      nc, 2$
        xor     a
2$:     cp      c
        jr      nc, 3$
        ld      c, a
3$:     inc     c
        dec     c
        jr      z, 4$
        push    bc
        push    de
        push    hl
        call    draw_row
        pop     hl
        pop     de
        pop     bc
4$:     inc     de
        inc     h
        djnz    3$
        jr      1$

; In: H = row, L = byte, C = bytes, DE = the pixels.
draw_row:
        ld      b, l
        ld      a, (_text_pen + TextPen.line)
        add     a, h
        call    find_line
        ld      a, l
        or      b
        ld      l, a
        ld      a, (glyph_manner)
        cp      #TEXT_MERGES
        jr      z, merge_row
        exx
        ld      b, #1
        exx
        ld      a, c
        ld      c, #VDP_DATA
        jp      draw_rows

; In: HL = the address, C = bytes, DE = the pixels.
merge_row:
        ld      b, c
        ld      a, (de)
        ld      e, a
        ld      c, #VDP_CONTROL
1$:     sla     e
        sbc     a, a
        and     #0xF0
        sla     e
        jr      nc, 2$
        or      #0x0F
2$:     or      a
        jr      z, 3$
        ld      d, a
        ld      a, h
        xor     #TO_WRITE
        di
        out     (c), l
        ei
        out     (VDP_CONTROL), a
        push    hl
        ld      hl, #_text_pen + TextPen.ink
        in      a, (VDP_DATA)
        xor     (hl)
        or      d
        xor     d
        xor     (hl)
        ld      d, a
        pop     hl
        ld      a, l
        cp      #0xFE
        call    nc, select_block        ; reading on from a block's last bytes has moved R#14
        di
        out     (c), l
        ei
        out     (c), h
        ld      a, d
        out     (VDP_DATA), a
3$:     inc     l
        djnz    1$
        ret
