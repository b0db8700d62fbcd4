; Feeds queued commands to the V9938: what scroll_engine.s and bar_engine.s have in common. Each defines LATEST_WAKE,
; AT_ONCE_LINES, the routine after_last_wake_up, and the macros before_command, after_last_command, before_rest and end_wake_ups.
; A wake-up that starts a command costs about 950 T-states, or 750 in a run, the handler's own entry and exit included.

        .include "layouts.inc"

REGISTER        = 0x80
KEEP_ON         = 0x80          ; in R#17: stay on this register
HURRY_BYTES     = ScrollFrame.sizeof - ScrollFrame.sprites_from

        .macro  set_register number     ; from A
        out     (VDP_CONTROL), a
        ld      a, #REGISTER + number
        out     (VDP_CONTROL), a
        .endm

; Sends the command at HL and leaves HL at its `lines`. Changes BC.
        .macro  send_command
        ld      c, #VDP_INDIRECT        ;  8
        xor     a                       ;  5
        outi                            ; 18    SX
        out     (VDP_INDIRECT), a       ; 12
        outi                            ; 18    SY
        outi                            ; 18
        outi                            ; 18    DX
        out     (VDP_INDIRECT), a       ; 12
        outi                            ; 18    DY
        outi                            ; 18
        outi                            ; 18    NX
        out     (VDP_INDIRECT), a       ; 12
        cp      (hl)                    ;  8
        ccf                             ;  5
        rla                             ;  5
        outi                            ; 18    NY
        out     (VDP_INDIRECT), a       ; 12
        ld      a, (_scroll_border)     ; 14
        out     (VDP_INDIRECT), a       ; 12
        xor     a                       ;  5
        out     (VDP_INDIRECT), a       ; 12
        outi                            ; 18
        .endm

; Reads S#2 up to B times, four times a line, and goes to `idle` once CE is clear.
        .macro  poll idle, ?again
again:  in      a, (VDP_CONTROL)        ; 12
        rra                             ;  5
        jr      nc, idle                ; 13/8
        ld      a, (now)                ; 14    only to take time
        nop                             ;  5
        djnz    again                   ; 14/9
        .endm

        .macro  turn_sprites_on
        xor     a
        ld      (sprites_off_until), a
        ld      a, #VDP_SPRITES_ON
        set_register 8
        .endm

; In: HL = `now`, which moves on by the three lines that this takes. Clears the flag.
        .macro  send_palette_from entries, flag, ?again
        .rept   3
        inc     (hl)
        .endm
        xor     a
        ld      (flag), a
        set_register 16
        ld      hl, #entries
        ld      bc, #VDP_PALETTE_BYTES * 256 + VDP_PALETTE
again:
        .rept   8
        outi
        .endm
        jp      nz, again
        .endm

; Goes to `waits` if more of the ring is left than the frame being prepared allows.
        .macro  check_work waits, ?done
        ld      hl, (work_end)
        ld      de, (next)
        sbc     hl, de
        jr      z, done
        ld      hl, (work_end)
        call    backlog
        ex      de, hl
        ld      hl, (frame_slack)
        or      a
        sbc     hl, de
        jr      c, waits
done:
        .endm

; Turns from the ring to the frame's edges. In: HL = the next of them.
        .macro  enter_edges
        ld      de, (next)
        ld      (work_next), de
        ld      (next), hl
        ld      hl, (frame_edges_end)
        ld      (stop), hl
        ld      hl, (frame_sprites_from)
        ld      (sprites_from), hl
        ld      a, #1
        ld      (in_edges), a
        .endm

        .macro  end_cpu_part
        ld      hl, #_frame_is_wary
        ld      a, #SCROLL_CPU_PART_DONE
        sub     (hl)
        ld      (_scroll_preparing), a
        .endm

        expect  ScrollCommand.operation, 8
        expect  ScrollCommand.sizeof, 10
        expect  ScrollRun.count, 6
        expect  ScrollFrame.adjust, 0
        expect  ScrollFrame.patterns, ScrollFrame.line+3

        .area   _DATA

_scroll_work_lap_end::  .ds     2
_scroll_sends_palette:: .ds     1
_scroll_holds_frame::   .ds     1
_scroll_border::        .ds     1
_scroll_hurries::       .ds     1
_scroll_last_wake::     .ds     1
_scroll_quiet_lines::   .ds     1
_scroll_plan::          .ds     ScrollFrame.sizeof
_scroll_is_planned::    .ds     1       ; these three are tested together
_scroll_preparing::     .ds     1
_scroll_is_feeding::    .ds     1

frame:                  .ds     ScrollFrame.sizeof      ; the one being prepared
frame_edges             = frame + ScrollFrame.edges
frame_edges_end         = frame + ScrollFrame.edges_end
work_end                = frame + ScrollFrame.work_end
frame_sprites_from      = frame + ScrollFrame.sprites_from
frame_slack             = frame + ScrollFrame.slack

shown_line:             .ds     1
sprites_from:           .ds     1
sprites_to:             .ds     1
sprites_off_until:      .ds     1       ; in this picture; 0 if they may be on
run_source_x:           .ds     1       ; these six are as in a ScrollRun
run_operation:          .ds     1
run_lines:              .ds     1
run_page:               .ds     1
run_last_height:        .ds     1
run_left:               .ds     1
now:                    .ds     1       ; the line of this wake-up
run_source:             .ds     2
blank_left:             .ds     1
next:                   .ds     2
stop:                   .ds     2
in_edges:               .ds     1
work_next:              .ds     2       ; while in_edges

        .area   _CODE

reset_feeder:
        ld      hl, #_buffer_ring
        ld      (next), hl
        ld      (stop), hl
        ld      (work_end), hl
        ld      hl, #0
        ld      (frame_slack), hl
        xor     a
        ld      (in_edges), a
        ld      (run_left), a
        ld      (shown_line), a
        ld      (_scroll_is_planned), a
        ld      (_scroll_preparing), a
        ld      (_scroll_is_feeding), a
        ret

_scroll_release::
        di
        ld      (work_end), hl
        ld      a, #1
        ld      (_scroll_is_feeding), a
        ei
        ret

_scroll_backlog::
        di
        call    backlog
        ei
        ex      de, hl
        ret

; The chip does not tell which line it is on, so a wake-up that may be overdue is made now, by a guess.
feed_after_stall:
        ld      a, (_scroll_is_feeding)
        or      a
        ret     z
        ld      a, #1
        set_register 15
        in      a, (VDP_CONTROL)
        ld      b, a
        ld      a, #2
        set_register 15
        in      a, (VDP_CONTROL)
        ld      c, a
        xor     a
        set_register 15
        ld      a, (now)
        cp      #FIRST_BLANK
        jr      nc, 1$
        bit     VDP_LINE_FLAG.bit, b
        ret     z
        ld      a, #STALL_LINES
        call    add_to_now
        jp      _interrupt_on_line
1$:     ld      a, (_scroll_last_wake)
        bit     VDP_IN_BLANK.bit, c
        jr      nz, 2$
        ld      a, #STALL_LINES
2$:     ld      (now), a
        jp      _interrupt_on_line

; In and out: HL.
backlog:
        ld      de, (next)
        ld      a, (in_edges)
        or      a
        jr      z, 1$
        ld      de, (work_next)
1$:     sbc     hl, de
        ret     nc
        ld      de, #BUFFER_SIZE
        add     hl, de
        ret

promote:
        ld      hl, #_scroll_is_planned
        ld      b, (hl)
        ld      (hl), #0
        inc     hl
        ld      (hl), b         ; SCROLL_CPU_PART_DUE, or none
        dec     b
        ret     nz
        ld      hl, #_scroll_plan
        ld      de, #frame
        .rept   ScrollFrame.sizeof - HURRY_BYTES
        ldi
        .endm
        ld      a, (_scroll_hurries)
        or      a
        ret     z
        .rept   HURRY_BYTES
        ldi
        .endm
        ret

sprites_on:
        turn_sprites_on
        ret

; In: HL = `next`, whose low byte is that of `stop`. Moves on from the edges to the ring, and round the ring.
; Out: Z if no command is left. Keeps BC and DE.
pass_stop:
        ld      a, (stop + 1)
        cp      h
        ret     nz
        ld      a, (in_edges)
        or      a
        jr      z, 1$
        xor     a
        ld      (in_edges), a
        ld      hl, (work_next)
1$:     ld      (next), hl
        push    de
        ex      de, hl
        ld      hl, (work_end)
        ld      (stop), hl
        sbc     hl, de
        jr      c, 2$
        pop     de
        ret
2$:     ld      hl, (_scroll_work_lap_end)      ; the end is in the next lap
        ld      (stop), hl
        or      a
        sbc     hl, de
        pop     de
        ret     nz
        ld      hl, #_buffer_ring
        jr      1$

feed_if_any:
        ld      hl, (next)
        ld      a, (stop)
        cp      l
        jr      nz, feed
        call    pass_stop
        jr      z, rest
        ld      a, #2
        call    add_to_now
        jr      feed
; The last command may still be running.
rest:   before_rest
        xor     a
        ld      (_scroll_is_feeding), a
        set_register 15
        end_wake_ups
        ld      a, (_scroll_hurries)
        or      a
        ret     z
        jp      sprites_on

at_stop:
        call    pass_stop
        jr      nz, 2$
        after_last_command
        jr      rest
2$:     ld      a, c            ; that took up to two lines
        cp      #SCROLL_FEWEST_LINES + 2
        jr      nc, 1$
        ld      a, #SCROLL_FEWEST_LINES + 2
1$:     sub     #2
        ld      c, a
        ld      a, #2
        call    add_to_now
        jp      schedule

feed_at_once:
        call    sprites_on
        ld      a, #AT_ONCE_LINES
        call    add_to_now
        ld      c, #SCROLL_FEWEST_LINES
        sub     #LATEST_WAKE - 2
        cp      #FIRST_BLANK - (LATEST_WAKE - 2)
        jp      nc, feed
        jp      schedule        ; the blank must not be kept waiting

; With S#2 selected, and a command waiting.
feed:   ld      hl, (next)
        ld      a, (run_left)
        or      a
        jr      z, feed_command
        jp      feed_run

_interrupt_on_line::
        ld      hl, (next)                                      ; 17
        ld      a, (run_left)                                   ; 14
        or      a                                               ;  5
        jp      nz, on_line_in_run                              ; 11
        ld      bc, #(REGISTER + 15) * 256 + VDP_CONTROL        ; 11
        inc     a                                               ;  5
        out     (VDP_CONTROL), a                                ; 12
        out     (c), b                                          ; 14
        in      a, (VDP_CONTROL)                                ; 12    clears FH
        ld      a, #2                                           ;  8
        out     (VDP_CONTROL), a                                ; 12
        out     (c), b                                          ; 14
feed_command:
        ld      a, #32                                          ;  8
        set_register 17                                         ; 32
        in      a, (VDP_CONTROL)                                ; 12
        rra                                                     ;  5
        call    c, wait_for_engine                              ; 18/11
        before_command
        send_command
        ld      a, (hl)                                         ;  8
        inc     hl                                              ;  7
        or      a                                               ;  5
        call    z, start_run                                    ; 18/11
; In: A = the command's lines, HL = what follows it.
sent:   ld      c, a                                            ;  5
        ld      (next), hl                                      ; 17
        ld      a, (stop)                                       ; 14
        cp      l                                               ;  5
        jp      z, at_stop                                      ; 11
        dec     c                                               ;  5
        jp      z, feed_at_once                                 ; 11
        inc     c                                               ;  5
; In: C = the lines until the next wake-up.
schedule:
        xor     a                                               ;  5
        set_register 15                                         ; 32
        ld      a, (now)                                        ; 14
        add     a, c                                            ;  5
        ld      b, a                                            ;  5
        jp      c, past_picture                                 ; 11
        cp      #LATEST_WAKE + 1                                  ;  8
        jp      nc, past_picture                                ; 11
        ld      a, (_scroll_hurries)                            ; 14
        or      a                                               ;  5
        call    nz, hurry                                       ; 18/11
wake:   ld      a, b                                            ;  5
        ld      (now), a                                        ; 14
        ld      hl, #shown_line                                 ; 11
        add     a, (hl)                                         ;  8
        set_register 19                                         ; 32
        ret                                                     ; 11

; In and out: HL. Out: A = the first command's lines.
start_run:
        ld      a, #KEEP_ON + 15        ; choosing a status register then takes one write
        set_register 17
        push    de
        ld      a, (hl)
        inc     hl
        ld      de, #run_source_x
        .rept   6
        ldi
        .endm
        pop     de
        ret

on_line_in_run:
        ld      a, #1                   ;  8
        out     (VDP_INDIRECT), a       ; 12
        in      a, (VDP_CONTROL)        ; 12
        ld      a, #2                   ;  8
        out     (VDP_INDIRECT), a       ; 12
; What can be worked out is, before the engine is asked: it idles from then until the last register is written.
feed_run:
        ld      a, (hl)                 ;  8
        cp      #SCROLL_RUN_WRAPS       ;  8
        jr      z, wrap_run             ; 13/8
        and     #0xF0                   ;  8
        ld      b, a                    ;  5
        ld      a, (hl)                 ;  8
        add     a, a                    ;  5
        add     a, a                    ;  5
        add     a, a                    ;  5
        add     a, a                    ;  5
        ld      c, a                    ;  5
        ld      a, (run_source_x)       ; 14
        or      c                       ;  5
        ld      c, a                    ;  5
        inc     hl                      ;  7
        in      a, (VDP_CONTROL)        ; 12
        rra                             ;  5
        jr      c, run_waits            ; 13/8
send_cell:
        ld      a, c                    ;  5
        set_register 32                 ; 32
        ld      a, b                    ;  5
        set_register 34                 ; 32
        ld      (next), hl              ; 17
        ld      hl, #run_left           ; 11
        dec     (hl)                    ; 12
        jr      z, end_run              ; 13/8
        ld      a, #16                  ;  8
        set_register 42                 ; 32
        ld      bc, (run_operation)     ; 22
        ld      a, c                    ;  5
        set_register 46                 ; 32
        inc     hl                      ;  7    `schedule`, cut short for the usual case
        ld      a, (hl)                 ;  8
        add     a, b                    ;  5
        ld      c, b                    ;  5
        jp      c, schedule             ; 11
        cp      #LATEST_WAKE + 1          ;  8
        jp      nc, schedule            ; 11
        ld      (hl), a                 ;  8
        ld      hl, #shown_line         ; 11
        add     a, (hl)                 ;  8
        set_register 19                 ; 32
        xor     a                       ;  5
        out     (VDP_INDIRECT), a       ; 12
        ret                             ; 11

run_waits:
        ld      (run_source), bc
        call    wait_for_engine
        ld      bc, (run_source)
        jp      send_cell

wrap_run:
        in      a, (VDP_CONTROL)
        rra
        call    c, wait_for_engine
        ld      a, (run_page)
        set_register 39
        inc     hl
        ld      (next), hl
        jp      feed_run

end_run:
        ld      a, (run_last_height)
        set_register 42
        ld      a, (run_operation)
        set_register 46
        ld      hl, (next)
        ld      a, (run_lines)
        jp      sent

; Polls for up to four lines. If that is not enough it does not return, and the wake-up is tried again. Keeps HL.
wait_for_engine:
        ld      b, #16
        poll    ended
        pop     hl
        ld      a, #5
        call    add_to_now
        ld      c, #SCROLL_FEWEST_LINES - 2
        jp      schedule
ended:  ld      a, #22          ; the polls, and a line and a half for this routine's own time, in whole lines
        sub     b
        srl     a
        srl     a
; A wake-up in the picture stays one, so that the blank's handler learns how late it is.
add_to_now:
        ld      b, a
        ld      a, (now)
        cp      #FIRST_BLANK
        jr      nc, 1$
        add     a, b
        cp      #FIRST_BLANK
        jr      c, 2$
        ld      a, #FIRST_BLANK - 1
        jr      2$
1$:     add     a, b
        ld      b, a
        ld      a, (_scroll_last_wake)
        jr      c, 2$
        cp      b
        jr      c, 2$
        ld      a, b
2$:     ld      (now), a
        ret

; In: C = the lines until the next wake-up.
past_picture:
        ld      a, (now)
        cp      #FIRST_BLANK
        jr      nc, in_blank
        call    after_last_wake_up
        ld      a, (_scroll_hurries)
        or      a
        ret     z
        ld      b, #255
        jr      choose_sprites
; A command takes a quarter longer with sprites on.
hurry:  ld      a, (sprites_off_until)
        cp      b
        ret     nc
        call    choose_sprites
        ret     nc
        ld      a, c
        srl     a
        srl     a
        add     a, b
        cp      #LATEST_WAKE + 1
        ret     nc
        ld      b, a
        ret
; For the lines from now until B. Out: the carry is set if they are on.
choose_sprites:
        ld      hl, (sprites_from)
        ld      a, b
        cp      l
        dec     l
        jr      c, 1$
        ld      a, (now)
        cp      h
        jr      nc, 2$
        call    sprites_on
        scf
        ret
2$:     ld      l, #LATEST_WAKE
1$:     ld      a, l
        ld      (sprites_off_until), a
        ld      a, #VDP_SPRITES_OFF
        set_register 8
        or      a
        ret

in_blank:
        ld      b, a
        ld      a, c
        cp      #SCROLL_FEWEST_LINES + 1       ; getting here takes longer
        jr      nc, 3$
        ld      c, #SCROLL_FEWEST_LINES + 1
3$:     ld      a, b
        add     a, c
        ld      b, a
        ld      hl, #_scroll_last_wake
        jr      c, 1$
        dec     a
        cp      (hl)
        jp      c, wake
1$:     ld      a, (now)
        sub     (hl)
        ld      hl, (blank_left)        ; the lines from the last wake-up, or from the last poll, to the picture
        add     a, c
        sub     l
        jr      c, 2$
        ld      b, a
        cp      #SCROLL_FEWEST_LINES - 2
        jr      nc, wake_in_next_picture
2$:     ld      a, (in_edges)
        ld      hl, #_scroll_hurries
        or      (hl)
        jr      nz, cannot_wait
        ld      b, #SCROLL_FEWEST_LINES - 2
wake_in_next_picture:
        ld      a, b
        cp      #AFTER_POLLING
        jp      nc, wake
        ld      a, (_scroll_quiet_lines)
        ld      hl, #blank_left
        cp      (hl)
        jp      z, wake
        ld      b, #AFTER_POLLING
        jp      wake

cannot_wait:
        ld      a, (_scroll_last_wake)
        ld      b, a
        sub     #SCROLL_FEWEST_LINES + 2
        ld      hl, #now
        cp      (hl)
        jp      nc, wake
        ld      (hl), b
        call    sprites_on
        ld      a, #2
        set_register 15
        ld      b, #AFTER_POLLING
        in      a, (VDP_CONTROL)
        and     #0x40
        jr      z, 5$
        ld      hl, #blank_left
        ld      c, #3                   ; lines; at first, for starting the last command
1$:     ld      a, (hl)
        sub     c
        jr      c, 2$
        ld      (hl), a
2$:     ld      bc, #4 * 256 + 1
3$:     in      a, (VDP_CONTROL)
        and     #0x41                   ; VR and CE
        cp      #0x41
        jr      nz, 4$
        djnz    3$
        jr      1$
4$:     cp      #0x40
        jp      z, feed
        ld      b, #3                   ; the picture is just beginning
5$:     xor     a
        set_register 15
        jp      wake
