; scroll_engine.h says what this does, and scroll_engine_twin.c is its twin.

        .module scroll_engine
        .include "headers.inc"

LATEST_WAKE     = LAST_WAKE
AT_ONCE_LINES   = 3
HEAD_START      = 4             ; lines: how much sooner than BLANK_WAKE the first edge is started

        .macro  before_command
        .endm

        .macro  after_last_command
        ld      a, (now)
        sub     #LAST_WAKE - 4
        cp      #FIRST_BLANK - (LAST_WAKE - 4)
        ld      a, (now)
        call    c, after_last_wake_up
        .endm

        .macro  before_rest
        .endm

        .macro  end_wake_ups
        ld      a, #0x06
        set_register 0
        .endm

        .include "scroll_feeder.inc"

_interrupt_after_stall  == feed_after_stall

        .area   _DATA

next_blank_wake:        .ds     1

        .area   _CODE

_scroll_engine_reset::
        ld      a, #BLANK_WAKE
        ld      (next_blank_wake), a
        jp      reset_feeder

_scroll_end_cpu_part::
        end_cpu_part
_scroll_catch_up::
_scroll_is_at_bar::
        xor     a
        ret

_scroll_has_edges_left::
        ld      a, (in_edges)
        ret

_interrupt_on_blank::
        ld      hl, #_scroll_is_planned
        ld      a, (hl)
        inc     hl
        or      (hl)
        inc     hl
        or      (hl)
        ret     z
        ld      (hl), #1
        ld      a, #0x06        ; no line interrupt while R#23 moves
        set_register 0
        ld      a, #2
        set_register 15
        ld      hl, #next_blank_wake
        ld      a, (hl)
        ld      (hl), #BLANK_WAKE
        ld      (now), a
        ld      a, (_scroll_quiet_lines)
        ld      (blank_left), a
        xor     a
        ld      (sprites_off_until), a

        ld      a, (_scroll_preparing)
        or      a
        jp      z, idle
        dec     a
        jr      z, waits
        ld      a, (in_edges)
        or      a
        jr      nz, waits
        check_work waits
        ld      a, (_scroll_hurries)    ; R#18 must wait for the engine: in a hurry, as long as the edges allow
        or      a
        ld      bc, #16 * 257
        jr      z, 1$
        ld      a, (_scroll_quiet_lines)
        add     a, #12
        and     #0xFE
        add     a, a
        ld      b, a
        ld      c, a
1$:     poll    show
        ld      hl, #now
        ld      a, c
        rrca
        rrca
        add     a, (hl)
        ld      (hl), a
waits:  ld      b, #2
; The same picture is shown again. Sprites may be off from its end, and the next wake-up may be far into it.
again:  ld      a, (_scroll_hurries)
        or      a
        call    nz, sprites_on
        jp      start_feeding

show:   ld      a, c
        add     a, #3
        sub     b
        rra
        srl     a
        ld      hl, #now
        add     a, (hl)
        ld      (hl), a
        ld      a, (_scroll_sends_palette)
        or      a
        call    nz, send_palette
        ld      a, (frame)
        set_register 18
        ld      hl, (frame_edges)
        ld      a, (frame_edges_end)
        sub     l
        jr      z, 1$
        ld      a, #32          ; the edges have little time, so the first starts ahead of all else
        set_register 17
        send_command
        ld      a, (hl)
        inc     hl
        sub     #HEAD_START + SCROLL_FEWEST_LINES
        jr      nc, 2$
        xor     a
2$:     add     a, #SCROLL_FEWEST_LINES
1$:     push    af
        push    hl
        call    show_frame
        call    promote
        pop     hl
        pop     af
        or      a
        ld      b, #1
        jr      z, start_feeding
        push    bc
        call    sent
        jr      feeding

idle:   call    promote
        ld      b, #0
        jp      again
; In: B = the outcome.
start_feeding:
        push    bc
        call    feed_if_any
feeding:
        ld      a, (_scroll_is_feeding)
        or      a
        jr      z, 1$
        ld      a, #0x16
        set_register 0
1$:     pop     af
        ret

send_palette:
        send_palette_from _palette_dimmed, _scroll_sends_palette
        ret

; In: HL = the next of its edges.
show_frame:
        enter_edges
        ld      hl, #frame + ScrollFrame.line
        ld      c, #VDP_CONTROL
        ld      a, (hl)
        ld      (shown_line), a
        inc     hl
        set_register 23
        outi
        ld      a, #REGISTER + 2
        out     (VDP_CONTROL), a
        outi
        ld      a, #REGISTER + 5
        out     (VDP_CONTROL), a
        outi
        ld      a, #REGISTER + 6
        out     (VDP_CONTROL), a
        ld      a, #VDP_DISPLAY_ON
        set_register 1
        turn_sprites_on
        ret

; In: A = now. A wake-up this late holds up the blank's handler, which must know by how much.
after_last_wake_up:
        cp      #FIRST_BLANK - 1
        jr      c, 1$
        add     a, #4           ; `now` has stopped short
1$:     add     a, #13
        cp      #BLANK_WAKE
        ret     c
        ld      (next_blank_wake), a
        ret
