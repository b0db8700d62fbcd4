; KEY_M, KEY_RETURN and the repeat's timer. key_chores.h says what they do.

        .module menu_keys
        .include "headers.inc"
        .include "key_ports.inc"
        .globl  _interrupt_keys

        .area   _DATA

_keys_repeat_timer:: .ds 1

        .area   _CODE

; Out: A.
_keys_peek_menu_keys::
        di
        read_joystick JOYSTICK_1
        ei
        ld      e, #0
        jr      add_keys

; In and out: A.
_keys_add_menu_keys::
        ld      e, a
        in      a, (PSG_READ)
add_keys:
        rrca                            ; SECOND_TRIGGER to bit 2, where M and Esc are in their rows
        rrca
        rrca
        ld      d, a
        in      a, (KEYBOARD_SELECT)
        and     #0xF0
        or      #KEYBOARD_M >> 3
        ld      l, a
        out     (KEYBOARD_SELECT), a
        in      a, (KEYBOARD_READ)
        and     d
        ld      d, a
        ld      a, l
        add     a, #(KEYBOARD_ESC >> 3) - (KEYBOARD_M >> 3)
        out     (KEYBOARD_SELECT), a
        in      a, (KEYBOARD_READ)
        or      a                       ; Return is bit 7
        jp      m, 1$
        set     KEY_RETURN.bit, e
1$:     and     d
        and     #1 << 2
        ld      a, e
        ret     nz
        or      #KEY_M
        ret

; In: A, which it keeps, as it does HL.
_keys_time_repeat::
        ld      e, a
        ld      a, (_interrupt_keys)
        cpl
        and     e
        ld      a, #REPEAT_DELAY
        jr      nz, 1$
        ld      a, (_keys_repeat_timer)
        dec     a
        jp      p, 1$
        ld      a, #REPEAT_PERIOD - 1
1$:     ld      (_keys_repeat_timer), a
        ld      a, e
        ret
