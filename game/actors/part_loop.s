; parts_follow of sprites.h. part_loop_twin.c is its twin.

        .module part_loop
        .include "headers.inc"
        .include "layouts.inc"
        .globl  _scroll_x, _scroll_y

        expect  ActorState.sizeof, SHEET_MOST_PARTS*Figure.sizeof
        expect  Figure.part.place, 15
        expect  Figure.frame, Figure.settled+2
        expect  Figure.traits, Figure.frame+1
        expect  PART_IS_ABOVE, 1

OF_ACTOR        = FIGURE_HIDDEN | FIGURE_TUCKED | FIGURE_FIXED

        .area   _PAGES

_parts::        .ds     WORLD_MOST_ACTORS * ActorState.sizeof

        .area   _DATA

_parts_owners:: .ds     2 * WORLD_MOST_ACTORS + 2
fixed_place:    .ds     4

        .area   _CODE

_parts_follow::
        ld      hl, #_parts_owners
each:   ld      e, (hl)
        inc     hl
        ld      a, (hl)
        or      a
        ret     z
        ld      d, a
        inc     hl
        push    hl
        push    de
        pop     iy
        ld      a, ActorState.number (iy)
        rrca
        rrca
        and     #0x3F
        add     a, #>_parts
        ld      h, a
        ld      l, e
        ld      a, Figure.settled (iy)
        dec     a
        call    nz, change_images
        ld      a, ActorState.figure_count (iy)
        bit     FIGURE_FIXED.bit, Figure.traits (iy)
        jr      nz, fixed
; DE is the place of the actor's cell, and HL a figure.
place:  ex      af, af'
        push    de
        ld      a, l
        or      #Figure.part.place
        ld      c, l
        ld      l, a
        ld      b, (hl)
        ld      l, c
        ld      a, b
        and     #0xFF - PART_IS_ABOVE
        ld      c, a
        ld      a, (de)
        add     a, c
        ld      (hl), a
        inc     de
        inc     l
        ld      a, (de)
        adc     a, #0
        bit     7, c
        jr      z, 1$
        dec     a
1$:     ld      (hl), a
        inc     de
        inc     l
        ld      a, (de)
        srl     b
        jr      nc, 2$
        sub     #TILE_SIZE
2$:     ld      (hl), a
        inc     de
        inc     l
        ld      a, (de)
        sbc     a, #0
        ld      (hl), a
        ld      a, l
        add     a, #Figure.sizeof - 3
        ld      l, a
        pop     de
        ex      af, af'
        dec     a
        jr      nz, place
        pop     hl
        jr      each

fixed:  push    hl
        ld      d, #0
        ld      e, ActorState.fixed_y (iy)
        ld      hl, (_scroll_y)
        add     hl, de
        ld      (fixed_place + 2), hl
        ld      e, ActorState.fixed_x (iy)
        ld      hl, (_scroll_x)
        add     hl, de
        ld      (fixed_place), hl
        ld      de, #fixed_place
        pop     hl
        jr      place

; In: A = one less than the actor's Figure.settled. Keeps DE and HL.
change_images:
        ld      Figure.settled (iy), #1
        push    de
        inc     a
        ld      e, a
        push    hl
        ld      a, Figure.traits (iy)
        and     #OF_ACTOR
        ld      c, a
        ld      b, ActorState.figure_count (iy)
        set     2, l            ; Figure.settled
1$:     ld      a, e
        or      a
        jr      z, 2$
        ld      a, (hl)
        or      a
        jr      z, 2$
        or      #SETTLED_BUT_TURNED
2$:     ld      (hl), a
        inc     l
        inc     l
        ld      a, Figure.frame (iy)
        ld      (hl), a
        inc     l
        ld      a, (hl)
        and     #0xFF - OF_ACTOR
        or      c
        ld      (hl), a
        ld      a, l
        add     a, #Figure.sizeof - 3
        ld      l, a
        djnz    1$
        pop     hl
        pop     de
        ret
