; hits_test, and hits_sift of hits.h. hit_loops_twin.c is their twin.

        .module hit_loops
        .include "headers.inc"
        .include "layouts.inc"
        .include "halves.inc"
        .include "hits.inc"
        .globl  _hit_rules, _hits_report, _hits_sift_round_seam, _map_is_seamed, _map_wraps, _map_width, _map_height

FIRST_SHOT      = 4 * (WORLD_MOST_ACTORS + 1)
TO_HIGH_BYTE    = Shot.x ^ Shot.x_high          ; of a shot's place

        expect  HitMember.sizeof, 4
        expect  HitMember.next, 2
        expect  HitGroup.sizeof, 8
        expect  HitGroup.left, 1
        expect  HitBox.width, 1
        expect  HitBox.top, 2
        expect  Shot.y, Shot.x+2
        expect  Shot.y^Shot.y_high, TO_HIGH_BYTE

; Of a rule's second group there is kept how far each member is left of the one before, and a page further on its y.
        .area   _PAGES

_hit_members::  .ds     4 * (HIT_MEMBERS + 1)
gaps:           .ds     HIT_MEMBERS + 1
                .ds     256 - (. - _hit_members)
_hit_boxes::    .ds     256
_hit_groups::   .ds     HitGroup.sizeof * HIT_GROUPS
_hit_pairs::    .ds     2 * MOST_HITS

        .area   _DATA

_hit_pairs_end:: .ds    1
_hits_shift_x:: .ds     1
_hits_shift_y:: .ds     1
gathered:       .ds     1       ; the first link of that group
first_x:        .ds     1       ; negated
tries:          .ds     2
is_one_group:   .ds     1       ; 0 if so
; Two may touch if the one's place, less the other's and plus the first byte, is below the second.
across:         .ds     2
along:          .ds     2

        .area   _CODE

; In: HL and DE = one before the sides, that way, of the first group and the second. Moves them on.
        .macro  find_window window
        inc     l
        inc     e
        ld      b, (hl)
        inc     l
        ld      a, (de)
        inc     e
        cpl
        add     a, (hl)
        ld      c, a
        ld      a, (de)
        sub     b
        add     a, c
        ld      b, a
        ld      (window), bc
        .endm

_hits_test::
        xor     a
        ld      (_hit_pairs_end), a
        ld      (gathered), a
        ld      hl, #_hit_rules
rule:   ld      a, (hl)
        or      a
        jr      z, done
        inc     hl
        ld      c, a
        ld      a, (hl)
        inc     hl
        push    hl
        ld      b, a
        group_to_hl
        ld      a, (hl)
        inc     a
        jr      z, 2$
        ex      de, hl
        ld      a, c
        group_to_hl
        ld      a, (hl)
        inc     a
        jr      z, 2$
        ld      a, b
        sub     c
        ld      (is_one_group), a
        ld      b, (hl)
        ld      a, (de)
        ld      c, a
        push    bc
        find_window across
        find_window along
        pop     bc
        push    bc
        ld      a, (gathered)
        cp      c
        call    nz, gather
        pop     bc
        ld      hl, #2$
        push    hl
        ld      a, (_map_is_seamed)
        or      a
        ld      a, b
        jr      z, _hits_sift
        jp      _hits_sift_round_seam
2$:     pop     hl
        jr      rule
done:   ld      a, (_hit_pairs_end)
        or      a
        ret     z
        jp      _hits_report

; In: A. On a map with no seam it goes on through the group.
_hits_sift::
        push    ix
        ld      c, a
        ld      de, (_hits_shift_x)
        ld      hl, (along)
        ld      a, l
        add     a, d
        ld      l, a
        push    hl
        pop     ix
        ld      hl, (across)
        ld      b, h
        ld      a, (first_x)
        add     a, l
        add     a, e
        ld      hl, #gaps
        ld      (hl), a
        ld      iy, (tries)
        ld      l, c
        inc     l
        jp      sift

; In: C = a link.
gather: ld      a, c
        ld      (gathered), a
        ld      l, a
        ld      h, #>_hit_members
        ld      bc, #gaps
        ld      iy, #0
        inc     l
1$:     ld      e, (hl)         ;  8
        inc     l               ;  5
        ld      d, (hl)         ;  8
        inc     l               ;  5
        ld      a, (de)         ;  8
        cpl                     ;  5
        sub_iyl                 ; 10
        ld      (bc), a         ;  8
        add_iyl                 ; 10
        ld_iyl                  ; 10
        inc     c               ;  5
        inc     e               ;  5
        inc     e               ;  5
        ld      a, (de)         ;  8
        inc     b               ;  5
        ld      (bc), a         ;  8
        dec     b               ;  5
        ld      l, (hl)         ;  8
        inc     l               ;  5
        jp      nz, 1$          ; 11
        ld      a, (gaps)
        inc     a
        ld      (first_x), a
        ld      a, #<gaps       ; a try has six bytes
        sub     c
        ld      b, a
        add     a, a
        add     a, b
        add     a, a
        ld      e, a
        ld      d, #0xFF
        ld      hl, #tried
        add     hl, de
        ld      (tries), hl
        ret

; B is the window's width. IY enters the tries so that there is one for each gap.
        .rept   HIT_MEMBERS
        add     a, (hl)         ;  8
        inc     l               ;  5
        cp      b               ;  5
        call    c, try_along    ; 11
        .endm
tried:  ld      a, (_map_is_seamed) ; 14
        or      a               ;  5
        jr      nz, sifted      ;  8
        ld      l, c            ;  5
        ld      l, (hl)         ;  8
        inc     l               ;  5
        jr      z, sifted       ;  8
sift:   ld      e, (hl)         ;  8
        inc     l               ;  5
        ld      d, (hl)         ;  8
        inc     l               ;  5
        ld      c, l            ;  5
        ld      a, (de)         ;  8
        inc     e               ;  5
        inc     e               ;  5
        ld      l, #<gaps       ;  8
        jp      (iy)            ; 10
sifted: pop     ix
        ret

; In: DE = the member's y, C = its next; HL = one past a gap. Keeps all.
try_along:
        ex      af, af'
        inc     h
        ld      a, (de)
        sub     (hl)
        dec     h
        add_ixl
        cp_ixh
        jr      c, 1$
        ex      af, af'
        ret
1$:     push    bc
        push    de
        push    hl
        call    look_closer
        pop     hl
        pop     de
        pop     bc
        ex      af, af'
        ret

look_closer:
        ld      a, l
        sub     #<gaps
        ld      b, a
        ld      a, (gathered)
        jr      2$
1$:     add     a, #HitMember.next + 1
        ld      l, a
        ld      a, (hl)
2$:     djnz    1$
        inc     a
        ld      b, a
        dec     c
        dec     c
        ld      a, (is_one_group)
        or      a
        jr      nz, 3$
        ld      a, c
        cp      b
        ret     nc
3$:     push    bc
        xor     a
        ld      hl, (_map_width)
        call    overlaps
        pop     bc
        ret     nc
        push    bc
        ld      a, #2
        ld      hl, (_map_height)
        call    overlaps
        pop     bc
        ret     nc
        ld      hl, #_hit_pairs_end
        ld      a, (hl)
        cp      #2 * MOST_HITS
        ret     z
        inc     (hl)
        inc     (hl)
        add     a, #<_hit_pairs
        ld      l, a
        ld      h, #>_hit_pairs
        ld      a, c
        call    4$
        ld      a, b
4$:     rrca
        rrca
        dec     a
        ld      (hl), a
        inc     l
        ret

; In: C and B = two members; A = 0 for across and 2 for along, HL = the map's size that way. Out: the carry.
overlaps:
        push    hl
        push    bc
        ld      b, a
        call    find_side
        ex      (sp), hl
        ld      c, h
        push    af
        call    find_side
        ex      de, hl
        pop     bc
        dec     b
        add     a, b            ; the places in which they overlap
        ld      c, b
        ld      b, #0
        pop     hl
        add     hl, bc
        or      a
        sbc     hl, de
        pop     de
        ld      c, a
        ld      a, (_map_wraps)
        or      a
        jr      z, 3$
        bit     7, h
        jr      z, 2$
1$:     add     hl, de
        jr      nc, 1$
        or      a
2$:     sbc     hl, de
        jr      nc, 2$
        add     hl, de
3$:     ld      a, h
        or      a
        ret     nz
        ld      a, l
        cp      c
        ret

; In: C = a member, B = the way. Out: HL = where its box begins, and A = its length. Keeps B.
find_side:
        ld      l, c
        ld      h, #>_hit_members
        ld      a, (hl)
        add     a, b
        ld      e, a
        inc     l
        ld      d, (hl)
        ld      a, c
        cp      #FIRST_SHOT
        ld      a, #TO_HIGH_BYTE
        jr      nc, 1$
        ld      a, #1
1$:     xor     e
        ex      de, hl
        ld      e, (hl)
        ld      l, a
        ld      d, (hl)
        ld      a, c
        add     a, b
        ld      l, a
        ld      h, #>_hit_boxes
        ld      a, (hl)
        inc     l
        ld      c, (hl)
        ld      l, a
        rla
        sbc     a, a
        ld      h, a
        add     hl, de
        ld      a, c
        ret
