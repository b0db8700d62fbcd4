; sprites.h says what these do, and sprite_pool_twin.c is their twin.

        .module sprite_pool
        .include "headers.inc"
        .include "layouts.inc"

        expect  SpriteAttributes.sizeof, 4
        expect  SpriteUse.sizeof, 4
        expect  SpriteUse.count, 2
        expect  SpriteOwner.sizeof, 4
        expect  SpriteContents.sizeof, 4

; Figure.sprite is the low byte of a sprite's address in each of these three pages.
        .area   _PAGES

_sprite_attributes::    .ds     SPRITE_COUNT * 4
; The order has the address of sprites_above at both ends. That is a Y above any sprite's, and so ends each search.
sprites_above::         .ds     1
order_front:            .ds     1
_sprite_order::         .ds     SPRITE_COUNT + 1
sprites_left_in::       .ds     SPRITE_COUNT
_actor_list::           .ds     2 * WORLD_MOST_ACTORS + 2       ; here because it too is walked by its low byte
                        .ds     256 - (. - _sprite_attributes)
_sprite_uses::          .ds     SPRITE_COUNT * 4
_sprite_owners::        .ds     SPRITE_COUNT * 4
_sprite_contents::      .ds     2 * SPRITE_COUNT * 4

        .area   _DATA

_sprites_taken::        .ds     1
_sprites_end::          .ds     1
_sprites_hidden_y::     .ds     1
_sprites_urgency::      .ds     1
_sprites_starved::      .ds     2
_sprites_wanted::       .ds     1
first_free:             .ds     1       ; none before it is

        .area   _CODE

_sprites_free_all::
        ld      a, #<sprites_above
        ld      (order_front), a
        ld      (_sprite_order), a
        xor     a
        ld      (_sprites_taken), a
        ld      (_sprites_end), a
        ld      (_sprites_urgency), a
        ld      (first_free), a
        ld      hl, #_sprite_uses
        ld      b, #SPRITE_COUNT * 4
1$:     ld      (hl), a
        inc     l
        djnz    1$
        ret

; In: A = the count, DE = the figure. Out: A.
_sprites_take::
        push    de
        pop     iy
; The same for IY. Out: Z too if it fails.
sprites_take::
        ld      c, a
        ld      a, (_sprites_taken)
        add     a, c
        cp      #SPRITE_COUNT + 1
        jp      nc, no_run
        ld      a, (first_free)
        add     a, #SpriteUse.count
        ld      l, a
        ld      h, #>_sprite_uses
        ld      de, #SpriteUse.sizeof
1$:     ld      b, c
2$:     bit     7, l
        jr      nz, no_run
        ld      a, (hl)
        add     hl, de
        or      a
        jr      nz, 1$
        djnz    2$
        dec     l
        dec     l
        ld      a, (_sprites_end)
        cp      l
        ld      a, l
        jr      nc, 3$
        ld      (_sprites_end), a
3$:     .rept   4
        sub     c
        .endm
        ld      Figure.sprite (iy), a
        ld      e, a
        ld      a, (first_free)
        cp      e
        jr      nz, 4$
        ld      a, l
        ld      (first_free), a
4$:     ld      l, e
        ld      a, Figure.traits (iy)
        and     #FIGURE_IS_KEPT
        ld      a, (_sprites_urgency)
        jr      z, 5$
        ld      a, Figure.traits (iy)
        rla
        ld      a, #URGENCY_OF_FAVORED
        adc     a, b
5$:     ld      b, c
6$:     ld      (hl), a
        inc     l
        ld      (hl), e
        inc     l
        ld      (hl), c
        inc     l
        inc     l
        djnz    6$

        ld      l, e
        set     7, l
        push    iy
        pop     de
        ld      (hl), e         ; its owner
        inc     l
        ld      (hl), d
        inc     h
        ld      a, #CONTENTS_UNKNOWN
        dec     l
        ld      (hl), a
        res     7, l
        ld      e, l
        ld      (hl), a
        inc     l
        inc     l
        ld      (hl), a
        set     7, l
        ld      (hl), a

        ld      hl, #_sprites_taken
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        sub     c
        add     a, #<_sprite_order
        ld      l, a
        ld      h, #>_sprite_order
        ld      a, e
7$:     ld      (hl), a
        inc     l
        add     a, #4
        dec     c
        jr      nz, 7$
        ld      (hl), #<sprites_above
        ld      a, #1
        or      a
        ret
no_run: xor     a
        ret

; In: HL.
_sprites_release::
        push    hl
        pop     iy
; The same for IY.
sprites_release::
        ld      a, Figure.sprite (iy)
        cp      #NO_SPRITE
        ret     z
        ld      Figure.sprite (iy), #NO_SPRITE
        ld      Figure.settled (iy), #0
        ld      hl, #first_free
        cp      (hl)
        jr      nc, 1$
        ld      (hl), a
1$:     add     a, #SpriteUse.count
        ld      l, a
        ld      h, #>_sprite_uses
        ld      b, (hl)
2$:     ld      (hl), #0
        push    hl
        push    bc
        dec     h
        dec     l
        dec     l
        ld      a, (_sprites_hidden_y)
        ld      (hl), a
        ld      a, l
        ld      hl, #_sprites_taken
        ld      c, (hl)
        dec     (hl)
        ld      b, #0
        inc     c
        ld      hl, #_sprite_order
        cpir
        ld      d, h
        ld      e, l
        dec     e
        ldir
        pop     bc
        pop     hl
        .rept   4
        inc     l
        .endm
        djnz    2$

        ld      a, (_sprites_end)
3$:     ld      (_sprites_end), a
        sub     #4
        ret     c
        ld      l, a
        inc     l
        inc     l
        inc     (hl)
        dec     (hl)
        jr      z, 3$
        ret
