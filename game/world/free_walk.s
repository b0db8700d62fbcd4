; world.h says what this does, and free_walk_twin.c is its twin.

        .module free_walk
        .include "headers.inc"
        .include "cells.inc"
        .globl  _actor_states, _actors_solid, _tick_keys, _actors_slide, _actors_turn
        .globl  _map_header, _map_has_changes, _map_at_column, _map_at_row, map_either_is_solid, map_either_below_is_solid

BLOCKED         = 4             ; added to a direction
NO_DIRECTION    = 0xFF
KEYS_ACROSS     = KEY_LEFT | KEY_RIGHT  ; right is bit 7
KEYS_ALONG      = KEY_UP | KEY_DOWN  ; down is bit 6

; Out: A = the direction, or that plus BLOCKED. Keeps BC.
; With no solid actor about, the player meets nothing new while it stays within the cells that it touches.
        .macro  slide direction, place, operation, quick_way, done, ?at_cell, ?test
        ld      a, (_actors_solid)
        or      a
        jr      nz, test
        ld      hl, (_actor_states + place)
        ld      a, l
        and     #15
        jr      z, at_cell
        operation a, c
        cp      #16
        jr      nc, test
        ld      a, l
        operation a, c
        ld      (_actor_states + place), a
        ld      a, #direction
        jp      done
at_cell:
        call    quick_way
        jr      nc, test
        ld      a, #direction + BLOCKED
        jp      nz, done
        ld      (_actor_states + place), hl
        ld      a, #direction
        jp      done
test:   ld      a, #direction
        call    slide_if_open
        jp      done
        .endm

; The quick way into the next cells, away from the map's edge. In: HL = the player's place that way, at a cell's start.
; Out: the carry is clear if it does not apply; else NZ if they are solid, and HL = where the move leads.
        .macro  enter forwards, last, along, other, across, test_two, ?one, ?tested
        ld      a, (_map_has_changes)
        or      a
        ret     nz
        ld      a, (_actor_states + ActorState.flags)
        and     #1 << ACTOR_COLLIDES.bit
        ret     z
        ld      d, h
        ld      e, l
        cell_to_h
        ld      a, h
        .if     forwards
        ld      hl, #_map_header + last
        cp      (hl)
        ret     nc
        inc     a
        ld      l, c
        ld      h, #0
        add     hl, de
        .else
        or      a
        ret     z
        dec     a
        ex      de, hl
        ld      e, c
        ld      d, #0
        sbc     hl, de
        .endif
        push    bc
        push    hl
        ld      l, a
        ld      h, #0
        ld      (along), hl
        ld      hl, (_actor_states + other)
        ld      e, l
        cell_to_h
        ld      a, h
        ld      l, a
        ld      h, #0
        ld      (across), hl
        ld      b, h
        ld      c, h
        ld      a, e
        and     #15
        jr      z, one
        inc     c
        call    test_two
        jr      tested
one:    call    map_either_is_solid
tested: pop     hl
        pop     bc
        scf
        ret
        .endm

        .area   _CODE

; B is the way to face so far, and C the speed.
_player_walk_freely::
        ld      bc, (_actor_states + ActorState.speed)
        ld      b, #NO_DIRECTION
        ld      a, (_tick_keys)
        and     #KEYS_ACROSS
        jp      pe, along       ; neither key, or both
        jp      m, right
        slide   LEFT, ActorState.x, sub, enter_left, across
right:  slide   RIGHT, ActorState.x, add, enter_right, across
across: ld      b, a
along:  ld      a, (_tick_keys)
        and     #KEYS_ALONG
        jp      pe, face
        add     a, a
        jp      m, down
        slide   UP, ActorState.y, sub, enter_up, choose
down:   slide   DOWN, ActorState.y, add, enter_down, choose
choose: cp      b
        jr      c, face_a
face:   ld      a, b
        cp      #NO_DIRECTION
        ret     z
face_a: ld      hl, #_actor_states + ActorState.flags
        cp      #BLOCKED
        jr      nc, 1$
        set     ACTOR_MOVED.bit, (hl)
1$:     and     #BLOCKED - 1
        ld      l, #ActorState.facing
        cp      (hl)
        ret     z
        jp      _actors_turn

enter_left:
        enter   0, MapHeader.last_column, _map_at_column, ActorState.y, _map_at_row, map_either_below_is_solid
enter_right:
        enter   1, MapHeader.last_column, _map_at_column, ActorState.y, _map_at_row, map_either_below_is_solid
enter_up:
        enter   0, MapHeader.last_row, _map_at_row, ActorState.x, _map_at_column, map_either_is_solid
enter_down:
        enter   1, MapHeader.last_row, _map_at_row, ActorState.x, _map_at_column, map_either_is_solid

slide_if_open:
        push    bc
        push    af
        ld      l, c
        call    _actors_slide
        or      a
        pop     bc
        ld      a, b
        pop     bc
        ret     nz
        add     a, #BLOCKED
        ret
