; The rows of the keyboard, and joystick 2, that a game asks about. key_chores.h says what it does.

        .module key_rows
        .include "headers.inc"
        .include "layouts.inc"
        .include "key_ports.inc"
        .globl  joystick_as_keys, key_latch_note, key_latch_take

        expect  KeyRow.latch, 1
        expect  KeyRow.held, 3
        expect  KeyRow.pressed, 4

        .area   _DATA

_key_rows::     .ds     KEY_ROW_COUNT * KeyRow.sizeof
_key_rows_in_use:: .ds  1

        .area   _CODE

; In and out: A.
_key_row_peek::
        cp      #JOYSTICK_2_ROW
        jr      nz, read_row
        di
        read_joystick JOYSTICK_2
        ei
        jr      as_keys

; In and out: A. Keeps B and HL.
read_row:
        cp      #JOYSTICK_2_ROW
        jr      z, second_joystick
        ld      e, a
        in      a, (KEYBOARD_SELECT)
        and     #0xF0
        or      e
        out     (KEYBOARD_SELECT), a
        in      a, (KEYBOARD_READ)
        cpl
        ret

second_joystick:
        read_joystick JOYSTICK_2
as_keys:
        ld      c, a
        and     #0x1F
        ex      de, hl
        ld      hl, #joystick_as_keys
        add     a, l
        ld      l, a
        adc     a, h
        sub     l
        ld      h, a
        ex      de, hl
        ld      a, (de)
        bit     SECOND_TRIGGER, c
        ret     nz
        or      #KEY_M
        ret

; In: HL = a KeyRow. Out: as key_latch_note.
note:   ld      a, (hl)
        inc     hl
        call    read_row
        jp      key_latch_note

_key_rows_notice::
        ld      a, (_key_rows_in_use)
        or      a
        ret     z
        ld      b, a
        ld      hl, #_key_rows
1$:     call    note
        inc     hl
        inc     hl
        inc     hl
        djnz    1$
        ret

_key_rows_take::
        ld      a, (_key_rows_in_use)
        ld      b, a
        ld      hl, #_key_rows
1$:     call    note
        inc     hl
        ld      c, (hl)
        dec     hl
        ld      a, c
        call    key_latch_take
        inc     hl
        ld      (hl), a
        xor     c
        and     (hl)
        inc     hl
        ld      (hl), a
        inc     hl
        djnz    1$
        ret
