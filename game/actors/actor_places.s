; actor_x, actor_y and actor_sheet of msx2kit.h. actor_places_twin.c is their twin.

        .module actor_places
        .include "headers.inc"
        .include "layouts.inc"
        .include "actors.inc"
        .globl  _actor_states, _shots_x, _shots_y, _shots_sheet

        expect  ActorState.flags, 16

        .area   _CODE

        .macro  read field, of_shot
        ld      de, #0
        cp      #WORLD_MOST_ACTORS
        jp      nc, of_shot
        actor_to_hl ActorState.flags
        bit     ACTOR_USED.bit, (hl)
        ret     z
        sub     #ActorState.flags - field
        ld      l, a
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        ret
        .endm

_actor_x::
        read    ActorState.x, _shots_x
_actor_y::
        read    ActorState.y, _shots_y

_actor_sheet::
        cp      #WORLD_MOST_ACTORS
        jr      nc, 1$
        actor_to_hl ActorState.flags
        ld      a, #NO_SHEET
        bit     ACTOR_USED.bit, (hl)
        ret     z
        ld      de, #ActorState.sheet - ActorState.flags
        add     hl, de
        ld      a, (hl)
        ret
1$:     call    _shots_sheet
        dec     a
        ret
