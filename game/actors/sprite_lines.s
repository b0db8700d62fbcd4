; sprites.h says what this does, and sprite_lines_twin.c is its twin.

        .module sprite_lines
        .include "headers.inc"
        .globl  _sprite_attributes, _sprite_uses, _sprite_order, _sprites_taken, _sprites_hidden_y, _sprites_urgency
        .globl  sprites_above, sprites_left_in, _scroll_line

; A sprite's rank is its bottom line in the view plus 2, so that none has 0.
ABOVE           = TILE_SIZE + 2
RANK_BELOW_VIEW = VIEW_HEIGHT + TILE_SIZE + 1

        .area   _DATA

least:          .ds     1

        .area   _CODE

; Sorts by insertion, as the order seldom changes. B turns a Y into a rank, and C is the last rank.
_sprites_thin_out::
        ld      a, (_scroll_line)
        sub     #ABOVE
        ld      (sprites_above), a
        ld      b, a
        ld      c, #1
        ld      hl, #_sprite_order
        ld      d, h
sort:   ld      e, (hl)         ;  8
        inc     l               ;  5
        ld      a, (de)         ;  8
        sub     b               ;  5
        cp      c               ;  5
        ld      c, a            ;  5
        jp      nc, sort        ; 11
        or      a
        jr      z, sorted
        push    hl
        push    de
        inc     c
        dec     l
        dec     l
        ld      e, (hl)
1$:     inc     l               ;  5
        ld      (hl), e         ;  8
        dec     l               ;  5
        dec     l               ;  5
        ld      e, (hl)         ;  8
        ld      a, (de)         ;  8
        sub     b               ;  5
        cp      c               ;  5
        jp      nc, 1$          ; 11
        inc     l
        pop     de
        ld      (hl), e
        pop     hl
        dec     l
        ld      c, #0
        jp      sort

; Looks at each nine in a row: HL is the last of them, and B the end of the list. If the last six span 16 lines, the
; next three nines do too.
sorted: dec     l
        ld      b, l
        ld      l, #<(_sprite_order + SPRITES_A_LINE)
nine:   ld      a, l            ;  5
        cp      b               ;  5
        ret     nc              ;  6
        ld      e, (hl)         ;  8
        sub     #5              ;  8
        ld      l, a            ;  5
        ld      a, (de)         ;  8
        ld      c, a            ;  5
        ld      e, (hl)         ;  8
        ld      a, (de)         ;  8
        sub     c               ;  5
        dec     a               ;  5
        cp      #-16            ;  8
        jr      nc, closer      ;  8
        ld      a, l            ;  5
        add     a, #9           ;  8
        ld      l, a            ;  5
        jp      nine            ; 11
closer: dec     l
        dec     l
        dec     l
        ld      e, (hl)
        ld      a, (de)
        sub     c
        dec     a
        cp      #-16
        jr      nc, crowded
next_nine:
        ld      a, l
        add     a, #9
        ld      l, a
        jp      nine

; HL is the first of the nine, and C the last one's Y. Those left out are struck from a copy of the order.
crowded:
        ld      a, (sprites_above)
        neg
        add     a, c
        cp      #RANK_BELOW_VIEW
        ret     nc
        ld      a, l
        cp      #<sprites_left_in
        jr      nc, 1$
        ld      a, b
        sub     l
        ld      c, a
        ld      b, #0
        ld      e, #<sprites_left_in
        ldir
        ld      b, e
        ld      l, #<sprites_left_in
1$:     push    bc
        push    hl
        inc     d
        ld      c, #0xFF        ; the least urgency; the alternate A counts
        ld      b, #0           ; the greatest, of those that take turns
        ld      a, #SPRITES_A_LINE + 1
2$:     ex      af, af'         ;  5
        ld      e, (hl)         ;  8
        inc     l               ;  5
        ld      a, (de)         ;  8
        cp      b               ;  5
        jp      m, 3$           ; 11
        ld      b, a            ;  5
3$:     cp      c               ;  5
        jr      nc, 4$          ; 13/8
        ld      c, a
        ld      a, e
        ld      (least), a
4$:     ex      af, af'         ;  5
        dec     a               ;  5
        jp      nz, 2$          ; 11
        ld      a, c
        inc     a
        jr      nz, 5$
        dec     d               ; all are the player's
        pop     hl
        pop     bc
        jr      next_nine
5$:     jp      m, 7$           ; the favoured stays as it is
        cp      b
        jr      nc, 6$
        ld      a, b
6$:     cp      #URGENCY_LIMIT
        call    nc, calm_down
        ld      (_sprites_urgency), a
        ld      c, a

7$:     ld      a, (least)
        inc     a
        ld      l, a
        ld      h, d
        ld      e, (hl)         ; the figure's first sprite
        inc     l
        ld      a, (hl)         ; and their count
        ld      b, a
        ld      l, e
8$:     ld      (hl), c
        .rept   4
        inc     l
        .endm
        djnz    8$
        dec     d
        pop     hl
        pop     bc
        ld      c, a
strike: ld      a, (_sprites_hidden_y)
        ld      (de), a
        push    bc
        push    de
        push    hl
        ld      a, b
        sub     l
        ld      c, a
        ld      b, #0
        ld      a, e
        cpir
        pop     bc
        jr      nz, 1$          ; it was passed already
        dec     l
        ld      e, l
        ld      a, l
        sub     c
        jr      z, 2$
        ld      c, a
        ld      b, #0
        dec     l
        lddr                    ; those before it close the gap
2$:     ld      c, e
        inc     c
1$:     ld      l, c
        pop     de
        pop     bc
        .rept   4
        inc     e
        .endm
        dec     c
        jr      nz, strike
        ld      a, l
        add     a, #SPRITES_A_LINE
        ld      l, a
        jp      nine

; Lowers A, and the urgency of all that take turns. Keeps D.
calm_down:
        sub     #URGENCY_DROP
        push    af
        ld      hl, #_sprite_uses
1$:     ld      a, (hl)
        sub     #URGENCY_DROP
        jr      nc, 2$
        xor     a
2$:     bit     7, (hl)
        jr      nz, 3$
        ld      (hl), a
3$:     .rept   4
        inc     l
        .endm
        jp      p, 1$
        pop     af
        ret
