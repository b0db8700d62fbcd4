; shot_fire of msx2kit.h. shot_fire_twin.c is its twin.

        .module shot_fire
        .include "headers.inc"
        .include "layouts.inc"
        .include "actors.inc"
        .globl  _shots, _shot_looks, _shots_load, _shots_launch, _actor_total, _map_width, _map_height, _map_wraps

; The arguments on the stack, from IX.
ARGUMENT_Y      = 4
ARGUMENT_RIGHT  = 6
ARGUMENT_DOWN   = 8
ARGUMENT_LIFE   = 10

        expect  ShotLook.is_flying, 0
        expect  ShotLook.life, 1
        expect  ShotLook.first_frame, 3
        expect  ShotLook.walk.stride, 5

        .area   _CODE

; In: A = the sheet, DE = x. Out: A.
_shot_fire::
        push    ix
        ld      ix, #0
        add     ix, sp
        call    fire
        jr      c, 1$
        ld      a, #NO_ACTOR
1$:     pop     ix
        pop     hl
        pop     de
        pop     de
        pop     de
        inc     sp
        jp      (hl)

; Out: the carry, and A = the actor, if it has set off.
fire:   ld      c, a
        ld      a, (_actor_total)
        or      a
        ret     z
        ld      a, ARGUMENT_LIFE (ix)
        or      a
        ret     z
        ld      hl, #_shot_looks
        xor     a
1$:     bit     0, (hl)
        jr      z, 2$
        add     a, #ShotLook.sizeof
        ld      l, a
        jr      nc, 1$
        xor     a
        ret
2$:     push    hl
        add     a, #ShotLook.sheet
        ld      l, a
        ld      a, c
        inc     c
        jr      z, 3$           ; WORLD_NONE
        cp      (hl)
        jr      z, 4$
3$:     pop     hl
        push    hl
        push    de
        call    _shots_load
        pop     de
        pop     hl
        or      a
        ret     z
        push    hl
4$:     pop     hl
        ld      h, #>_shots
        push    hl
        pop     iy
        ld      bc, (_map_width)
        call    find_middle
        ret     nc
        ld      Shot.x (iy), l
        ld      Shot.x_high (iy), h
        ld      e, ARGUMENT_Y (ix)
        ld      d, ARGUMENT_Y + 1 (ix)
        ld      bc, (_map_height)
        call    find_middle
        ret     nc
        ld      Shot.y (iy), l
        ld      Shot.y_high (iy), h

        ld      e, ARGUMENT_RIGHT (ix)
        ld      d, ARGUMENT_RIGHT + 1 (ix)
        scale_velocity
        ld      Shot.x_fraction (iy), e
        ld      Shot.x_whole (iy), d
        ld      e, ARGUMENT_DOWN (ix)
        ld      d, ARGUMENT_DOWN + 1 (ix)
        scale_velocity
        ld      Shot.y_fraction (iy), e
        ld      Shot.y_whole (iy), d

        push    iy
        pop     hl
        push    hl
        ld      h, #>_shot_looks
        inc     l
        ld      a, ARGUMENT_LIFE (ix)
        ld      (hl), a
        set     2, l
        ld      a, (hl)         ; the stride
        or      a
        call    nz, first_frame
        dec     l
        dec     l
        ld      (hl), a
        call    _shots_launch
        pop     hl
        or      a
        ret     z
        ld      a, l
        .rept   4
        rrca
        .endm
        add     a, #WORLD_MOST_ACTORS
        scf
        ret

; In: DE = a corner, BC = the map's size. Out: the carry, and HL = the middle, if that is on the map.
find_middle:
        ld      hl, #SHOT_MIDDLE
        add     hl, de
        or      a
        sbc     hl, bc
        add     hl, bc          ; which sets the carry if the subtraction did
        ret     c
        ld      a, (_map_wraps)
        or      a
        ret     z
        bit     7, h
        jr      z, 2$
1$:     add     hl, bc
        jr      nc, 1$
        ret
2$:     sbc     hl, bc
        jr      nc, 2$
        add     hl, bc
        ret

; In: A = the stride, DE = the velocity down. Out: A. Keeps HL.
first_frame:
        push    hl
        ld      c, a
        ld      b, #DOWN
        bit     7, d
        jr      z, 1$
        ld      b, #UP
        ld      hl, #0
        or      a
        sbc     hl, de
        ex      de, hl
1$:     ld      l, Shot.x_fraction (iy)
        ld      h, Shot.x_whole (iy)
        ld      a, #RIGHT
        bit     7, h
        jr      z, 2$
        xor     a
        sub     l
        ld      l, a
        sbc     a, a
        sub     h
        ld      h, a
        ld      a, #LEFT
2$:     or      a
        sbc     hl, de
        jr      c, 3$
        ld      b, a
3$:     inc     b
        xor     a
        sub     c
4$:     add     a, c
        djnz    4$
        pop     hl
        ret
