; Who is in which group of hits.h. hit_groups_twin.c is its twin.

        .module hit_groups
        .include "headers.inc"
        .include "layouts.inc"
        .include "hits.inc"
        .globl  _hit_members, _hit_groups, _hit_pairs, _hit_pairs_end, _actors_choose, _shots_describe, _subject

        expect  HitMember.next, 2
        expect  HitGroup.left, 1
        expect  HitBox.width, 1
        expect  HitBox.top, 2

        .area   _CODE

; In: A = an actor. Out: HL = its HitMember's group.
        .macro  member_to_hl
        add     a, a
        add     a, a
        add     a, #HitMember.sizeof + HitMember.group
        ld      l, a
        ld      h, #>_hit_members
        .endm

; In: A = the actor, L = the group.
_actor_set_group::
        ld      c, a
        ld      b, l
        ld      a, l
        cp      #HIT_GROUPS
        ret     nc
        ld      a, c
        call    describe
        ret     z
        push    hl
        ld      a, c
        member_to_hl
        ld      a, b
        cp      (hl)
        jr      z, 1$
        push    hl
        push    de
        push    bc
        ld      a, c
        call    _hits_leave
        pop     bc
        pop     de
        pop     hl
        ld      a, b
        or      a
        jr      nz, 2$
1$:     pop     hl
        ret
2$:     ld      (hl), b
        dec     l
        push    hl
        group_to_hl
        ld      a, c
        add     a, a
        add     a, a
        add     a, #3
        ld      c, (hl)
        ld      (hl), a
        ex      (sp), hl
        ld      (hl), c
        dec     l
        ld      (hl), d
        dec     l
        ld      (hl), e
        ex      de, hl
        pop     bc
        pop     hl
; In: HL = a box, DE = its member, BC = its group.
take_box:
        inc     d
        push    bc
        push    de
        .rept   HitBox.sizeof
        ldi
        .endm
        pop     de
        pop     hl
        call    widen
widen:  inc     l
        ld      a, (de)
        inc     e
        add     a, #HIT_BIAS
        cp      (hl)
        jr      nc, 1$
        ld      (hl), a
1$:     inc     l
        ex      de, hl
        add     a, (hl)
        ex      de, hl
        inc     e
        cp      (hl)
        ret     c
        ld      (hl), a
        ret

; In: A. Out: Z if it names nothing; else DE = its place, and HL = its box. Keeps BC.
describe:
        cp      #WORLD_MOST_ACTORS
        jp      nc, _shots_describe
        call    _actors_choose
; In: HL = an actor. Keeps the Z flag.
describe_actor:
        ex      de, hl
        ld      hl, #ActorState.box
        add     hl, de
        ret

_hits_on_new_sheet::
        ld      iy, (_subject)
        ld      a, ActorState.number (iy)
        member_to_hl
        ld      a, (hl)
        .rept   HitMember.group
        dec     l
        .endm
        push    hl
        group_to_hl
        ld      b, h
        ld      c, l
        ld      hl, (_subject)
        call    describe_actor
        pop     de
        jr      take_box

; In: A.
_hits_leave::
        ld      c, a
        ld      a, (_hit_pairs_end)
        or      a
        jr      z, 3$
        ld      b, a
        ld      hl, #_hit_pairs
        ld      a, c
1$:     cp      (hl)
        jr      nz, 2$
        ld      (hl), #NO_ACTOR
2$:     inc     hl
        djnz    1$
3$:     ld      a, c
        add     a, a
        add     a, a
        add     a, #3
        ld      c, a            ; a link to it
        add     a, #1 + HitMember.group
        ld      l, a
        ld      h, #>_hit_members
        ld      a, (hl)
        or      a
        ret     z
        ld      (hl), #0
        dec     l
        ld      b, (hl)
        group_to_hl
4$:     ld      a, (hl)
        cp      c
        jr      z, 5$
        add     a, #1 + HitMember.next
        ld      l, a
        ld      h, #>_hit_members
        jr      4$
5$:     ld      (hl), b
        ret
