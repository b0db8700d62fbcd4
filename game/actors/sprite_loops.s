; sprites.h says what these do, and sprite_loops_twin.c is their twin.

        .module sprite_loops
        .include "headers.inc"
        .include "layouts.inc"
        .include "halves.inc"
        .globl  _figure_list, _map_width, _map_height, _map_wraps, _map_is_seamed
        .globl  _scroll_x, _scroll_y, _scroll_shift, _scroll_line, _scroll_sprites, _scroll_hurries, _scroll_must_redraw
        .globl  _sprite_contents, _sprite_attributes, _sprites_end, _sprites_taken, _sprites_hidden_y, _sprites_starved
        .globl  _scroll_bar_waits, _scroll_mind_bar
        .globl  sprites_show, sprites_hide, sprites_turn, sprites_refresh
        .globl  _sprites_thin_out, _turns_pass, _turns_may_be_hopeless
        .globl  _turns_leave_out_hopeless, _followers_trail, _parts_follow, _shots_draw, _masks_watch

PAST_RIGHT      = VIEW_WIDTH + 15
PAST_BOTTOM     = VIEW_HEIGHT + 15

        expect  Figure.y, 2
        expect  Figure.settled, 4
        expect  Figure.sprite, 5
        expect  Figure.sizeof, 16
        expect  ScrollSprites.patterns, ScrollSprites.attributes+1
        expect  ScrollSprites.bottom, ScrollSprites.top+1

        .area   _DATA

_sprite_set::           .ds     1
_sprites_cover::        .ds     2
_sprites_view_x::       .ds     1
_sprites_view_y::       .ds     1
_sprites_are_unsettled:: .ds    1
_shots_are_unsettled::  .ds     1
sprites_look_closer::   .ds     1       ; in this tick, no figure counts as settled
_sprites_least_x::      .ds     2
_sprites_least_y::      .ds     2
_sprites_map_repeats::  .ds     1
; For the low bytes of a place. Less the first two they count from the view's corner, and plus the others they are then
; a sprite's Y and X.
sprites_to_view::       .ds     2
sprites_to_chip::       .ds     2
from_left_edge:         .ds     2       ; plus an x, it is under 256 for a figure in view

        .area   _CODE

_sprites_change_sets::
        ld      hl, #_sprite_set
        ld      a, (hl)
        xor     #1
        ld      (hl), a
        ld      hl, #SPRITE_PATTERNS_ROW / 16 * 256 + (SPRITE_TABLES_ROW & 0xFF | 7)
        jr      z, 1$
        ld      hl, #(SPRITE_PATTERNS_ROW / 16 + 1) * 256 + (SPRITE_TABLES_ROW & 0xFF | 15)
1$:     ld      (_scroll_sprites + ScrollSprites.attributes), hl
        ret

_sprites_plan::
        call    _sprites_change_sets
_sprites_draw::
        call    _followers_trail
        call    _parts_follow
        call    _masks_watch
        ld      a, (_scroll_line)
        ld      e, a
        add     a, #231
        and     #0xF0
        inc     a               ; never SPRITES_END
        ld      hl, #_sprites_hidden_y
        cp      (hl)
        call    nz, move_hidden
        ld      a, e
        sub     #16
        ld      l, a
        ld      a, (_scroll_shift)
        ld      h, a
        ld      (sprites_to_chip), hl
        ld      a, (_scroll_y)
        sub     #15
        ld      l, a
        ld      a, (_scroll_x)
        ld      h, a
        ld      (sprites_to_view), hl
        ld      hl, #15
        ld      de, (_scroll_x)
        or      a
        sbc     hl, de
        ld      (from_left_edge), hl

        ld      a, (_sprites_starved + 1)
        or      a
        call    nz, _turns_pass
        ld      a, (_sprites_cover + 1)
        ld      hl, #_map_is_seamed
        or      (hl)
        ld      hl, #_scroll_must_redraw
        or      (hl)
        ld      hl, #_sprites_are_unsettled
        or      (hl)
        ld      (hl), #0
        ld      (sprites_look_closer), a
        push    ix
        ld      hl, #_figure_list
        call    draw_all
        call    _shots_draw
        pop     ix

        ld      a, (_sprites_taken)
        cp      #SPRITES_A_LINE + 1
        jr      c, 2$
        ld      a, (_turns_may_be_hopeless)
        or      a
        call    nz, _turns_leave_out_hopeless
        call    _sprites_thin_out
2$:     ld      a, (_scroll_hurries)
        or      a
        ret     z

; Sets the top and the bottom of scroll_sprites. E is the least bottom line, and D the greatest.
        ld      de, #0x00FF
        ld      a, (_sprites_end)
        rrca
        rrca
        or      a
        jr      z, 6$
        ld      b, a
        ld      a, (sprites_to_chip)
        ld      c, a
        ld      hl, #_sprite_attributes
3$:     ld      a, (hl)
        sub     c
        cp      #PAST_BOTTOM
        jr      nc, 5$
        cp      d
        jr      c, 4$
        ld      d, a
4$:     cp      e
        jr      nc, 5$
        ld      e, a
5$:     .rept   4
        inc     l
        .endm
        djnz    3$
6$:     ld      a, e
        sub     #15
        jr      nc, 7$
        xor     a
7$:     ld      e, a
        ld      (_scroll_sprites + ScrollSprites.top), de
        ret

; In: A, HL = sprites_hidden_y. Those that are drawn get their Y afterwards.
move_hidden:
        ld      (hl), a
        ld      c, a
        ld      hl, #_sprite_attributes
        ld      a, (_sprites_end)
1$:     cp      l
        ret     z
        ld      (hl), c
        .rept   4
        inc     l
        .endm
        jr      1$

; In: HL = the list; NZ to look closer.
draw_all:
        jr      z, draw_settled
1$:     ld      e, (hl)
        inc     hl
        ld      a, (hl)
        or      a
        ret     z
        ld      d, a
        inc     hl
        push    hl
        call    draw
        pop     hl
        jr      1$

; A settled figure was in view in the last tick, so the low bytes of its place tell whether it still is.
draw_settled:
        ld      ix, (sprites_to_chip)
        ex      de, hl
again:  ld      iy, (sprites_to_view)
next:   ld      a, (de)                 ;  8
        ld      l, a                    ;  5
        inc     de                      ;  7
        ld      a, (de)                 ;  8
        or      a                       ;  5
        ret     z                       ;  6
        ld      h, a                    ;  5
        inc     de                      ;  7
        ld      a, (hl)                 ;  8
        sub_iyh                         ; 10
        cp      #VIEW_WIDTH - 15        ;  8
        jr      nc, unsettled           ;  8
        add_ixh                         ; 10
        ld      c, a                    ;  5
        inc     l                       ;  5
        inc     l                       ;  5
        ld      a, (hl)                 ;  8
        sub_iyl                         ; 10
        cp      #PAST_BOTTOM            ;  8
        jr      nc, out_of_view         ;  8
        add_ixl                         ; 10
        cp      #SPRITES_END            ;  8
        jr      z, unsettled            ;  8
        ld      b, a                    ;  5
        inc     l                       ;  5
        inc     l                       ;  5
        ld      a, (hl)                 ;  8
        dec     a                       ;  5
        jp      m, turned               ; 11
place:  inc     hl                      ;  7
        ld      l, (hl)                 ;  8
        ld      h, #>_sprite_attributes ;  8
        ld      (hl), b                 ;  8
        inc     hl                      ;  7
        ld      (hl), c                 ;  8
        jr      z, next                 ; 13/8
1$:     inc     l                       ;  5
        inc     l                       ;  5
        inc     l                       ;  5
        ld      (hl), b                 ;  8
        inc     l                       ;  5
        ld      (hl), c                 ;  8
        dec     a                       ;  5
        jp      z, next                 ; 11
        jr      1$
out_of_view:
        ld      a, l
        add     a, #Figure.sprite - Figure.y
        ld      l, a
        ld      a, (hl)
        inc     a
        jr      z, next
        jr      unsettled
turned: inc     a
        jr      z, unsettled
        and     #0xFF - SETTLED_BUT_TURNED
        ld      (hl), a
        push    hl
        inc     l
        ld      l, (hl)
        inc     l
        ld      h, #>_sprite_contents
        bit     SHAPE_MASKED.bit, (hl)  ; its new frame needs the mask too
        pop     hl
        jr      nz, unsettled
        push    de
        push    hl
        ld      iy, #-Figure.settled
        ex      de, hl
        add     iy, de
        call    sprites_turn
        pop     hl
        jr      nz, 1$
        pop     de
        ld      iy, (sprites_to_view)
        ld      a, (hl)
        dec     a
        jr      place
1$:     ld      d, b
        ld      e, c
        ld      a, (_scroll_bar_waits)
        or      a
        call    nz, mind_bar
        call    sprites_refresh
        pop     de
        jp      again
; On a wide map the low bytes take most of those that are far to one side for in view.
unsettled:
        push    de
        ld      a, l
        and     #-Figure.sizeof
        ld      e, a
        ld      d, h
        add     a, #Figure.sprite
        ld      l, a
        ld      a, (hl)
        inc     a
        ld      hl, #_map_wraps
        or      (hl)
        jr      nz, 1$
        ld      hl, (from_left_edge)
        ld      a, (de)
        add     a, l
        inc     e
        ld      a, (de)
        dec     de
        adc     a, h
        jr      z, 1$
        pop     de
        jp      next
1$:     call    draw
        pop     de
        jp      again

; Keeps DE, IX and IY.
mind_bar:
        push    de
        push    iy
        call    _scroll_mind_bar
        pop     iy
        pop     de
        ret

; In: DE = a figure.
draw:   ld      iy, #0
        add     iy, de
        call    sprites_locate
        jp      c, sprites_show
        jp      sprites_hide

; Out: A = the figure's place in the view, plus 15. Returns with the carry clear unless that is below `limit`.
        .macro  locate_along place, corner, least, size, limit, ?found
        ld      l, place (iy)                   ; 21
        ld      h, place + 1 (iy)               ; 21
        ld      bc, #15                         ; 11
        add     hl, bc                          ; 12
        ld      bc, (corner)                    ; 22
        or      a                               ;  5
        sbc     hl, bc                          ; 17
        ld      a, (_sprites_map_repeats)       ; 14
        or      h                               ;  5
        jr      z, found                        ; 13/8
        ld      a, (_map_wraps)
        or      a
        ret     z
        push    de
        ld      de, (least)
        ld      bc, (size)
        bit     FIGURE_FIXED.bit, Figure.traits (iy)
        call    z, nearest_copy
        pop     de
        ld      a, h
        or      a
        ret     nz
found:  ld      a, l
        cp      #limit
        ret     nc
        .endm

; In: IY. Out: the carry is set if it is in view; then E and D are as sprites_view_x and sprites_view_y.
sprites_locate::
        ld      a, (_scroll_bar_waits)
        or      a
        call    nz, mind_bar
        locate_along Figure.x, _scroll_x, _sprites_least_x, _map_width, PAST_RIGHT
        ld      e, a
        locate_along Figure.y, _scroll_y, _sprites_least_y, _map_height, PAST_BOTTOM
        ld      d, a
        ld      a, Figure.traits (iy)
        and     #FIGURE_HIDDEN | FIGURE_TUCKED
        ret     nz
        scf
        ret

; In: HL. Out: A.
_sprites_locate::
        push    hl
        pop     iy
        call    sprites_locate
        ld      (_sprites_view_x), de
        sbc     a, a
        neg
        ret

; In: HL = a place in the view, DE = the least, BC = the map's size. Out: HL = its copy from DE on.
nearest_copy:
        or      a
        sbc     hl, de
1$:     bit     7, h
        jr      z, 2$
        add     hl, bc
        jr      1$
2$:     or      a
3$:     sbc     hl, bc
        jr      nc, 3$
        add     hl, bc
        add     hl, de
        ret
