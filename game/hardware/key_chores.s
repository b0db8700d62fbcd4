; Keeps the presses that no tick sees, and hands out the other chores. key_chores.h says what it does.

        .module key_chores
        .include "headers.inc"
        .include "layouts.inc"
        .include "key_ports.inc"
        .globl  _keys_chores, _keys_read_cursor, _interrupt_keys, _frame_is_wary, _frame_checkpoint_due
        .globl  _keys_add_menu_keys, _keys_time_repeat, _key_rows_notice, _key_rows_take

        expect  KeyLatch.owed, 1

        .area   _DATA

_keys_latch::   .ds     KeyLatch.sizeof

        .area   _CODE

; The scroller's line interrupts cannot wait for this. Only a wary game's blank can be so late that the next would come.
; Out: A = the keys that are in use, as they are now.
look:   ld      a, (_frame_has_bar)     ; its split cannot wait in any game
        ld      hl, #_frame_is_wary
        cp      (hl)
        jr      c, 1$
        ei
1$:     call    _keys_read_cursor
        ld      hl, #_keys_chores
        bit     CHORE_MENU_KEYS.bit, (hl)
        jp      nz, _keys_add_menu_keys
        ret

_keys_notice::
        ld      a, (_frame_is_wary)     ; such a tick reads its keys just after the blank that shows a frame
        ld      hl, #_frame_checkpoint_due
        and     (hl)
        ret     nz
        ld      hl, #_keys_chores
        bit     CHORE_CATCH_UP.bit, (hl)
        jr      nz, 1$
        set     CHORE_CATCH_UP.bit, (hl)
        ld      a, (_interrupt_keys)
        ld      (_keys_latch + KeyLatch.seen), a
1$:     in      a, (KEYBOARD_SELECT)    ; the game may be reading a row by itself
        push    af
        call    look
        ld      hl, #_keys_latch
        call    key_latch_note
        call    _key_rows_notice
        pop     af
        out     (KEYBOARD_SELECT), a
        ret

; Out: A.
_keys_do_chores::
        call    look
        ld      hl, #_keys_chores
        bit     CHORE_CATCH_UP.bit, (hl)
        call    nz, catch_up
        bit     CHORE_REPEAT.bit, (hl)
        call    nz, _keys_time_repeat
        bit     CHORE_ROWS.bit, (hl)
        ret     z
        push    af
        call    _key_rows_take
        pop     af
        ret

; In and out: A = keys, HL = keys_chores.
catch_up:
        push    hl
        ld      hl, #_keys_latch
        call    key_latch_note
        ld      a, (_interrupt_keys)
        call    key_latch_take
        pop     hl
        inc     d
        dec     d
        ret     nz
        res     CHORE_CATCH_UP.bit, (hl)
        ret

; In: A = the keys now, HL = a KeyLatch. Out: HL = its `owed`, E = the keys that are held or owed.
key_latch_note::
        ld      e, a
        xor     (hl)
        and     e
        ld      (hl), e
        inc     hl
        or      (hl)
        ld      (hl), a
        or      e
        ld      e, a
        ret

; In: A = what the last tick held, and HL and E from key_latch_note. Out: A = what this one holds, D = still owed.
key_latch_take::
        and     (hl)
        ld      (hl), a
        ld      d, a
        xor     e
        ret
