; shots.h says what these do, and shot_loop_twin.c is their twin.

        .module shot_loop
        .include "headers.inc"
        .include "layouts.inc"
        .include "halves.inc"
        .include "cells.inc"
        .globl  _sprite_attributes, sprites_look_closer, _sprites_starved, sprites_to_view, sprites_to_chip
        .globl  sprites_locate, sprites_show, sprites_turn, sprites_release
        .globl  _shots_are_unsettled, _actors_have_advanced, _hits_leave
        .globl  _map_width, _map_height, _map_wraps, _map_at_column, _map_at_row, cell_is_solid

        expect  Shot.sizeof, 16
        expect  ShotLook.sizeof, 16
        expect  ShotLook.is_flying, 0
        expect  Shot.sprite, 1
        expect  Shot.x, 6
        expect  Shot.y_fraction, 11

        .area   _PAGES

_shots::        .ds     256
_shot_figures:: .ds     256
_shot_looks::   .ds     256

        .area   _DATA

_shots_first::  .ds     1

        .area   _CODE

; Out: HL = the start of the record that HL is in.
        .macro  to_start
        ld      a, l
        and     #0xF0
        ld      l, a
        .endm

; IX is the caller's to keep.
_shots_draw::
        ld      hl, #_shots_are_unsettled
        ld      a, (sprites_look_closer)
        or      (hl)
        ld      (hl), #0
        call    nz, unsettle_all
        ld      hl, #_actors_have_advanced
        srl     (hl)
        ld      a, (_shots_first)
        ld      l, a
        jp      nc, draw_still
        ld      ix, (sprites_to_chip)
resume: call    aim_at_view
        ld      h, #>_shots
        inc     l
        ret     z
each:   ld      e, (hl)                 ;  8
        inc     l                       ;  5
        dec     (hl)                    ; 12
        jp      z, time_is_up           ; 11
across: inc     l                       ;  5
        ld      a, (hl)                 ;  8
        inc     l                       ;  5
        add     a, (hl)                 ;  8
        ld      (hl), a                 ;  8
        inc     l                       ;  5
        ld      a, (hl)                 ;  8
        inc     l                       ;  5
        adc     a, (hl)                 ;  8
        ld      c, a                    ;  5
        xor     (hl)                    ;  8
        and     #0xF0                   ;  8
        jr      nz, new_column          ;  8
        ld      (hl), c                 ;  8
along:  ld      a, l                    ;  5
        add     a, #Shot.y_fraction - Shot.x ;  8
        ld      l, a                    ;  5
        ld      a, (hl)                 ;  8
        dec     l                       ;  5
        add     a, (hl)                 ;  8
        ld      (hl), a                 ;  8
        dec     l                       ;  5
        ld      a, (hl)                 ;  8
        dec     l                       ;  5
        adc     a, (hl)                 ;  8
        ld      b, a                    ;  5
        xor     (hl)                    ;  8
        and     #0xF0                   ;  8
        jr      nz, new_row             ;  8
        ld      (hl), b                 ;  8
place:  ld      a, c                    ;  5
        sub_iyh                         ; 10
        cp      #VIEW_WIDTH - 15        ;  8
        jr      nc, unsettled           ;  8
        add_ixh                         ; 10
        inc     e                       ;  5
        jr      z, unsettled            ;  8
        ld      (de), a                 ;  8
        ld      a, b                    ;  5
        sub_iyl                         ; 10
        cp      #VIEW_HEIGHT + 15       ;  8
        jr      nc, unsettled           ;  8
        add_ixl                         ; 10
        cp      #SPRITES_END            ;  8
        jr      z, unsettled            ;  8
        dec     e                       ;  5
        ld      (de), a                 ;  8
        dec     l                       ;  5
        ld      l, (hl)                 ;  8
        inc     l                       ;  5
        jp      nz, each                ; 11
        ret

unsettled:
        call    draw
        jp      resume

new_column:
        ld      a, c
        push    de
        push    hl
        call    enter_column
        pop     hl
        pop     de
        ld      c, (hl)
        jp      z, along
        jr      stop
new_row:
        ld      a, b
        push    bc
        push    de
        push    hl
        call    enter_row
        pop     hl
        pop     de
        pop     bc
        ld      b, (hl)
        jp      z, place
stop:   call    end
        jp      resume

; HL is its timer.
time_is_up:
        push    hl
        to_start
        push    hl
        pop     iy
        inc     h
        inc     h
        push    ix
        push    hl
        pop     ix
        ld      a, ShotLook.life (ix)
        or      a
        call    nz, turn_frame
        pop     ix
        pop     hl
        jr      z, stop
        push    hl
        dec     l
        ld      a, (hl)
        inc     a
        jr      z, 1$
        ld      bc, #_shot_figures - _shots
        add     iy, bc
        call    sprites_turn
        jr      z, 2$
1$:     pop     hl
        ld      e, #NO_SPRITE   ; so it is drawn the long way, after which IY is set again
        jp      across
2$:     call    aim_at_view
        pop     hl
        dec     l
        ld      e, (hl)
        inc     l
        jp      across

; Out: IY, and D.
aim_at_view:
        ld      a, (sprites_to_view)
        add     a, #SHOT_MIDDLE
        ld      e, a
        ld      a, (sprites_to_view + 1)
        add     a, #SHOT_MIDDLE
        ld      d, a
        push    de
        pop     iy
        ld      d, #>_sprite_attributes
        ret

; In: IX = a look, IY = its shot. Out: NZ.
turn_frame:
        ld      a, ShotLook.frame (ix)
        inc     a
        cp      ShotLook.walk.frames (ix)
        jr      c, show_frame
        ld      a, ShotLook.walk.first_moving (ix)
show_frame:
        ld      ShotLook.frame (ix), a
        add     a, ShotLook.first_frame (ix)
        push    iy
        pop     hl
        inc     h
        ld      bc, #Figure.frame
        add     hl, bc
        ld      (hl), a
        ld      a, ShotLook.life (ix)
        ld      c, ShotLook.walk.ticks (ix)
        ld      b, ShotLook.walk.frames (ix)
        dec     b
        jr      z, 1$
        cp      c
        jr      nc, 2$
1$:     ld      c, a
2$:     sub     c
        ld      ShotLook.life (ix), a
        ld      Shot.timer (iy), c
        or      #1
        ret

; In: IY. Out: A.
_shots_launch::
        push    iy
        call    is_in_wall
        pop     hl
        ld      a, #0
        ret     nz
        push    hl
        pop     iy
        ld      Shot.x_carried (iy), a
        ld      Shot.y_carried (iy), a
        ld      Shot.sprite (iy), #NO_SPRITE
        ld      a, (_shots_first)
        ld      Shot.next (iy), a
        ld      a, l
        ld      (_shots_first), a
        push    ix
        inc     h
        push    hl
        pop     ix
        ld      Figure.sprite (ix), #NO_SPRITE
        ld      Figure.waited (ix), #0
        inc     h
        ld      (hl), #1
        push    hl
        pop     ix
        ld      a, ShotLook.walk.first_moving (ix)
        call    show_frame
        inc     Shot.timer (iy)         ; as it runs out before a move. 256 is 0
        pop     ix
        ld      a, #1
        ret

; In: HL = the low byte of a place, A = its new value, which is in another cell. Out: NZ if the shot ends there.
; Keeps IY.
        .macro  enter low, high, size, ?same, ?back
        push    iy
        ld      c, a
        ld      e, (hl)
        to_start
        push    hl
        pop     iy
        ld      h, high (iy)
        ld      l, c
        ld      a, c
        sub     e
        jp      m, back
        jr      nc, same
        inc     h
        jr      same
back:   jr      c, same
        dec     h
same:   ld      de, (size)
        or      a
        sbc     hl, de
        add     hl, de          ; which sets the carry if the subtraction did
        call    nc, wrap
        ld      low (iy), l
        ld      high (iy), h
        call    c, is_in_wall
        pop     iy
        ret
        .endm

enter_column:
        enter   Shot.x, Shot.x_high, _map_width
enter_row:
        enter   Shot.y, Shot.y_high, _map_height

; In: HL = a place off the map, DE = its size. Out: the carry and the place round the edge; or neither, and NZ.
wrap:   ld      a, (_map_wraps)
        xor     #1
        ret     nz
        bit     7, h
        jr      z, 1$
        add     hl, de
        ret
1$:     sbc     hl, de
        scf
        ret

; In: IY = a shot. Out: NZ if its middle is in a solid cell.
is_in_wall:
        ld      l, Shot.x (iy)
        ld      h, Shot.x_high (iy)
        cell_to_h
        ld      l, h
        ld      h, #0
        ld      (_map_at_column), hl
        ld      l, Shot.y (iy)
        ld      h, Shot.y_high (iy)
        cell_to_h
        ld      l, h
        ld      h, #0
        ld      (_map_at_row), hl
        jp      cell_is_solid

; Draws a shot the long way, or ends it if it is not wholly between the view's sides.
; In: HL = any field of it. Out: L = its next.
draw:   to_start
        push    hl
        push    hl
        pop     iy
        ld      bc, #-SHOT_MIDDLE
        ld      l, Shot.x (iy)
        ld      h, Shot.x_high (iy)
        add     hl, bc
        ex      de, hl
        ld      l, Shot.y (iy)
        ld      h, Shot.y_high (iy)
        add     hl, bc
        ld      bc, #_shot_figures - _shots
        add     iy, bc
        ld      Figure.x (iy), e
        ld      Figure.x + 1 (iy), d
        ld      Figure.y (iy), l
        ld      Figure.y + 1 (iy), h
        call    sprites_locate
        jr      nc, 2$
        ld      a, e
        sub     #15
        cp      #VIEW_WIDTH - 15
        jr      nc, 2$
        ld      Figure.settled (iy), #0
        call    sprites_show
        ld      a, Figure.settled (iy)
        dec     a
        add     a, #0xFF
        sbc     a, a
        or      Figure.sprite (iy)
        pop     hl
        inc     l
        ld      (hl), a
        ld      a, l
        add     a, #Shot.next - Shot.sprite
        ld      l, a
        ld      l, (hl)
        ret
2$:     pop     hl
; The same for ending one.
end:    to_start
        push    hl
        inc     h
        ld      de, (_sprites_starved)
        ex      de, hl
        sbc     hl, de
        jr      nz, 1$
        ld      (_sprites_starved), hl
1$:     push    de
        pop     iy
        inc     d
        xor     a
        ld      (de), a
        ld      a, e
        push    af
        call    sprites_release
        pop     af
        .rept   4
        rrca
        .endm
        add     a, #WORLD_MOST_ACTORS
        call    _hits_leave
        pop     de
        ld      hl, #_shots_first
2$:     ld      a, (hl)
        cp      e
        jr      z, 3$
        add     a, #Shot.next
        ld      l, a
        ld      h, d
        jr      2$
3$:     add     a, #Shot.next
        ld      e, a
        ld      a, (de)
        ld      (hl), a
        ld      l, a
        ret

; In: L = the first.
draw_still:
        inc     l
        ret     z
        ld      h, #>_shots
        call    draw
        jr      draw_still

unsettle_all:
        ld      a, (_shots_first)
        ld      h, #>_shots
1$:     inc     a
        ret     z
        ld      l, a
        ld      (hl), #NO_SPRITE
        add     a, #Shot.next - Shot.sprite
        ld      l, a
        ld      a, (hl)
        jr      1$

; In: A. Out: A, and Z if it is false; HL = the shot.
_shots_has::
        sub     #WORLD_MOST_ACTORS
        cp      #MOST_SHOTS
        jr      nc, 1$
        .rept   4
        add     a, a
        .endm
        ld      l, a
        ld      h, #>_shot_looks
        ld      a, (hl)
        or      a
        ld      h, #>_shots
        ret
1$:     xor     a
        ret

; A hook for hit_groups.s. In: A. Out: Z if it names no shot; else DE = its place, and HL = its box. Keeps BC.
_shots_describe::
        call    _shots_has
        ret     z
        ld      a, l
        add     a, #Shot.x
        ld      e, a
        ld      d, h
        add     a, #ShotLook.box - Shot.x
        ld      l, a
        ld      h, #>_shot_looks
        ret

_shots_remove::
        call    _shots_has
        ret     z
        jr      end

        .macro  read low, high
        ld      de, #0
        call    _shots_has
        ret     z
        push    hl
        pop     iy
        ld      l, low (iy)
        ld      h, high (iy)
        ld      de, #-SHOT_MIDDLE
        add     hl, de
        ex      de, hl
        ret
        .endm

_shots_x::
        read    Shot.x, Shot.x_high
_shots_y::
        read    Shot.y, Shot.y_high
