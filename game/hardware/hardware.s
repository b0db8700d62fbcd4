; Keys, banks and block output. hardware.h says what they do, and hardware_twin.c is their twin.

        .module hardware
        .include "headers.inc"
        .include "key_ports.inc"
        .globl  _keys_do_chores

        .area   _DATA

_hw_data_bank:: .ds     1
; These are here so that the music player can do without the interrupt's handler.
_interrupt_is_stalled:: .ds 1
_interrupt_keys:: .ds   1
_frame_checkpoint_due:: .ds 1
_frame_is_wary:: .ds    1
_frame_has_bar:: .ds    1
_keys_chores::  .ds     1

        .area   _CODE

; Out: A.
_keys_read::
        ld      a, (_keys_chores)
        or      a
        jp      nz, _keys_do_chores
; Out: A. Changes only AF, DE and HL, and leaves joystick 1 at PSG_READ.
_keys_read_cursor::
        in      a, (KEYBOARD_SELECT)
        and     #0xF0
        or      #CURSOR_ROW
        out     (KEYBOARD_SELECT), a
        read_joystick JOYSTICK_1
        and     #0x1F
        ld      e, a
        ld      d, #0
        ld      hl, #joystick_as_keys
        add     hl, de
        in      a, (KEYBOARD_READ)
        cpl
        and     #CURSOR_KEYS
        or      (hl)
        ret

; The joystick's bits, from bit 0, are up, down, left, right and trigger, with 0 for pressed.
joystick_as_keys::
        pins = 31
        .rept   32
        .db     ((pins & 3) << 5) | ((pins & 4) << 2) | ((pins & 8) << 4) | (pins >> 4)
        pins = pins - 1
        .endm

; In: A. The copy is written first, so an interrupt in between restores the new bank. Changes no register.
_hw_bank::
        ld      (_hw_data_bank), a
        ld      (BANK_AT_A000), a
        ret

; In: HL = a Far. Out: DE. Changes only AF, DE and HL.
_hw_reach::
        ld      a, (hl)
        inc     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      (_hw_data_bank), a
        ld      (BANK_AT_A000), a
        ld      a, #>DATA_WINDOW
        add     a, d
        ld      d, a
        ret

; In: HL = bytes, DE = count.
_hw_send::
        ld      c, #VDP_DATA
        ld      a, e
        and     #15
        jr      z, 1$
        ld      b, a
        otir
1$:     ld      a, e
        and     #0xF0
        ld      b, a
        jr      nz, 2$
        or      d
        ret     z
        dec     d
2$:     .rept   16
        outi                    ; 18
        .endm
        jp      nz, 2$          ; 11
        ld      a, d
        dec     d
        or      a
        jr      nz, 2$
        ret

; The BIOS keeps a copy of R#9.
_hw_is_50hz::
        ld      a, (0xFFE8)
        rrca
        and     #1
        ret

_hw_checkpoint::
        ret
