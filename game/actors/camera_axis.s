; camera.h says what this does, and camera_axis_twin.c is its twin.

        .module camera_axis
        .include "headers.inc"
        .include "layouts.inc"
        .globl  _camera_actor, _camera_x_axis, _camera_y_axis, _camera_speed, _scroll_x, _scroll_y
        .globl  _map_wraps, _map_width, _map_height, _camera_keeps_up, _camera_is_loose, _camera_drag

        expect  ActorState.y, 2

        .area   _DATA

may_hurry:      .ds     1

        .area   _CODE

TO_MIDDLE_X     = (VIEW_WIDTH - TILE_SIZE) / 2
TO_MIDDLE_Y     = (VIEW_HEIGHT - TILE_SIZE) / 2

; In: HL = the goal, C = the speed, B = 0. Keeps BC.
        .macro  aim axis, view, size, is_y, ?wraps, ?aimed, ?below, ?limited, ?far, ?round, ?store
        ld      a, (_map_wraps)
        or      a
        jr      nz, wraps
        ld      de, (axis + CameraAxis.least)
        sbc     hl, de
        jp      m, below
        ld      de, (axis + CameraAxis.range)
        or      a
        sbc     hl, de
        jr      c, limited
        ld      hl, #0
limited:
        add     hl, de
        ld      de, (axis + CameraAxis.least)
        add     hl, de
        jr      aimed
far:    or      a
        sbc     hl, bc
        push    bc
        ld      bc, (size)
        .if     is_y
        ld      a, (_camera_keeps_up)
        .else
        xor     a
        .endif
        ld      (may_hurry), a
        call    step_towards
        pop     bc
        jr      store
below:  ex      de, hl
        jr      aimed
round:
        ld      de, (size)
        add     hl, de
wraps:  bit     7, h
        jr      nz, round
aimed:  ld      (axis + CameraAxis.goal), hl
        ld      de, (view)
        xor     a
        sbc     hl, de
        add     hl, bc          ; a goal within one step is the usual case
        or      h
        jr      nz, far
        ld      a, c
        add     a, a
        cp      l
        jr      c, far
        .if     is_y
        ld      a, #1
        ld      (_camera_keeps_up), a
        .endif
        ld      a, l
        sub     c
store:  ld      (axis + CameraAxis.step), a
        .endm

_camera_aim::
        ld      hl, (_camera_actor)
        ld      a, h
        or      a
        jp      z, aim_at_place
        ld      a, (_camera_is_loose)
        or      a
        jp      nz, drag
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      hl, #-TO_MIDDLE_Y
        add     hl, bc
        push    hl
        ld      hl, #-TO_MIDDLE_X
        add     hl, de
; In: HL = the goal's x, and on the stack its y.
aim_both:
        ld      bc, (_camera_speed)
        ld      b, #0
        bit     0, c
        jr      nz, 1$
        res     0, l
1$:
        aim     _camera_x_axis, _scroll_x, _map_width, 0
        pop     hl
        aim     _camera_y_axis, _scroll_y, _map_height, 1
        ret

drag:   call    _camera_drag
aim_at_place:
        ld      hl, (_camera_y_axis + CameraAxis.goal)
        push    hl
        ld      hl, (_camera_x_axis + CameraAxis.goal)
        jp      aim_both

; In: HL = a distance of more than one step, BC = the map's size that way. Out: A.
step_towards:
        bit     7, h
        jr      nz, 2$
        call    shorter_way
        ret     nc
1$:     neg
        ret
2$:     ex      de, hl
        ld      hl, #0
        or      a
        sbc     hl, de
        call    shorter_way
        ret     c
        jr      1$

; In: HL = a distance. Out: A = the pixels to go; the carry is set if they are the other way round the map.
shorter_way:
        ld      a, (_map_wraps)
        or      a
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
        ld      a, (may_hurry)
        or      a
        ld      a, (_camera_speed)
        ret     z
        ld      e, a
        ld      d, #0
        ld      bc, #CAMERA_MOST_LAG - 1
        sbc     hl, bc
        jr      c, 3$
        sbc     hl, de
        jr      c, 3$
        add     hl, de
        ld      e, #SCROLL_MOST_LINES
        ld      a, l
        sbc     hl, de
        jr      c, 3$
        ld      a, e
3$:     or      a
        ret
