; sprites.h says what these do, and sprite_images_twin.c is their twin.

        .module sprite_images
        .include "headers.inc"
        .include "layouts.inc"
        .include "banks.inc"
        .globl  _sprite_attributes, _sprite_uses, _sprite_contents, _sprite_set, _sprites_end, _sprites_hidden_y
        .globl  _sprites_cover, _sprites_starved, _sprites_wanted, sprites_take, sprites_release
        .globl  _scroll_line, _scroll_shift, _hw_data_bank, _masks_are_near, _masks_make, _masks_send

; The high bytes of set 0's tables as port 0x99 takes them for writing, with R#14 = 7.
COLORS          = 0x40 | (SPRITE_TABLES_ROW / 2 & 0x3F)
ATTRIBUTES      = COLORS + 2
PATTERNS        = 0x40 | (SPRITE_PATTERNS_ROW / 2 & 0x3F)
BOTH_SETS       = 3
WANTS_PATTERNS  = WANTS_LEFT | WANTS_RIGHT

; To write from high byte D and low byte E.
        .macro  aim_vram
        ld      a, e
        di
        out     (VDP_CONTROL), a
        ld      a, d
        ei
        out     (VDP_CONTROL), a
        .endm

        expect  SpriteImage.lift, 2
        expect  SheetFrame.sizeof, 8
        expect  SheetFrame.usual, 2
        expect  SpriteUpload.image, 5
        expect  SpriteUse.loaded, 3
        expect  SpriteContents.colors, 2

        .area   _DATA

uploads:        .ds     SpriteUpload.sizeof * SPRITE_COUNT
upload_end:     .ds     2
; Of the figure that is being shown.
pattern:        .ds     1
colors:         .ds     1
image:          .ds     2       ; where its Far is
count:          .ds     1
sprites_lift::  .ds     1

        .area   _CODE

; In: IY. Out: HL = its SheetFrame. Clobbers DE.
        .macro  reach_frame
        ld      a, Figure.part.frames.bank (iy)
        switch_bank
        ld      l, Figure.frame (iy)
        ld      h, #>DATA_WINDOW / SheetFrame.sizeof
        .rept   3
        add     hl, hl
        .endm
        ld      e, Figure.part.frames.offset (iy)
        ld      d, Figure.part.frames.offset + 1 (iy)
        add     hl, de
        .endm

; Shows a settled figure's new frame, if that needs nothing sent but the numbers of its patterns.
; In: IY. Out: Z if it has. Keeps BC.
sprites_turn::
        reach_frame
        ld      a, Figure.shared (iy)
        cp      #1
        ret     c
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      d, (hl)
        sub     #FIRST_SHARED_PATTERN - SpriteUse.loaded
        ld      l, a
        ld      h, #>_sprite_uses
        ld      a, (hl)
        cp      #BOTH_SETS
        ret     nz
        inc     h
        ld      l, Figure.sprite (iy)
        inc     l
        inc     l
        ld      a, (hl)         ; its colours
        cp      d
        ret     nz
        set     7, l
        sub     (hl)
        inc     l
        or      (hl)
        res     7, l
        or      (hl)
        ret     nz
        dec     l
        ld      h, #>_sprite_attributes
        ld      a, e
        ld      e, Figure.part.layers (iy)
1$:     ld      (hl), a
        dec     e
        ret     z
        add     a, #4
        .rept   4
        inc     l
        .endm
        jr      1$

; The same where it does need more. In: IY, E = X, D = Y.
sprites_refresh::
        push    de
        ld      c, #0
        reach_frame
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      (pattern), de
        ld      (image), hl
        ld      a, Figure.part.layers (iy)
        ld      (count), a
        ld      b, a
        jp      has_sprites

; In: IY, and E and D as sprites_locate gives them. Keeps IX and IY.
sprites_show::
        ld      a, (_sprites_cover + 1)
        or      a
        jp      nz, ask_cover
uncovered:
        ld      a, (_scroll_line)
        add     a, d
        sub     #16
        ld      d, a            ; D = Y, E = X, C = the shape
        ld      c, #0
        cp      #SPRITES_END
        jr      nz, 1$
        ld      c, #SHAPE_SHIFTED
1$:     ld      a, e
        ld      hl, #_scroll_shift
        sub     #15
        jp      c, cut_left
        ld      e, a
        sub     #VIEW_WIDTH - 15
        jr      c, 2$
        add     a, #SHAPE_RIGHT + 1
        or      c
        ld      c, a
2$:     ld      a, e
        add     a, (hl)
have_x: ld      e, a
        call    _masks_are_near
        push    de
        reach_frame
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      (pattern), de
        ld      b, Figure.part.layers (iy)
        bit     SHAPE_SHIFTED.bit, c
        call    nz, count_spares
        ld      (image), hl
        ld      a, b
        ld      (count), a
        ld      l, Figure.sprite (iy)
        inc     l
        jp      z, find_sprites
        inc     l
        ld      h, #>_sprite_uses
        cp      (hl)
        jp      nz, has_other_count
has_sprites:
        ld      l, Figure.sprite (iy)
        ld      a, c
        and     #SHAPE_CUT | SHAPE_MASKED | SHAPE_SHIFTED
        jr      nz, 1$
        or      Figure.shared (iy)
        jr      z, 1$
        ld      de, (pattern)
        add     a, e
        jr      2$
1$:     ld      a, l
2$:     ld      (pattern), a
        pop     de
        ld      h, #>_sprite_attributes
3$:     ld      (hl), d
        inc     l
        ld      (hl), e
        inc     l
        ld      (hl), a
        inc     l
        inc     l
        add     a, #4
        djnz    3$
        bit     SHAPE_SHIFTED.bit, c
        call    nz, shift

; What does this set lack? B collects the wants, and E is the sprite's place in sprite_contents.
        ld      a, (_sprite_set)
        ld      d, a
        rrca
        or      Figure.sprite (iy)
        ld      e, a
        ld      a, (pattern)
        sub     #FIRST_SHARED_PATTERN - SpriteUse.loaded
        jr      c, own_patterns
        ld      l, a
        inc     h
        inc     d               ; the set's bit
        ld      a, (hl)
        and     d
        jr      nz, 4$
        ld      b, #WANTS_PATTERNS
4$:     ld      a, (hl)
        or      d
        ld      (hl), a
        sub     #BOTH_SETS
        ld      d, a            ; 0 while the other set lacks nothing
        inc     h
        ld      l, e
        inc     l
check_colors:
        inc     l
        ld      a, (colors)
        ld      e, a
        cp      (hl)
        jr      z, 1$
        ld      (hl), a
        set     WANTS_COLORS.bit, b
1$:     inc     l
        ld      a, c
        and     #SHAPE_EARLY | SHAPE_SHIFTED
        cp      (hl)
        jr      z, 2$
        ld      (hl), a
        set     WANTS_COLORS.bit, b
2$:     ld      a, l
        xor     #0x80
        ld      l, a
        xor     a
        cp      c
        jr      nz, 4$
        ld      a, (hl)
        or      d
        jr      nz, 3$
        dec     l
        ld      a, (hl)
        sub     e
        jr      z, 5$
3$:     ld      a, #SETTLED_BUT_TURNED
5$:     ld      hl, #count
        or      (hl)
4$:     ld      Figure.settled (iy), a

        inc     b
        dec     b
        ret     z
        ld      hl, (upload_end)
        ld      (hl), b
        inc     hl
        ld      (hl), c
        inc     hl
        ld      a, (count)
        ld      (hl), a
        inc     hl
        ld      a, (pattern)
        ld      (hl), a
        inc     hl
        ld      a, Figure.sprite (iy)
        ld      (hl), a
        inc     hl
        ex      de, hl
        ld      hl, (image)
        .rept   3
        ldi
        .endm
        ld      (upload_end), de
        ret

own_patterns:
        ld      h, #>_sprite_contents
        ld      a, e
        xor     #0x80
        ld      l, a
        ld      a, Figure.frame (iy)
        ld      d, a
        sub     (hl)
        inc     l
        or      (hl)
        ld      l, e
        ld      e, d
        ld      d, a
        ld      a, (hl)
        ld      (hl), e
        inc     l
        cp      e
        ld      a, (hl)
        ld      (hl), c
        jr      nz, 1$
        xor     c
        jr      z, 3$
        ld      e, a
        and     #SHAPE_MASKED | SHAPE_SHIFTED
        jr      nz, 1$
        ld      a, e
        xor     c
        push    hl
        call    sprites_cut_masks
        push    hl
        ld      a, c
        call    sprites_cut_masks
        ld      a, h
        ld      e, l
        pop     hl
        cp      h
        jr      z, 2$
        inc     b
2$:     ld      a, e
        cp      l
        pop     hl
        jr      z, 3$
        inc     b
        inc     b
        jr      3$
1$:     ld      b, #WANTS_PATTERNS
3$:     bit     SHAPE_MASKED.bit, c
        call    nz, _masks_make
        jp      check_colors

cut_left:
        ld      e, a
        neg
        or      c
        ld      c, a
        ld      a, e
        add     a, (hl)
        jp      c, have_x
        set     SHAPE_EARLY.bit, c
        add     a, #32
        jp      have_x

; In: A = a shape. Out: H and L = what its cut leaves of the left half and of the right.
sprites_cut_masks::
        and     #SHAPE_CUT
        add     a, a
        add     a, #<masks
        ld      l, a
        adc     a, #>masks
        sub     l
        ld      h, a
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret
masks:  .dw     0xFFFF, 0x7FFF, 0x3FFF, 0x1FFF, 0x0FFF, 0x07FF, 0x03FF, 0x01FF
        .dw     0x00FF, 0x007F, 0x003F, 0x001F, 0x000F, 0x0007, 0x0003, 0x0001
        .dw     0xFFFF, 0xFFFE, 0xFFFC, 0xFFF8, 0xFFF0, 0xFFE0, 0xFFC0, 0xFF80
        .dw     0xFF00, 0xFE00, 0xFC00, 0xF800, 0xF000, 0xE000, 0xC000, 0x8000

; In: HL = a Far. Out: HL = what it points at.
        .macro  reach
        ld      a, (hl)
        inc     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        switch_bank
        ld      hl, #DATA_WINDOW
        add     hl, de
        .endm

; In: HL = the usual image's Far. Out: HL = the shifted one's, B = its sprites; and sprites_lift.
count_spares:
        .rept   3
        inc     hl
        .endm
        push    hl
        reach
        ld      a, (hl)
        inc     hl
        add     a, (hl)
        ld      b, a
        inc     hl
        ld      a, (hl)
        ld      (sprites_lift), a
        ld      a, Figure.frame (iy)
        ld      (colors), a
        ld      a, Figure.part.frames.bank (iy)
        switch_bank
        pop     hl
        ret

; Moves the sprites that have just been written off SPRITES_END. Keeps BC and H.
shift:  ld      l, Figure.sprite (iy)
        ld      e, Figure.part.layers (iy)
        ld      a, (count)
        ld      b, a
        ld      a, (sprites_lift)
        add     a, d
1$:     ld      (hl), a
        .rept   4
        inc     l
        .endm
        dec     e
        jr      nz, 2$
        ld      a, #SPRITE_SPARE_Y
2$:     djnz    1$
        ret

has_other_count:
        jr      nc, 1$
        ld      a, Figure.traits (iy)
        and     #FIGURE_IS_KEPT
        jr      z, 1$
        push    bc
        call    hide_kept
        pop     bc
        jp      has_sprites
1$:     push    bc
        call    sprites_release
        pop     bc
find_sprites:
        push    bc
        ld      a, b
        call    sprites_take
        pop     bc
        jr      z, 1$
        ld      Figure.waited (iy), #0
        jp      has_sprites
1$:     pop     de
        inc     Figure.waited (iy)
        ld      hl, (_sprites_starved)
        ld      a, h
        or      a
        jr      z, 2$
        ld      de, #Figure.waited
        add     hl, de
        ld      a, (hl)
        cp      Figure.waited (iy)
        ret     nc
2$:     ld      (_sprites_starved), iy
        ld      a, b
        ld      (_sprites_wanted), a
        ret

ask_cover:
        push    iy
        push    de
        ld      a, e
        ld      l, d
        ld      iy, (_sprites_cover)
        call    1$
        pop     de
        pop     iy
        or      a
        jp      z, uncovered
        jr      sprites_hide
1$:     jp      (iy)

; In: IY. Keeps IX and IY.
sprites_hide::
        ld      a, Figure.sprite (iy)
        inc     a
        ret     z
        ld      a, Figure.traits (iy)
        and     #FIGURE_IS_KEPT
        jp      z, sprites_release
        ld      Figure.settled (iy), #0
hide_kept:
        ld      l, Figure.sprite (iy)
        ld      h, #>_sprite_uses
        inc     l
        inc     l
        ld      b, (hl)
        dec     h
        ld      a, (_sprites_hidden_y)
1$:     dec     l
        dec     l
        ld      (hl), a
        .rept   6
        inc     l
        .endm
        djnz    1$
        ret

_sprites_send::
        ld      a, #7
        di
        out     (VDP_CONTROL), a
        ld      a, #0x80 + 14
        out     (VDP_CONTROL), a
        xor     a
        out     (VDP_CONTROL), a
        ld      a, (_sprite_set)
        add     a, a
        add     a, a
        add     a, #ATTRIBUTES
        ei
        out     (VDP_CONTROL), a
        ld      a, (_sprites_end)
        ld      b, a
        ld      c, #VDP_DATA
        ld      hl, #_sprite_attributes
        bit     2, b
        jr      z, 1$
        .rept   4
        outi
        .endm
1$:     bit     3, b
        call    nz, send_half_block
        inc     b
        dec     b
        call    nz, send_bytes
        ld      a, #SPRITES_END
        out     (VDP_DATA), a

        ld      hl, #uploads
2$:     ld      de, (upload_end)
        ld      a, l
        cp      e
        jr      nz, 3$
        ld      a, h
        cp      d
        jr      z, _sprites_forget_images
3$:     push    hl
        pop     iy
        ld      de, #SpriteUpload.sizeof
        add     hl, de
        push    hl
        call    send_image
        pop     hl
        jr      2$
_sprites_forget_images::
        ld      hl, #uploads
        ld      (upload_end), hl
        ret

; In: IY = an upload.
send_image:
        ld      a, SpriteUpload.image.bank (iy)
        switch_bank
        ld      l, SpriteUpload.image.offset (iy)
        ld      h, SpriteUpload.image.offset + 1 (iy)
        ld      de, #DATA_WINDOW + SpriteImage.sizeof
        add     hl, de
        ld      a, SpriteUpload.count (iy)
        .rept   4
        add     a, a
        .endm
        ld      b, a            ; the bytes of colours, and half of those of patterns
        ld      a, SpriteUpload.wants (iy)
        and     #WANTS_PATTERNS
        jr      z, 2$
        push    bc
        push    hl
        ld      a, (_sprite_set)
        ld      h, a
        ld      l, SpriteUpload.pattern (iy)
        .rept   3
        add     hl, hl
        .endm
        ld      de, #PATTERNS * 256
        add     hl, de
        ex      de, hl
        pop     hl
        push    hl
        call    send_patterns
        ld      a, #7                   ; the last pattern is the end of VRAM, past which R#14 moves on
        di
        out     (VDP_CONTROL), a
        ld      a, #0x80 + 14
        ei
        out     (VDP_CONTROL), a
        pop     hl
        pop     bc
        bit     WANTS_COLORS.bit, SpriteUpload.wants (iy)
        ret     z
2$:     ld      e, b
        ld      d, #0
        add     hl, de
        add     hl, de
        bit     SHAPE_EARLY.bit, SpriteUpload.shape (iy)
        jr      z, 3$
        add     hl, de
3$:     ex      de, hl
        ld      a, (_sprite_set)
        add     a, #COLORS / 4
        ld      h, a
        ld      l, SpriteUpload.sprite (iy)
        add     hl, hl
        add     hl, hl
        ex      de, hl
        aim_vram
        ld      c, #VDP_DATA
; In: B = a multiple of 16.
send_bytes:
        .rept   16
        outi                    ; 18
        .endm
        jp      nz, send_bytes  ; 11
        ret                     ; 11

send_half_block:
        .rept   8
        outi
        .endm
        ret

; In: HL = the patterns, DE = their place in VRAM, B = 16 for each.
send_patterns:
        ld      a, SpriteUpload.shape (iy)
        ld      c, a
        and     #SHAPE_CUT | SHAPE_MASKED
        jr      z, 3$
        cp      #SHAPE_MASKED
        jr      c, 1$
3$:     aim_vram
        bit     SHAPE_MASKED.bit, c
        jp      nz, _masks_send
        ld      c, #VDP_DATA
        ld      e, b
        call    send_bytes
        ld      b, e
        jr      send_bytes
1$:     push    hl
        call    sprites_cut_masks
        ld      c, h
        ld      a, l
        pop     hl
        ex      af, af'
        ld      b, SpriteUpload.count (iy)
2$:     bit     WANTS_LEFT.bit, SpriteUpload.wants (iy)
        call    send_half
        bit     WANTS_RIGHT.bit, SpriteUpload.wants (iy)
        call    send_half
        djnz    2$
        ret

; Sends 16 bytes, masked by C, unless Z. Moves HL and DE past them, and swaps C with the alternate A.
send_half:
        jr      z, 2$
        aim_vram
        ld      a, c
        inc     a
        jr      z, 3$
        .rept   16
        ld      a, (hl)         ;  8
        and     c               ;  5
        inc     hl              ;  7
        out     (VDP_DATA), a   ; 12
        .endm
1$:     ld      a, e
        add     a, #16
        ld      e, a
        jr      nc, 4$
        inc     d
4$:     ld      a, c
        ex      af, af'
        ld      c, a
        ret
2$:     ld      a, l
        add     a, #16
        ld      l, a
        jr      nc, 1$
        inc     h
        jr      1$
3$:     push    bc
        ld      bc, #16 * 256 + VDP_DATA
        call    send_bytes
        pop     bc
        jr      1$
