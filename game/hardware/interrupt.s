; The default loop's interrupt handler. frame.h says what it does, and interrupt_twin.c is its twin.

        .module interrupt
        .include "headers.inc"
        .globl  _interrupt_is_stalled, _interrupt_keys
        .globl  _frame_count, _frame_checkpoint_due, _frame_has_sound, _frame_music
        .globl  _game_sound, _keys_read, _keys_notice, _hw_checkpoint, _hw_bank, _hw_data_bank
        .globl  _interrupt_on_blank, _interrupt_on_line, interrupt_jump

; Bits of in_sound.
SOUND_BUSY      = 0
SOUND_MISSED    = 1             ; a blank has come meanwhile
SOUND_MAKES_UP  = 2

        .area   _DATA

in_sound:       .ds     1
_interrupt_wants_keys:: .ds 1
keys_put_off:   .ds     1       ; what holds the sound back races the beam, so keys_notice waits with it

        .area   _CODE

; The byte on the bus is undefined, so the table has 257 bytes that are all the same: the high byte of interrupt_jump.
; The jump lies at that byte taken twice, and the table from the next multiple of 256.
_interrupt_install::
        di
        ld      a, #>interrupt_jump
        ld      h, a
        ld      l, a
        ld      (hl), #0xC3             ; jp
        inc     hl
        ld      (hl), #<interrupt_handler
        inc     hl
        ld      (hl), #>interrupt_handler
        inc     h
        ld      l, #0
        ld      (hl), a
        ld      a, h
        ld      d, h
        ld      e, #1
        ld      bc, #256
        ldir
        ld      i, a
        im      2
        xor     a
        out     (VDP_CONTROL), a
        ld      a, #0x80 + 15
        out     (VDP_CONTROL), a
        in      a, (VDP_CONTROL)        ; a stale F would pass for a blank
        ei
        ret

_interrupt_ask_for_keys::
        ld      a, #1
        ld      (_interrupt_wants_keys), a
        ei
        ret

_frame_wait_for_keys::
        call    _interrupt_ask_for_keys
; Out: A. Every line interrupt goes round the loop.
_interrupt_await_keys::
        ld      hl, #_interrupt_wants_keys
        xor     a
        jr      2$
1$:     ei
        halt
2$:     di
        cp      (hl)
        jp      nz, 1$
        ei
        ld      a, (_interrupt_keys)
        ret

_interrupt_hold_sound::
        di
        ld      a, #1
        ld      (in_sound), a
        ret

_interrupt_play_held_sound::
        di
        push    af
        push    bc
        push    hl
        push    de
        ld      a, (keys_put_off)
        or      a
        call    nz, _keys_notice
        di
        xor     a
        ld      (keys_put_off), a
        ld      (in_sound), a
        jr      sound

interrupt_handler::
        push    af                      ; 12
        push    bc                      ; 12
        push    hl                      ; 12
        in      a, (VDP_CONTROL)        ; 12
        rla                             ;  5
        jr      c, blank                ; 13/8
        call    _interrupt_on_line      ; 18
        pop     hl                      ; 11
        pop     bc                      ; 11
        pop     af                      ; 11
        ei                              ;  5
        ret                             ; 11

jump_to_hl:
        jp      (hl)                    ;  5
music:  ld      a, (in_sound)           ; 14
        rra                             ;  5    SOUND_BUSY
        jr      c, games_sound          ;  8
        ei                              ;  5
        call    jump_to_hl              ; 18
        di                              ;  5
        jr      games_sound             ; 13

blank:  push    de
        ld      hl, #_frame_count
        inc     (hl)
        ld      a, (_frame_checkpoint_due)
        rra
        call    c, _hw_checkpoint
        call    _interrupt_on_blank
        ld      (_frame_checkpoint_due), a      ; bit 0: it showed a frame
        and     #BLANK_FRAME_WAITS
        jr      nz, no_tick
        ld      a, (_interrupt_wants_keys)
        or      a
        jr      z, no_tick
        call    _keys_read
        ld      (_interrupt_keys), a
        xor     a
        ld      (_interrupt_wants_keys), a

sound:  ld      hl, (_frame_music)
        ld      a, h
        or      l
        jr      nz, music
games_sound:
        ld      a, (_frame_has_sound)
        or      a
        jr      nz, own_sound
leave:  pop     de
        pop     hl
        pop     bc
        pop     af
        ei
        ret

no_tick:
        ld      a, (_frame_checkpoint_due)
        and     #BLANK_HAS_TICKED
        jr      nz, sound
        ld      a, (in_sound)
        ld      (keys_put_off), a
        or      a
        call    z, _keys_notice
        jr      sound

own_sound:
        ld      hl, #in_sound
        bit     SOUND_BUSY, (hl)
        jr      nz, miss
        inc     (hl)
        ei
        push    ix
        push    iy
        ex      af, af'
        exx
        push    af
        push    bc
        push    de
        push    hl
        ld      a, (_hw_data_bank)
        push    af
        ld      a, (_frame_is_wary)
        or      a
        jr      nz, stall
        call    _game_sound
played: pop     af
        call    _hw_bank
        pop     hl
        pop     de
        pop     bc
        pop     af
        exx
        ex      af, af'
        pop     iy
        pop     ix
        di
        ld      hl, #in_sound
        ld      a, (hl)
        ld      (hl), #0
        cp      #(1 << SOUND_BUSY) | (1 << SOUND_MISSED)
        jp      nz, leave
        set     SOUND_MAKES_UP, (hl)    ; once only, or a hook that always overruns would keep the game from running
        jr      sound

miss:   set     SOUND_MISSED, (hl)
        jp      leave

stall:  di
        ld      (_interrupt_is_stalled), a
        call    _game_sound
        di
        xor     a
        ld      (_interrupt_is_stalled), a
        call    _interrupt_after_stall
        ei
        jr      played
