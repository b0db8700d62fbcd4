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
        or      a
        call    z, change_images
        push    hl
        bit     FIGURE_FIXED.bit, Figure.traits (iy)
        jr      nz, fixed
        ex      de, hl
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        inc     l
        ld      c, (hl)
        inc     l
        ld      b, (hl)
; DE and BC are the x and the y of the actor's cell.
place:  pop     hl
        ld      a, ActorState.figure_count (iy)
1$:     ex      af, af'
        push    de
        push    bc
        ld      a, l
        or      #Figure.part.place
        push    hl
        ld      l, a
        ld      a, (hl)
        srl     a
        jr      nc, 2$
        ld      hl, #-TILE_SIZE
        add     hl, bc
        ld      b, h
        ld      c, l
2$:     add     a, a
        jr      z, 3$
        ld      l, a
        rla
        sbc     a, a
        ld      h, a
        add     hl, de
        ex      de, hl
3$:     pop     hl
        ld      (hl), e
        inc     l
        ld      (hl), d
        inc     l
        ld      (hl), c
        inc     l
        ld      (hl), b
        ld      bc, #Figure.sizeof - 3
        add     hl, bc
        pop     bc
        pop     de
        ex      af, af'
        dec     a
        jr      nz, 1$
        pop     hl
        jr      each

fixed:  ld      d, #0
        ld      e, ActorState.fixed_y (iy)
        ld      hl, (_scroll_y)
        add     hl, de
        ld      b, h
        ld      c, l
        ld      e, ActorState.fixed_x (iy)
        ld      hl, (_scroll_x)
        add     hl, de
        ex      de, hl
        jr      place

; Keeps DE and HL.
change_images:
        inc     Figure.settled (iy)
        push    hl
        ld      a, Figure.traits (iy)
        and     #OF_ACTOR
        ld      c, a
        ld      b, ActorState.figure_count (iy)
        set     2, l            ; Figure.settled
1$:     ld      (hl), #0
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
        ret
