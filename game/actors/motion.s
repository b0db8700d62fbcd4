; motion.h says what these do, and motion_twin.c is their twin.

        .module motion
        .include "headers.inc"
        .include "layouts.inc"
        .include "actors.inc"
        .include "cells.inc"
        .globl  _subject, _actor_list, _map_width, _map_height, _map_wraps, _map_is_seamed, _map_at_column, _map_at_row
        .globl  actors_next, actors_idle, actors_turn_frame, cells_below_are_solid, cells_right_are_solid, cell_is_solid

        expect  ActorState.across, ActorState.pixels_left+1
        expect  ActorState.pull, ActorState.across+4
        expect  ActorState.down, ActorState.pull+1
        expect  ActorState.fastest_whole, ActorState.down+4
        expect  ActorState.gait, ActorState.fastest_whole+1
        expect  ActorState.timer, ActorState.gait+1
        expect  Drift.carried, 1
        expect  Drift.whole, 2
        expect  PULL_RESTS, 1

FAR_WINDOW      = 64            ; from a place, for a window that no move reaches
WIDEST          = 100
GROUND          = PULL_RESTS | PULL_FIRM

        .area   _CODE

; In: HL = a Drift, DE = the place. Out: HL = its window, B = the old place, and the sign flag if it has left that.
        .macro  add_velocity
        ld      a, (hl)                 ;  8
        inc     l                       ;  5
        add     a, (hl)                 ;  8
        ld      (hl), a                 ;  8
        inc     l                       ;  5
        ld      a, (de)                 ;  8
        ld      b, a                    ;  5
        adc     a, (hl)                 ;  8
        ld      (de), a                 ;  8
        inc     l                       ;  5
        sub     (hl)                    ;  8
        .endm

; In: DE = the actor, HL = its pixels_left.
_motion_drift::
        inc     l                       ;  5
        add_velocity                    ; 76
        call    m, leave_across         ; 11
        inc     l                       ;  5
        ld      a, (hl)                 ;  8
        or      a                       ;  5
        jr      nz, pulled              ; 13/8
        inc     l                       ;  5
along:  inc     e                       ;  5
        inc     e                       ;  5
        add_velocity                    ; 76
        call    m, leave_along          ; 11
        inc     l                       ;  5
        inc     l                       ;  5
turn:   ld      a, (hl)                 ;  8
        cp      #GAIT_RUNS              ;  8
        jr      c, 1$                   ;  8
        inc     l                       ;  5
        dec     (hl)                    ; 12
        jp      nz, actors_next         ; 11
        call    actor_to_iy
        jp      actors_turn_frame
1$:     cp      #GAIT_WALKS
        jp      c, actors_next
        call    actor_to_iy
        jp      actors_idle

pulled: rra                             ;  5
        jr      nc, falls               ; 13/8
        ld      a, l                    ;  5
        add     a, #ActorState.gait - ActorState.pull ;  8
        ld      l, a                    ;  5
        jp      turn                    ; 11
falls:  rla
        inc     l
        add     a, (hl)
        ld      (hl), a
        inc     l
        inc     l
        ld      a, (hl)
        adc     a, #0
        ld      (hl), a
        inc     hl
        jr      c, 3$
1$:     inc     l
        sub     (hl)
        call    p, limit_fall
        ld      a, l
        sub     #ActorState.fastest_whole - ActorState.down
        ld      l, a
        jp      along
3$:     inc     e               ; it has stopped rising
        inc     e
        ld      a, (de)
        add     a, #FAR_WINDOW
        ld      (hl), a
        dec     e
        dec     e
        xor     a
        jr      1$

; In: Z if its whole pixels are those of the fastest, which HL points at.
limit_fall:
        push    de
        pop     iy
        ld      c, ActorState.fastest_fraction (iy)
        jr      nz, 1$
        ld      a, c
        cp      ActorState.down.fraction (iy)
        ret     nc
1$:     ld      ActorState.down.fraction (iy), c
        ld      a, (hl)
        ld      ActorState.down.whole (iy), a
        ret

; In: HL = any field of an actor.
actor_to_iy:
        push    hl
        ld      a, l
        and     #-ActorState.sizeof
        ld      l, a
        ex      (sp), hl
        pop     iy
        ret

; In: HL = a place along the axis, A = pixels from it. Out: NZ if the box would be in a solid cell there.
; Keeps BC, DE and HL.
        .macro  test_line at, other, other_at, near, extent, run
        push    bc
        push    de
        push    hl
        add_signed
        signed_cell
        ld      (at), hl
        ld      l, other (iy)
        ld      h, other + 1 (iy)
        ld      a, near (iy)
        add_signed
        ld      e, l
        signed_cell
        ld      (other_at), hl
        ld      a, e
        and     #15
        add     a, extent (iy)
        dec     a
        .rept   4
        rrca
        .endm
        and     #15
        call    run
        pop     hl
        pop     de
        pop     bc
        ret
        .endm

column_is_solid:
        test_line _map_at_column, ActorState.y, _map_at_row, ActorState.box.top, ActorState.box.height, cells_below_are_solid
row_is_solid:
        test_line _map_at_row, ActorState.x, _map_at_column, ActorState.box.left, ActorState.box.width, cells_right_are_solid

; The same for the one cell beneath its box.
ground_is_solid:
        push    bc
        push    de
        push    hl
        add_signed
        signed_cell
        ld      (_map_at_column), hl
        ld      l, ActorState.y (iy)
        ld      h, ActorState.y + 1 (iy)
        ld      a, ActorState.box.top (iy)
        add     a, ActorState.box.height (iy)
        add_signed
        signed_cell
        ld      (_map_at_row), hl
        call    cell_is_solid
        pop     hl
        pop     de
        pop     bc
        ret

; Out: A = how far the pixel that is A from the place in L can go within its cell.
        .macro  room_in_cell forwards
        add     a, l
        .if     forwards
        cpl
        .endif
        and     #15
        .endm

; Out: A = the offset of the box's first pixel, or with `far` of its last.
        .macro  side_of_box near, extent, far
        ld      a, near (iy)
        .if     far
        add     a, extent (iy)
        dec     a
        .endif
        .endm

; Makes a move that has left its window, as far as it goes. In: IY, HL = the old place, C = the pixels.
; Out: A = the new window. E is the offset of the box's leading side throughout.
        .macro  move forwards, is_across, place, drift, near, extent, size, side, line_is_solid, ?open, ?kept, ?moved, ?stop, ?at_edge, ?round, ?inside, ?exact, ?early, ?narrow, ?done, ?firm, ?still
NEXT_CELL = 32 * forwards - 16
        side_of_box near, extent, forwards
        ld      e, a
        room_in_cell forwards
        ld      d, #0           ; or the side that is blocked
        cp      c
        jr      nc, open
        bit     ACTOR_COLLIDES.bit, ActorState.flags (iy)
        jr      z, open
        ld      b, a
        .if     is_across
        call    doubt_ground
        .endif
        ld      a, e
        add     a, #NEXT_CELL
        call    line_is_solid
        jr      z, open
        ld      c, b
        ld      d, #side
open:
        .if     is_across
        ld      a, ActorState.pull (iy)
        and     #GROUND
        dec     a
        jr      nz, kept
        side_of_box near, extent, 1-forwards
        room_in_cell forwards
        cp      c
        jr      nc, kept
        res     PULL_RESTS.bit, ActorState.pull (iy)
kept:
        .endif
        ld      b, #0           ; C becomes the most that the window may give
        .if     forwards
        add     hl, bc
        push    hl
        ld      bc, (size)
        sbc     hl, bc
        ld      a, l
        ld      b, h
        pop     hl
        ld      c, #0
        inc     b
        jr      z, at_edge
        djnz    inside
        ld      l, a
        ld      h, b
        jr      moved
at_edge:
        cpl
        sub     #15
        jr      nc, round
        ld      a, (_map_wraps)
        or      a
        jr      nz, moved
        ld      hl, (size)
        ld      bc, #-TILE_SIZE
        add     hl, bc
        ld      d, #side
        jr      moved
inside: ld      a, #WIDEST
round:  ld      c, a
        ld      a, l
        cpl
        cp      c
        jr      nc, moved
        ld      c, a
        .else
        or      a
        sbc     hl, bc
        jr      nc, inside
        ld      bc, (size)
        add     hl, bc
        ld      a, (_map_wraps)
        or      a
        jr      nz, inside
        ld      h, a
        ld      l, a
        ld      d, #side
inside: ld      c, l
        .endif
moved:  ld      place (iy), l
        ld      place + 1 (iy), h
        ld      a, d
        or      a
        jr      z, still
        or      ActorState.blocked (iy)
        ld      ActorState.blocked (iy), a
        ld      drift + Drift.carried (iy), #0xF0 * forwards
        .if     is_across
        call    doubt_ground
        .else
        ld      a, ActorState.pull (iy)
        or      a
        jr      z, stop
        .if     forwards
        set     PULL_RESTS.bit, ActorState.pull (iy)
        .endif
        ld      drift + Drift.fraction (iy), #0
        ld      drift + Drift.whole (iy), #0
        .endif
stop:   ld      a, l
        add     a, #FAR_WINDOW
        ret

still:  ld      b, #WIDEST
        bit     ACTOR_COLLIDES.bit, ActorState.flags (iy)
        jr      z, narrow
        ld      a, e
        room_in_cell forwards
        ld      b, a
        .if     is_across
        call    keeps_its_line
        .else
        ld      a, ActorState.across.fraction (iy)
        or      ActorState.across.whole (iy)
        .endif
        jr      nz, exact
        ld      a, ActorState.number (iy)
        and     #7
        add     a, #5
        ld      d, a
        ld      a, b
        sub     d
        jr      nc, early
        add     a, #TILE_SIZE
        ld      d, a
        ld      a, e
        add     a, #NEXT_CELL
        call    line_is_solid
        jr      nz, exact
        .if     is_across
        ld      a, ActorState.pull (iy)
        or      a
        jr      z, done
        and     #PULL_FIRM
        jr      nz, firm
        ld      a, e
        call    ground_is_solid
        jr      z, exact
firm:   ld      a, e
        add     a, #NEXT_CELL
        call    ground_is_solid
        jr      z, exact
        set     PULL_FIRM.bit, ActorState.pull (iy)
        .endif
done:   ld      b, d
        jr      narrow
exact:  ld      a, b
        .if     is_across
        res     PULL_FIRM.bit, ActorState.pull (iy)
        .endif
early:  ld      b, a
        .if     is_across
        ld      a, ActorState.pull (iy)
        or      a
        jr      z, narrow
        and     #PULL_FIRM
        jr      nz, narrow
        side_of_box near, extent, 1-forwards
        room_in_cell forwards
        cp      b
        jr      nc, narrow
        ld      b, a
        .endif
narrow: ld      a, b
        cp      c
        jr      c, .+3
        ld      a, c
        .if     forwards
        add     a, l
        sub     #127
        .else
        neg
        add     a, l
        .endif
        ret
        .endm

; If it has gone further than it looked ahead, the ground must be tested again.
doubt_ground:
        bit     PULL_FIRM.bit, ActorState.pull (iy)
        ret     z
        ld      a, ActorState.pull (iy)
        and     #PULL_AMOUNT
        ld      ActorState.pull (iy), a
        ret

; Out: Z if it goes neither up nor down.
keeps_its_line:
        ld      a, ActorState.pull (iy)
        or      a
        jr      z, 1$
        cpl
        and     #PULL_RESTS
        ret
1$:     ld      a, ActorState.down.fraction (iy)
        or      ActorState.down.whole (iy)
        ret

; In: HL = the window, DE = the place, B = its old low byte. Keeps DE and HL.
        .macro  leave place, drift, sides, go_forwards, go_backwards, ?back, ?gone
        push    hl
        push    de
        call    actor_to_iy
        ld      a, ActorState.blocked (iy)
        and     #0xFF - sides
        ld      ActorState.blocked (iy), a
        ld      l, b
        ld      h, place + 1 (iy)
        ld      a, (de)
        sub     b
        ld      c, a
        bit     7, drift + Drift.whole (iy)
        jr      nz, back
        call    go_forwards
        jr      gone
back:   neg
        ld      c, a
        call    go_backwards
gone:   pop     de
        pop     hl
        ld      (hl), a
        ret
        .endm

SIDES   = BLOCKED_LEFT | BLOCKED_RIGHT
ENDS    = BLOCKED_UP | BLOCKED_DOWN

leave_across:
        leave   ActorState.x, ActorState.across, SIDES, go_right, go_left
leave_along:
        leave   ActorState.y, ActorState.down, ENDS, go_down, go_up

go_right:
        move    1, 1, ActorState.x, ActorState.across, ActorState.box.left, ActorState.box.width, _map_width, BLOCKED_RIGHT, column_is_solid
go_left:
        move    0, 1, ActorState.x, ActorState.across, ActorState.box.left, ActorState.box.width, _map_width, BLOCKED_LEFT, column_is_solid
go_down:
        move    1, 0, ActorState.y, ActorState.down, ActorState.box.top, ActorState.box.height, _map_height, BLOCKED_DOWN, row_is_solid
go_up:
        move    0, 0, ActorState.y, ActorState.down, ActorState.box.top, ActorState.box.height, _map_height, BLOCKED_UP, row_is_solid

_motion_forget::
        ld      iy, (_subject)
; The same for IY. Clobbers only A.
_motion_forget_windows::
        res     PULL_RESTS.bit, ActorState.pull (iy)
; The same, but what it stands on stays known.
motion_forget_way::
        res     PULL_FIRM.bit, ActorState.pull (iy)
        ld      a, ActorState.x (iy)
        add     a, #FAR_WINDOW
        ld      ActorState.across.window (iy), a
        ld      a, ActorState.y (iy)
        add     a, #FAR_WINDOW
        ld      ActorState.down.window (iy), a
        ret

; In: A = the column, L = the row. It concerns those within four cells, which the low bytes of their places tell.
_motion_on_tile_set::
        ld      b, l
        call    window_near
        ld      c, a
        ld      a, b
        call    window_near
        ld      b, a
        ld      hl, #_actor_list
1$:     ld      e, (hl)
        inc     l
        ld      a, (hl)
        or      a
        ret     z
        inc     l
        ld      d, a
        ld      a, (_map_is_seamed)
        or      a
        jr      nz, 2$
        ld      a, (de)
        sub     c
        jp      m, 1$
        inc     e
        inc     e
        ld      a, (de)
        sub     b
        jp      m, 1$
        dec     e
        dec     e
2$:     push    de
        pop     iy
        call    _motion_forget_windows
        jr      1$

window_near:
        sub     #4
        .rept   4
        add     a, a
        .endm
        ret
