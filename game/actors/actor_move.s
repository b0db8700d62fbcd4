; actor_move of msx2kit.h. actor_move_twin.c is its twin.

        .module actor_move
        .include "headers.inc"
        .include "layouts.inc"
        .globl  _actors_choose, _actors_slide, actors_slide_alone, _actor_states, _actors_ever, _subject, _map_is_seamed

        expect  ActorState.flags, 16
        expect  ActorState.pixels_left, 17

SHORT           = 8             ; pixels each way, up to which it looks for others only once
REACH           = TILE_SIZE + SHORT - 1
WITH_STEP       = REACH + TILE_SIZE

        .area   _DATA

is_in_company:  .ds     1
is_free:        .ds     1

        .area   _CODE

; In: A = the actor, L = right, and down on the stack. Out: A.
_actor_move::
        ld      c, l
        pop     hl
        dec     sp
        ex      (sp), hl
        ld      b, h
        call    _actors_choose
        ret     z
        ld      (is_free), a
        ld      d, h
        ld      e, l
        set     4, l
        inc     l
        ld      a, (hl)
        sub     #1
        ld      a, #0
        ret     nc
        dec     l
        bit     ACTOR_COLLIDES.bit, (hl)
        push    hl
        push    de
        call    nz, look_around
        pop     de
        pop     hl
        ld      (is_in_company), a
        or      a
        jr      nz, 3$

; Alone, and within the cells that it touches, it meets nothing.
        or      c
        jr      z, 1$
        ld      a, (de)
        and     #15
        jr      z, 3$
        add     a, c
        cp      #16
        jr      nc, 3$
        ld      a, (de)
        add     a, c
        ld      (de), a
        set     ACTOR_MOVED.bit, (hl)
1$:     ld      a, b
        or      a
        jr      z, 2$
        inc     e
        inc     e
        ld      a, (de)
        and     #15
        jr      z, 4$
        add     a, b
        cp      #16
        jr      nc, 4$
        ld      a, (de)
        add     a, b
        ld      (de), a
        set     ACTOR_MOVED.bit, (hl)
2$:     ld      a, (is_free)
        ret
3$:     push    bc
        ld      a, c
        ld      de, #LEFT * 256 + RIGHT
        ld      bc, #ActorState.x
        call    move_along
        pop     bc
        ld      a, (is_in_company)
        or      a
        jr      nz, 4$
        ld      de, (_subject)
        ld      h, d
        ld      l, e
        set     4, l
        jr      1$
4$:     ld      a, b
        ld      de, #UP * 256 + DOWN
        ld      bc, #ActorState.y
        call    move_along
        jr      2$

; In: DE = the actor, C and B = its move. Out: A is 0 if no solid actor can be in its way. Keeps BC.
; The low bytes of the places rule out nearly all.
look_around:
        ld      a, (_map_is_seamed)
        or      a
        ret     nz
        ld      a, c
        add     a, #SHORT
        cp      #2 * SHORT + 1
        ret     nc
        ld      a, b
        add     a, #SHORT
        cp      #2 * SHORT + 1
        ret     nc
        push    bc
        ld      a, (de)
        sub     #WITH_STEP
        ld      c, a
        ld      a, (_actors_ever)
        ld      b, a
        ld      hl, #_actor_states
        ld      de, #ActorState.sizeof
1$:     ld      a, (hl)                 ;  8
        sub     c                       ;  5
        cp      #2 * WITH_STEP + 1      ;  8
        jr      c, 3$                   ; 13/8
2$:     add     hl, de                  ; 12
        djnz    1$                      ; 14/9
        pop     bc
        xor     a
        ret
3$:     push    hl
        ld      e, a
        inc     l
        inc     l
        ld      a, (hl)
        ld      hl, (_subject)
        inc     l
        inc     l
        sub     (hl)
        add     a, #WITH_STEP
        cp      #2 * WITH_STEP + 1
        pop     hl
        call    c, is_near
        ld      de, #ActorState.sizeof
        jr      nc, 2$
        pop     bc
        ld      a, #1
        ret

; In: HL = an actor; E and A = how far it is across and down, plus WITH_STEP. Out: the carry. Keeps BC and HL.
is_near:
        ld      d, a
        push    hl
        pop     iy
        ld      a, ActorState.flags (iy)
        cpl
        and     #ACTOR_USED | ACTOR_SOLID
        ret     nz
        ld      a, (_subject)
        xor     l
        jr      nz, 1$
        ld      a, (_subject + 1)
        xor     h
        ret     z
1$:     xor     a
        cp      ActorState.pixels_left (iy)
        ret     c
        ld      a, e
        sub     #WITH_STEP - REACH
        cp      #2 * REACH + 1
        ret     nc
        ld      a, d
        sub     #WITH_STEP - REACH
        cp      #2 * REACH + 1
        ret

; Cell by cell, and then pixel by pixel up to what is in the way.
; In: A = pixels, with a sign; D and E = the directions backwards and forwards; BC = the place's offset.
move_along:
        or      a
        ret     z
        jp      p, 1$
        neg
        ld      e, d
1$:     ld      hl, (_subject)
        push    hl
        pop     iy
        add     hl, bc
        ld      b, a            ; the pixels left
        ld      d, #TILE_SIZE   ; the most at once
3$:     ld      a, (hl)
        bit     0, e            ; left and up are odd
        jr      z, 4$
        neg
4$:     cpl
        and     #15
        inc     a               ; to the next cell's start
        cp      #TILE_SIZE
        jr      c, 9$
        ld      Figure.settled (iy), #0 ; as any number of moves may follow in this tick
9$:     cp      b
        jr      c, 5$
        ld      a, b
5$:     cp      d
        jr      c, 6$
        ld      a, d
6$:     ld      c, a
        push    hl
        push    de
        push    bc
        ld      l, c
        call    slide
        ld      iy, (_subject)
        pop     bc
        pop     de
        pop     hl
        or      a
        jr      z, 7$
        ld      a, b
        sub     c
        ld      b, a
        jr      nz, 3$
        ret
7$:     ld      d, #1
        dec     c
        jr      z, 8$
        ld      a, (is_in_company)
        or      a
        jr      nz, 3$
8$:     ld      (is_free), a
        ret

slide:  ld      a, (is_in_company)
        or      a
        ld      a, e
        jp      z, actors_slide_alone
        jp      _actors_slide
