; animations.h says what these do, and poses_twin.c is their twin.

        .module poses
        .include "headers.inc"
        .include "layouts.inc"
        .include "banks.inc"
        .globl  _subject, _hw_data_bank, actors_show_image

        expect  PoseList.sizeof, 2
        expect  PoseList.loops, 1
        expect  SheetPose.ticks, 1

        .area   _CODE

; In: IY. Out: HL = its PoseList.
reach:  ld      a, ActorState.poses.bank (iy)
        switch_bank
        ld      l, ActorState.poses.offset (iy)
        ld      a, ActorState.poses.offset + 1 (iy)
        add     a, #>DATA_WINDOW
        ld      h, a
        ret

; In: IY.
_animations_next::
        call    reach
        ld      a, ActorState.frame (iy)
        inc     a
        cp      (hl)
        jr      c, 1$
        inc     hl
        ld      a, (hl)
        dec     hl
        dec     a
        jr      z, 1$
        ld      a, ActorState.gait (iy)
        and     #GAIT_DRIFTING
        ld      ActorState.gait (iy), a
        ret
1$:     call    show
        ld      ActorState.timer (iy), a
        ret

_animations_show::
        ld      iy, (_subject)
        call    reach
        ld      a, ActorState.frame (iy)
        cp      (hl)
        jr      c, show
        ld      a, (hl)
        dec     a
; In: A = a pose of the list at HL. Out: A = its ticks.
show:   ld      ActorState.frame (iy), a
        ld      e, a
        ld      d, #0
        inc     de
        add     hl, de
        add     hl, de
        ld      a, (hl)
        call    actors_show_image
        inc     hl
        ld      a, (hl)
        ret
