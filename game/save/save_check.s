; save_check.h says what this does, and save_check_twin.c is its twin.
        .module save_check
        .include "banked_stub.inc"

        .area   _DATA
_save_check:: .ds 2

; In: A = count, DE = bytes. With x the high byte ^ the new one, and then x ^ x >> 4, eight steps of the division come to
; check << 8 ^ x << 12 ^ x << 5 ^ x.
        banked_stub _save_check_add, _save_check_add__body_save_check, _BANKED_save_check
        or      a
        ret     z
        ld      b, a
        ld      hl, (_save_check)
1$:     ld      a, (de)
        inc     de
        xor     h
        ld      c, a
        rrca
        rrca
        rrca
        rrca
        and     #0x0F
        xor     c
        ld      c, a                    ; x
        rrca
        rrca
        rrca
        ld      h, a                    ; x >> 3 in bits 4-0, and x << 5 in bits 7-5
        and     #0x1F
        xor     l
        ld      l, a
        ld      a, h
        rrca
        and     #0xF0                   ; x << 4
        xor     l
        ld      l, a                    ; the new high byte
        ld      a, h
        and     #0xE0
        xor     c
        ld      h, l
        ld      l, a
        djnz    1$
        ld      (_save_check), hl
        ret
