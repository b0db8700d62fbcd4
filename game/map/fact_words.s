; facts.h says what these do, and fact_words_twin.c is their twin.

        .module fact_words
        .include "headers.inc"
        .include "banks.inc"
        .globl  _hw_data_bank

        .area   _DATA

_facts_words::  .ds     Far.sizeof
wanted:         .ds     2

        .area   _CODE

; In: HL = the array's Word, DE = a kind. Out: DE.
_facts_of_kind::
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        or      h
        jr      z, give_hl
        add     hl, de
; In: HL. Out: DE. Keeps BC.
_facts_word::
        ld      a, h
        and     #>(BANK_SIZE / 2 - 1)
        ld      d, a
        ld      e, l
        xor     h
        .rept   4
        rrca
        .endm
        ld      hl, #_facts_words
        add     a, (hl)
        ld      hl, (_facts_words + Far.offset)
        add     hl, de
        add     hl, de
        bit     5, h            ; past the bank
        jr      z, 1$
        inc     a
1$:     switch_bank
        ld      a, h
        or      #>DATA_WINDOW
        ld      h, a
        ld      e, (hl)
        inc     l
        ld      d, (hl)
        ret

; In: HL = a list, DE = a key. Out: DE. Throughout: BC pairs are left, from the one at HL.
_facts_find::
        ld      (wanted), de
        push    hl
        call    _facts_word
        pop     hl
        inc     hl
        ld      b, d
        ld      c, e
1$:     ld      a, b
        or      c
        jr      z, 3$
        push    hl
        add     hl, bc
        bit     0, c
        jr      z, 2$
        dec     hl
2$:     push    hl              ; the middle one
        call    _facts_word
        ld      hl, (wanted)
        or      a
        sbc     hl, de
        pop     hl
        pop     de
        inc     hl
        jr      z, give_hl
        inc     hl
        dec     bc
        jr      nc, 4$
        inc     bc
        ex      de, hl
4$:     srl     b
        rr      c
        jr      1$
3$:     ld      h, a
        ld      l, a
give_hl:
        ex      de, hl
        ret
