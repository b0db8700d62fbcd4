; camera.h says what this does, and host/camera_axis.c is its twin.

        .module camera_axis
        .globl  _camera_actor, _camera_x_axis, _camera_y_axis, _camera_speed, _scroll_x, _scroll_y
        .globl  _map_wraps, _map_width, _map_height

        .area   _CODE

; The offsets in a CameraAxis.
GOAL            = 0
LEAST           = 2
RANGE           = 4
STEP            = 6

TO_MIDDLE_X     = 112
TO_MIDDLE_Y     = 88

; In: HL = an actor's x or y, which moves on by a byte.
        .macro  follow axis, to_middle
        ld      a, (hl)
        sub     #to_middle
        ld      (axis + GOAL), a
        inc     hl
        ld      a, (hl)
        sbc     a, #0
        ld      (axis + GOAL + 1), a
        .endm

        .macro  aim axis, view, size, ?wraps, ?aimed, ?below, ?store
        ld      hl, (axis + GOAL)
        ld      bc, (size)
        ld      a, (_map_wraps)
        or      a
        jr      nz, wraps
        ld      bc, #0
        ld      de, (axis + LEAST)
        sbc     hl, de
        jp      m, below
        ld      de, (axis + RANGE)
        or      a
        sbc     hl, de
        jr      c, store
        ld      hl, #0
store:  add     hl, de
        ld      de, (axis + LEAST)
        add     hl, de
        jr      aimed
below:  ex      de, hl
        jr      aimed
wraps:  bit     7, h
        jr      z, aimed
        add     hl, bc
        jr      wraps
aimed:  ld      (axis + GOAL), hl
        ld      de, (view)
        call    step_towards
        ld      (axis + STEP), a
        .endm

_camera_aim::
        ld      hl, (_camera_actor)
        ld      a, h
        or      a
        jr      z, 1$
        follow  _camera_x_axis, TO_MIDDLE_X
        inc     hl
        follow  _camera_y_axis, TO_MIDDLE_Y
1$:     ld      a, (_camera_speed)
        rra
        jr      c, 2$
        ld      hl, #_camera_x_axis + GOAL
        res     0, (hl)
2$:
        aim     _camera_x_axis, _scroll_x, _map_width
        aim     _camera_y_axis, _scroll_y, _map_height
        ret

; In: HL = the goal, DE = the view's corner, BC = the size of a wrapping map or 0. Out: A.
step_towards:
        xor     a
        sbc     hl, de
        ret     z
        jp      m, 2$
        ld      a, l
        dec     a
        or      h
        ld      a, l
        ret     z
        call    shorter_way
        ret     nc
1$:     neg
        ret
2$:     ld      a, h
        and     l
        cp      #-1
        ret     z
        ex      de, hl
        ld      hl, #0
        or      a
        sbc     hl, de
        call    shorter_way
        ret     c
        jr      1$

; In: HL = a distance. Out: A = the pixels to go; the carry is set if they are the other way round the map.
shorter_way:
        ld      a, b
        or      c
        jr      z, 1$
        ex      de, hl
        ld      h, b
        ld      l, c
        sbc     hl, de
        sbc     hl, de
        jr      nc, 2$
        add     hl, de
        call    1$
        scf
        ret
2$:     ex      de, hl
1$:     dec     hl
        ld      a, h
        or      l
        ld      a, #1
        ret     z
        ld      a, (_camera_speed)
        ret
