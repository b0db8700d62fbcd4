; world.h says what this does, and host/free_walk.c is its twin.

        .module free_walk
        .include "actors.inc"
        .globl  _actor_states, _actor_total, _world_keys, _actors_slide, _actors_turn

DOWN            = 0
LEFT            = 1
RIGHT           = 2
UP              = 3
BLOCKED         = 4             ; added to a direction
NO_DIRECTION    = 0xFF
KEYS_ACROSS     = 0x90          ; right is bit 7
KEYS_ALONG      = 0x60          ; down is bit 6

; Out: A = the direction, or that plus BLOCKED. Keeps B.
; A player who is alone meets nothing new while it stays within the cells that it touches.
        .macro  slide direction, place, operation, done, ?test
        ld      a, (_actor_total)
        dec     a
        jr      nz, test
        ld      hl, (_actor_states + place)
        ld      a, l
        and     #15
        jr      z, test
        operation a, c
        cp      #16
        jr      nc, test
        ld      a, l
        operation a, c
        ld      (_actor_states + place), a
        ld      a, #direction
        jp      done
test:   ld      a, #direction
        call    slide_if_open
        jp      done
        .endm

        .area   _CODE

; B is the way to face so far, and C the speed.
_player_walk_freely::
        ld      bc, (_actor_states + ACTOR_SPEED)
        ld      b, #NO_DIRECTION
        ld      a, (_world_keys)
        and     #KEYS_ACROSS
        jp      pe, along       ; neither key, or both
        jp      m, right
        slide   LEFT, ACTOR_X, sub, across
right:  slide   RIGHT, ACTOR_X, add, across
across: ld      b, a
along:  ld      a, (_world_keys)
        and     #KEYS_ALONG
        jp      pe, face
        add     a, a
        jp      m, down
        slide   UP, ACTOR_Y, sub, choose
down:   slide   DOWN, ACTOR_Y, add, choose
choose: cp      b
        jr      c, face_a
face:   ld      a, b
        cp      #NO_DIRECTION
        ret     z
face_a: ld      hl, #_actor_states + ACTOR_FLAGS
        cp      #BLOCKED
        jr      nc, 1$
        set     FLAG_MOVED, (hl)
1$:     and     #BLOCKED - 1
        inc     hl
        cp      (hl)            ; its facing
        ret     z
        jp      _actors_turn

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
