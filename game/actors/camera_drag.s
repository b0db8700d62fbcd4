; camera.h says what these do, and camera_drag_twin.c is their twin.

        .module camera_drag
        .include "headers.inc"
        .include "layouts.inc"
        .globl  _camera_actor, _camera_x_axis, _camera_y_axis, _camera_is_loose, _map_wraps, _map_width, _map_height

        expect  CameraAxis.is_locked, CameraAxis.slack+1

        .area   _CODE

_camera_loosen::
        ld      hl, (_camera_x_axis + CameraAxis.slack)
        ld      de, (_camera_y_axis + CameraAxis.slack)
        ld      a, l
        or      h
        or      e
        or      d
        add     a, #0xFF
        sbc     a, a
        neg
        ld      (_camera_is_loose), a
        ret

_camera_drag::
        ld      hl, (_camera_actor)
        ld      de, #(TILE_SIZE / 2) - (VIEW_WIDTH / 2)
        ld      bc, (_map_width)
        ld      iy, #_camera_x_axis
        call    drag
        ld      hl, (_camera_actor)
        inc     l
        inc     l
        ld      de, #(TILE_SIZE / 2) - (VIEW_HEIGHT / 2)
        ld      bc, (_map_height)
        ld      iy, #_camera_y_axis
; In: IY = an axis, HL = where the actor's place is, DE = from that to the corner, BC = the map's size.
drag:   bit     0, CameraAxis.is_locked (iy)
        ret     nz
        ld      a, (hl)
        inc     l
        ld      h, (hl)
        ld      l, a
        add     hl, de
        ld      e, CameraAxis.goal (iy)
        ld      d, CameraAxis.goal + 1 (iy)
        ld      a, (_map_wraps)
        or      a
        jr      z, 3$
        push    de              ; the distance, from minus half the size on
        sbc     hl, de
        ld      d, b
        ld      e, c
        srl     d
        rr      e
        add     hl, de
1$:     bit     7, h
        jr      z, 2$
        add     hl, bc
        jr      1$
2$:     or      a
        sbc     hl, bc
        jr      nc, 2$
        add     hl, de
        pop     de
        add     hl, de
        or      a
3$:     sbc     hl, de
        push    bc
        call    take_up_slack
        pop     bc
        ret     c
        add     hl, de
        bit     7, h
        jr      nz, 4$
        or      a
        sbc     hl, bc
        jr      nc, 4$          ; only on a wrapping map is it past the end
        add     hl, bc
4$:     ld      CameraAxis.goal (iy), l
        ld      CameraAxis.goal + 1 (iy), h
        ret

; In: HL = a distance, with its sign flag. Out: what is left of it, or the carry.
take_up_slack:
        ld      c, CameraAxis.slack (iy)
        ld      b, #0
        jp      m, 1$
        or      a
        sbc     hl, bc
        ret
1$:     add     hl, bc
        ret
