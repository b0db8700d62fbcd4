; The calls of actors.h that run for every actor or every tick. actor_loops_twin.c is their twin.

        .module actor_loops
        .include "headers.inc"
        .include "layouts.inc"
        .include "actors.inc"
        .include "cells.inc"
        .globl  _actor_list, _actor_total, _actors_solid, _subject, _map_width, _map_height, _map_wraps, _map_is_seamed
        .globl  _map_header, _map_has_changes, _map_at_column, _map_at_row, _map_tile, _map_tile_is_solid
        .globl  map_either_is_solid, map_either_below_is_solid, _actors_probe_meets_actor
        .globl  _motion_drift, _motion_forget_windows, _animations_turn, _animations_next

        expect  ActorState.y, 2
        expect  ActorState.flags, 16
        expect  ActorState.pixels_left, 17

        .area   _PAGES

_actor_states:: .ds     WORLD_MOST_ACTORS * ActorState.sizeof

        .area   _DATA

_probe_x::      .ds     2
_probe_y::      .ds     2
_actors_have_advanced:: .ds 1
has_slid:       .ds     1

        .area   _CODE

; In: A. Out: A, and Z if it is false; HL = the subject.
_actors_choose::
        cp      #WORLD_MOST_ACTORS
        jr      nc, 1$
        actor_to_hl 0
        ld      (_subject), hl
        set     4, l
        ld      a, (hl)
        res     4, l
        rlca
        and     #ACTOR_USED >> 7
        ret
1$:     xor     a
        ret

; In: IY, A = a direction, C = pixels. Out: HL = its x or y moved, within the map; DE = the map's size that way; the
; carry is set if it wrapped round; B is 0 for x and else 1.
moved:  ld      b, #0
        or      a
        jr      z, 1$
        cp      #UP
        jr      z, 1$
        ld      l, ActorState.x (iy)
        ld      h, ActorState.x + 1 (iy)
        ld      de, (_map_width)
        dec     a
        call    nz, forwards
        ret     nz
        jr      backwards
1$:     ld      l, ActorState.y (iy)
        ld      h, ActorState.y + 1 (iy)
        ld      de, (_map_height)
        or      a
        jr      nz, 2$
        call    forwards
        inc     b
        ret
2$:     call    backwards
        inc     b
        ret

; Returns NZ.
forwards:
        add     hl, bc
        sbc     hl, de
        jr      nc, 1$
        add     hl, de
        or      #1
        ret
1$:     or      #1
        scf
        ret

backwards:
        or      a
        sbc     hl, bc
        ret     nc
        add     hl, de
        scf
        ret

_actors_advance::
        ld      hl, #_actor_list
        ld      a, #1
        ld      (_actors_have_advanced), a
        push    hl
actors_next::
        pop     hl                                              ; 11
        ld      e, (hl)                                         ;  8
        inc     l                                               ;  5
        ld      a, (hl)                                         ;  8
        or      a                                               ;  5
        ret     z                                               ;  6
        inc     l                                               ;  5
        push    hl                                              ; 12
        ld      d, a                                            ;  5
        ld      h, a                                            ;  5
        ld      l, e                                            ;  5
        set     4, l                                            ; 10
        ld      a, (hl)                                         ;  8
        and     #ACTOR_MOVED | ACTOR_DRIFTS                     ;  8
        inc     l                                               ;  5
        or      (hl)                                            ;  8
        cp      #ACTOR_DRIFTS                                   ;  8
        jp      z, _motion_drift                                ; 11
        push    de                                              ; 12
        pop     iy                                              ; 16
        or      a                                               ;  5
        jr      nz, moves                                       ; 13/8
        ld      a, ActorState.gait (iy)                         ; 21
        cp      #GAIT_WALKS                                     ;  8
        jr      c, actors_next                                  ; 13/8
        jr      nz, animate                                     ; 13/8
rest:   ld      a, ActorState.walk.first_ticks (iy)             ; 21
        ld      ActorState.timer (iy), a                        ; 21
        xor     a                                               ;  5
        cp      ActorState.frame (iy)                           ; 21
        call    nz, show_frame                                  ; 18/11
        jp      actors_next                                     ; 11

; motion.s comes here with one that walks, and whose velocity does not count as walking. In: IY.
actors_idle::
        ld      hl, #has_slid
        srl     (hl)
        jr      nc, rest
        jr      animate

; In: A = the flags and the pixels left, which HL points at.
moves:  cp      #ACTOR_DRIFTS
        ld      a, (hl)
        dec     hl
        res     ACTOR_MOVED.bit, (hl)
        jr      c, step
        ld      b, a
        call    _motion_forget_windows
        ld      Figure.settled (iy), #0
        ld      a, b
        or      a
        jr      nz, step
        ld      a, ActorState.gait (iy)
        cp      #GAIT_WALKS
        jr      nz, 1$
        ld      a, #1
        ld      (has_slid), a
1$:     inc     l
        jp      _motion_drift

step:   or      a                                               ;  5
        jr      z, slid                                         ; 13/8
        ld      c, ActorState.speed (iy)                        ; 21
        sub     c                                               ;  5
        jr      nc, 1$                                          ; 13/8
        add     a, c                                            ;  5
        ld      c, a                                            ;  5
        xor     a                                               ;  5
1$:     ld      ActorState.pixels_left (iy), a                  ; 21
        ld      a, ActorState.facing (iy)                       ; 21
        call    moved                                           ; 18
        djnz    2$                                              ; 14/9
        ld      ActorState.y (iy), l                            ; 21
        ld      ActorState.y + 1 (iy), h                        ; 21
        jr      3$                                              ; 13
2$:     ld      ActorState.x (iy), l                            ; 21
        ld      ActorState.x + 1 (iy), h                        ; 21
3$:     bit     ACTOR_DRIFTS.bit, ActorState.flags (iy)         ; 22
        call    nz, _motion_forget_windows                      ; 18/11
slid:   ld      a, ActorState.gait (iy)                         ; 21
        cp      #GAIT_WALKS                                     ;  8
        jp      c, actors_next                                  ; 11
animate:
        dec     ActorState.timer (iy)                           ; 25
        jp      nz, actors_next                                 ; 11
; In: IY, whose timer has run out.
actors_turn_frame::
        ld      hl, #actors_next
        push    hl
        ld      a, ActorState.gait (iy)
        cp      #GAIT_PLAYS
        jp      nc, _animations_next
        rra                     ; GAIT_DRIFTING
        ld      a, ActorState.walk.ticks (iy)
        jr      nc, 1$
        add     a, ActorState.lag (iy)
        ld      ActorState.lag (iy), #0
1$:     ld      ActorState.timer (iy), a
        ld      a, ActorState.frame (iy)
        inc     a
        cp      ActorState.walk.frames (iy)
        jr      c, show_frame
        ld      a, ActorState.walk.first_moving (iy)
; In: A.
show_frame:
        ld      ActorState.frame (iy), a
        add     a, ActorState.first_frame (iy)
; In: A = a frame of the sheet.
actors_show_image::
        cp      Figure.frame (iy)
        ret     z
        ld      Figure.frame (iy), a
        ld      a, Figure.settled (iy)
        or      a
        ret     z
        or      #SETTLED_BUT_TURNED
        ld      Figure.settled (iy), a
        ret

; In: A.
_actors_turn::
        ld      iy, (_subject)
        cp      ActorState.facing (iy)
        ret     z
        ld      ActorState.facing (iy), a
        jr      face
_actors_show_frame::
        ld      iy, (_subject)
        ld      a, ActorState.facing (iy)
face:   ld      b, a
        inc     b
        ld      c, ActorState.walk.stride (iy)
        xor     a
        sub     c
1$:     add     a, c
        djnz    1$
        ld      ActorState.first_frame (iy), a
        ld      c, ActorState.animation (iy)
        inc     c
        jp      nz, _animations_turn
        add     a, ActorState.frame (iy)
        jr      actors_show_image

; In: A = direction, L = pixels. Out: A.
_actors_probe::
        ld      c, l
        ld      iy, (_subject)
        call    moved
        sbc     a, a
        ld      c, a
        djnz    1$
        ld      (_probe_y), hl
        ld      a, ActorState.x (iy)
        ld      (_probe_x), a
        ld      a, ActorState.x + 1 (iy)
        ld      (_probe_x + 1), a
        jr      2$
1$:     ld      (_probe_x), hl
        ld      a, ActorState.y (iy)
        ld      (_probe_y), a
        ld      a, ActorState.y + 1 (iy)
        ld      (_probe_y + 1), a
2$:     ld      a, (_map_wraps)
        or      a
        ret     nz
        inc     c
        ret     z
        ld      bc, #15         ; the box's far side must be on the map too
        add     hl, bc
        sbc     hl, de
        adc     a, a
        ret

; In: HL = a place along an axis. Out: HL = its cell, which may be one past the map's last.
        .macro  find_cell
        cell_to_h
        ld      l, h
        ld      h, #0
        .endm

; In: A = how far the subject is into its cell, not 0; B = the probe's low byte that way; C = the direction.
; Out: the carry is set if the probe has gone on past a cell's start. Keeps C, DE and HL.
passes_cell_start:
        bit     0, c            ; left and up are odd
        jr      nz, 1$
        dec     b
1$:     push    de
        ld      d, a
        ld      a, b
        and     #15
        cp      d
        pop     de
        bit     0, c
        ret     z
        ccf
        ret

; In: IY, C = the direction. Out: NZ if the probe has entered a solid tile: either of two at its leading side.
enters_solid_tile:
        ld      hl, (_probe_x)
        ld      de, (_probe_y)
        ld      a, c
        dec     a
        cp      #2
        jr      nc, 1$
        ld      a, ActorState.x (iy)
        and     #15
        jr      nz, 5$
3$:     dec     c
        ld      bc, #15
        jr      z, 4$
        add     hl, bc
4$:     ld      a, e
        and     c
        ld      c, b
        jr      z, test_cells
        inc     b
        jr      test_cells
5$:     ld      b, l
        call    passes_cell_start
        jr      c, 3$
        jr      open
6$:     ld      b, e
        call    passes_cell_start
        ld      a, #0
        jr      c, 7$
        jr      open
1$:     ld      a, ActorState.y (iy)
        and     #15
        jr      nz, 6$
7$:     or      c
        ld      bc, #15
        jr      nz, 2$
        ex      de, hl
        add     hl, bc
        ex      de, hl
2$:     ld      a, l
        and     c
        ld      c, b
        jr      z, test_cells
        inc     c
; In: HL = x, DE = y; C is 1 for the cell to the right too, or B for the one below.
test_cells:
        find_cell
        ex      de, hl
        find_cell
        ld      a, (_map_has_changes)
        or      a
        jr      nz, 1$
        ld      (_map_at_column), de
        ld      (_map_at_row), hl
        cp      b
        jp      z, map_either_is_solid
        jp      map_either_below_is_solid
1$:     ld      d, l
        ld      h, b
        ld      l, c
        push    hl
        push    de
        call    is_solid
        pop     de
        pop     hl
        ret     nz
        ld      a, h
        or      l
        ret     z
        ld      a, d
        add     a, h
        ld      d, a
        ld      a, e
        add     a, l
        ld      e, a
; In: E = a column, D = a row, round the edge of the map. Out: NZ if it is solid.
is_solid:
        ld      hl, (_map_header + MapHeader.last_column) ; H = the last row
        ld      a, h
        cp      d
        jr      nc, 1$
        ld      d, #0
1$:     ld      a, l
        cp      e
        ld      a, e
        jr      nc, 2$
        xor     a
2$:     ld      l, d
        call    _map_tile
        call    _map_tile_is_solid
        or      a
        ret
open:   xor     a
        ret

; In: A = direction, L = pixels. Out: A; the carry is set if actors could stop it too.
tiles_are_open:
        push    af
        call    _actors_probe
        pop     bc
        or      a
        ret     z
        bit     ACTOR_COLLIDES.bit, ActorState.flags (iy)
        ret     z
        ld      c, b
        call    enters_solid_tile
        jr      nz, open        ; which gives false
        ld      a, #1
        scf
        ret

; In: A = direction, L = pixels. Out: A.
_actors_way_is_open::
        call    tiles_are_open
        ret     nc
        ld      iy, (_subject)
        ld      a, (_actors_solid)
        or      ActorState.number (iy)
        ld      a, #1
        ret     z
        call    _actors_probe_meets_actor
        xor     #1
        ret

; The same. The first is for when no other actor is near.
actors_slide_alone::
        call    tiles_are_open
        jr      slide_if
_actors_slide::
        call    _actors_way_is_open
slide_if:
        or      a
        ret     z
        ld      de, (_subject)
        ld      hl, #_probe_x
        .rept   4
        ldi
        .endm
        ld      hl, #ActorState.flags - 4
        add     hl, de
        set     ACTOR_MOVED.bit, (hl)
        ret

; In: HL and DE = two places along an axis, BC = the map's size that way. Out: the carry is set if boxes there touch.
near:   or      a
        sbc     hl, de
        ld      de, #15
        add     hl, de
        ld      a, h
        or      a
        jr      nz, 1$
        ld      a, l
        cp      #31
        ret     c
1$:     ld      a, (_map_wraps)
        or      a
        ret     z
        bit     7, h
        jr      z, 2$
        add     hl, bc
        jr      3$
2$:     sbc     hl, bc
3$:     ld      a, h
        or      a
        ret     nz
        ld      a, l
        cp      #31
        ret

; In: HL = x, DE = y. Out: A.
_actors_probe_touches::
        push    de
        call    near_across
        pop     hl
        call    c, near_down
        ld      a, #0
        rla
        ret

near_across:
        ld      de, (_probe_x)
        ld      bc, (_map_width)
        jr      near

near_down:
        ld      de, (_probe_y)
        ld      bc, (_map_height)
        jr      near

        .macro  test_box x, y
        ld      l, x (iy)
        ld      h, x + 1 (iy)
        call    near_across
        ld      l, y (iy)
        ld      h, y + 1 (iy)
        call    c, near_down
        jr      c, found
        .endm

; Out: DE. The low bytes of the places rule out nearly all, as a step's goal is within 16 pixels.
_actors_find_at_probe::
        ld      a, (_probe_x)
        sub     #31
        ld      c, a
        ld      hl, #_actor_list
        ld      a, (_actor_total)
        ld      b, a
try:    ld      e, (hl)                 ;  8
        inc     hl                      ;  7
        ld      d, (hl)                 ;  8
        inc     hl                      ;  7
        ld      a, (_map_is_seamed)     ; 14
        or      a                       ;  5
        jr      nz, look_closer         ; 13/8
        ld      a, (de)                 ;  8
        sub     c                       ;  5
        cp      #63                     ;  8
        jr      c, try_down             ; 13/8
next:   djnz    try                     ; 14/9
        ld      d, b                    ;  5
        ld      e, b                    ;  5
        ret                             ; 11
try_down:
        push    de                      ; 12
        inc     de                      ;  7
        inc     de                      ;  7
        ex      de, hl                  ;  5
        ld      a, (_probe_y)           ; 14
        sub     (hl)                    ;  8
        ex      de, hl                  ;  5
        pop     de                      ; 11
        add     a, #31                  ;  8
        cp      #63                     ;  8
        jr      nc, next                ; 13/8
look_closer:
        push    bc
        push    hl
        ld      hl, (_subject)
        or      a
        sbc     hl, de
        jr      z, not_this
        push    de
        pop     iy
        bit     ACTOR_SOLID.bit, ActorState.flags (iy)
        jr      z, not_this
        test_box ActorState.x, ActorState.y
        ld      a, ActorState.pixels_left (iy)
        or      a
        jr      z, not_this
        test_box ActorState.goal_x, ActorState.goal_y
not_this:
        pop     hl
        pop     bc
        jp      next
found:  pop     hl
        pop     af
        push    iy
        pop     de
        ret
