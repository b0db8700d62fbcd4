; The calls of msx2kit.h about velocity, and motion_update. velocity_twin.c is their twin.

        .module velocity
        .include "headers.inc"
        .include "layouts.inc"
        .include "actors.inc"
        .globl  _actors_choose, _actor_states, _subject, motion_forget_way

        .area   _CODE

; Out: A = the way of a velocity: 0, 1, or 0xFF.
        .macro  way_of high, low, ?found
        ld      a, high
        or      low
        jr      z, found
        ld      a, high
        rla
        sbc     a, a
        or      #1
found:
        .endm

; In: DE = the new velocity. Out: NZ if it goes another way than before.
        .macro  set_drift drift
        scale_velocity
        ld      l, drift + Drift.fraction (iy)
        ld      h, drift + Drift.whole (iy)
        ld      drift + Drift.fraction (iy), e
        ld      drift + Drift.whole (iy), d
        way_of  h, l
        ld      c, a
        way_of  d, e
        cp      c
        .endm

; In: A = the actor, DE = right, and down on the stack.
_actor_set_velocity::
        pop     hl
        ex      (sp), hl
        ld      b, h
        ld      c, l
        call    _actors_choose
        ret     z
        push    hl
        pop     iy
        push    bc
        set_drift ActorState.across
        pop     de
        push    af
        set_drift ActorState.down
        pop     bc
        jr      z, 1$
        res     PULL_RESTS.bit, ActorState.pull (iy)
        jr      2$
1$:     bit     6, c            ; the Z flag of the first
        ret     nz
2$:     call    motion_forget_way
_motion_update::
        ld      iy, (_subject)
        res     GAIT_DRIFTING.bit, ActorState.gait (iy)
        set     ACTOR_DRIFTS.bit, ActorState.flags (iy)
        ld      a, ActorState.across.fraction (iy)
        or      ActorState.across.whole (iy)
        jr      nz, 1$
        or      ActorState.pull (iy)
        ret     nz
        or      ActorState.down.fraction (iy)
        or      ActorState.down.whole (iy)
        jr      nz, 1$
        res     ACTOR_DRIFTS.bit, ActorState.flags (iy)
        ld      ActorState.blocked (iy), a
        ret
1$:     set     GAIT_DRIFTING.bit, ActorState.gait (iy)
        ret

_actor_velocity_x::
        ld      c, #ActorState.across
        jr      read_velocity
_actor_velocity_y::
        ld      c, #ActorState.down
read_velocity:
        ld      de, #0
        call    _actors_choose
        ret     z
        ld      b, d
        add     hl, bc
        ld      a, (hl)
        inc     l
        inc     l
        ld      d, (hl)
        .rept   4
        sra     d
        rra
        .endm
        ld      e, a
        ret

_actor_blocked::
        call    _actors_choose
        ret     z
        ld      a, l
        or      #ActorState.blocked
        ld      l, a
        ld      a, (hl)
        ret
