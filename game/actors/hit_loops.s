; hits.h says what these do, and hit_loops_twin.c is their twin.

        .module hit_loops
        .include "headers.inc"
        .include "layouts.inc"
        .globl  _hits_consider

        expect  HitMember.sizeof, 4
        expect  HitMember.next, 2
        expect  HitGroup.sizeof, 4
        expect  HitGroup.left, 1
        expect  HitBox.width, 1
        expect  HitBox.top, 2

        .area   _PAGES

_hit_members::  .ds     4 * (HIT_MEMBERS + 1)
gathered_xs:    .ds     HIT_MEMBERS + 1
                .ds     256 - (. - _hit_members)
_hit_boxes::    .ds     4 * (HIT_MEMBERS + 1)
_hit_groups::   .ds     4 * HIT_GROUPS
                .ds     256 - (. - _hit_boxes)

        .area   _DATA

_hit_pairs::    .ds     2 * MOST_HITS
_hit_pairs_end:: .ds    1
_hits_shift_x:: .ds     1
_hits_shift_y:: .ds     1
gathered_end:   .ds     2
gathered_first: .ds     1
gathered_left:  .ds     1
gathered_span:  .ds     1
sifted:         .ds     1

        .area   _CODE

; In: A = a group. Out: HL = its HitGroup.
        .macro  group_to_hl
        add     a, a
        add     a, a
        add     a, #<_hit_groups
        ld      l, a
        ld      h, #>_hit_groups
        .endm

; In: A = a group that has members.
_hits_gather::
        group_to_hl
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        ld      (gathered_first), de
        inc     l
        ld      a, (hl)
        sub     d
        ld      (gathered_span), a
        ld      l, e
        dec     h
        ld      bc, #gathered_xs
        inc     l
1$:     ld      e, (hl)         ;  8
        inc     l               ;  5
        ld      d, (hl)         ;  8
        inc     l               ;  5
        ld      a, (de)         ;  8
        ld      (bc), a         ;  8
        inc     c               ;  5
        ld      l, (hl)         ;  8
        inc     l               ;  5
        jp      nz, 1$          ; 11
        ld      (gathered_end), bc
        ret

_hits_sift_group::
        group_to_hl
        ld      a, (hl)
        inc     a
1$:     call    _hits_sift
        ld      a, (sifted)
        add     a, #HitMember.next
        ld      l, a
        ld      h, #>_hit_members
        ld      a, (hl)
        inc     a
        jr      nz, 1$
        ret

; In: A. A gathered x passes if it is less than B below C.
_hits_sift::
        ld      (sifted), a
        ld      l, a
        ld      h, #>_hit_members
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        inc     h
        ld      b, (hl)         ; its width
        dec     b
        dec     l
        ld      a, (de)
        add     a, (hl)
        add     a, b
        ld      hl, #_hits_shift_x
        add     a, (hl)
        ld      hl, (gathered_left)     ; H = the span
        sub     l
        ld      c, a
        ld      a, h
        add     a, b
        ld      b, a
        ld      hl, (gathered_end)
        ld      (hl), c         ; which passes, and ends the loop
        ld      e, l
        ld      l, #<gathered_xs
1$:     ld      a, c            ;  5
        sub     (hl)            ;  8
        inc     l               ;  5
        cp      b               ;  5
        jp      nc, 1$          ; 11
        ld      a, e
        cp      l
        ret     c
        push    bc
        push    de
        push    hl
        call    look_closer
        pop     hl
        pop     de
        pop     bc
        jp      1$

; Out: the carry is set if the boxes overlap along one axis. In: A = the place of the one at HL less that of the one at
; DE, which are the HitBox's halves for it.
overlap:
        add     a, (hl)
        inc     l
        add     a, (hl)
        ld      c, (hl)
        ex      de, hl
        sub     (hl)
        dec     a
        inc     l
        ld      b, a
        ld      a, (hl)
        ex      de, hl
        add     a, c
        dec     a
        ld      c, a
        ld      a, b
        cp      c
        ret

; In: L = one past a gathered x.
look_closer:
        ld      a, l
        sub     #<gathered_xs
        ld      b, a
        ld      a, (gathered_first)
        jr      2$
1$:     add     a, #HitMember.next + 1
        ld      l, a
        ld      a, (hl)
2$:     djnz    1$
        inc     a
        ld      l, a
        ld      c, (hl)
        inc     l
        ld      b, (hl)
        ld      e, l
        ld      a, (sifted)
        inc     a
        cp      e
        ret     z
        push    bc
        pop     iy
        ld      l, a
        ld      b, (hl)
        dec     l
        ld      c, (hl)
        ld      a, (bc)
        ex      af, af'
        inc     c
        inc     c
        ld      a, (_hits_shift_y)
        ld      d, a
        ld      a, (bc)
        add     a, d
        sub     2 (iy)
        inc     h
        ld      d, h
        inc     l
        inc     l
        inc     e
        call    overlap
        ret     nc
        .rept   3
        dec     l
        dec     e
        .endm
        ld      a, (_hits_shift_x)
        ld      b, a
        ex      af, af'
        add     a, b
        sub     0 (iy)
        call    overlap
        ret     nc
        ld      a, e
        call    number_of
        ld      e, l
        ld      l, a
        ld      a, e
        call    number_of
        jp      _hits_consider

; In: A = within a member's record.
number_of:
        rrca
        rrca
        and     #0x3F
        dec     a
        ret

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
