; Stands in for scroll_engine.s in a game with a status bar. bar_engine.h says how, and bar_engine_twin.c is its twin.

        .module bar_engine
        .include "headers.inc"

LATEST_WAKE     = BAR_LAST_WAKE
AT_ONCE_LINES   = BAR_AT_ONCE_LINES

; In: HL = the command. The engine is idle.
        .macro  before_command
        ld      (last_command), hl
        ld      a, (adjust_is_due)
        or      a
        call    nz, send_adjust
        .endm

        .macro  after_last_command
        .endm

        .macro  before_rest
        ld      a, (adjust_is_due)
        or      a
        call    nz, wait_and_send_adjust
        .endm

        .macro  end_wake_ups
        call    after_last_wake_up
        .endm

        .include "scroll_feeder.inc"

; Reads S#1 until FH is set, which sets the carry, or for B times 39 T-states.
        .macro  poll_line ?again, ?done
again:  in      a, (VDP_CONTROL)
        rra
        jr      c, done
        djnz    again
done:
        .endm

        .macro  await_line polls
        ld      b, #polls
        poll_line
        .endm

        .area   _DATA

_bar_stands::           .ds     1
_bar_is_split::         .ds     1
adjust_is_due:          .ds     1       ; R#18 is still the bar's
shown_adjust:           .ds     1
shown_page:             .ds     1
shown_display:          .ds     1       ; R#1
sync_line:              .ds     1       ; BAR_SYNC_LINE, as R#19 counts
outcome:                .ds     1       ; of the split, for the blank to pass on
edge_lines:             .ds     1       ; of the command that the split has started; 0 for none
last_command:           .ds     2
palette_is_due:         .ds     1
due_palette:            .ds     VDP_PALETTE_BYTES       ; the next tick may change palette_dimmed before the blank

        .area   _CODE

_scroll_engine_reset::
        ld      a, #VDP_DISPLAY_OFF
        ld      (shown_display), a
        ld      a, #1                   ; the Z80 starts the first view's commands by itself
        ld      (_bar_stands), a
        xor     a
        ld      (last_command + 1), a
        jp      reset_feeder

_scroll_end_cpu_part::
        ld      a, (_bar_has_work)
        ld      hl, #_scroll_holds_frame
        or      (hl)
        call    nz, _bar_tick
        end_cpu_part
        ret

_scroll_catch_up::
        jp      _bar_catch_up

_scroll_is_at_bar::
        ld      a, (_bar_is_split)
        ret

_scroll_has_edges_left::
        ld      hl, (_bar_is_split)     ; and adjust_is_due
        ld      a, (in_edges)
        or      l
        or      h
        ret

; The next line interrupt is the split. It goes straight there, which leaves more time for code with interrupts off.
after_last_wake_up:
        ld      hl, #split
        ld      (interrupt_jump + 1), hl
        ld      a, (shown_line)
        add     a, #BAR_SYNC_LINE
        ld      (sync_line), a
        sub     #BAR_LEAD
        ld      hl, #_bar_stands
        bit     0, (hl)
        jr      z, 1$
        sub     #BAR_STILL_LEAD - BAR_LEAD
1$:     set_register 19
        ld      a, (_frame_is_wary)
        dec     a
        ret     nz
; After a stall, wake-ups are made by a guess. The line of one may have passed meanwhile, and must not start the split.
        inc     a
        set_register 15
        in      a, (VDP_CONTROL)
        xor     a
        set_register 15
        ret

; Out: Z if so.
is_split_next:
        ld      hl, (interrupt_jump + 1)
        ld      bc, #split
        or      a
        sbc     hl, bc
        ret

; A wake-up for a line that has passed would never come, and nor would the split. The stall began before the last
; wake-up was due, which bounds how far the beam can have got.
_interrupt_after_stall::
        ld      a, (_scroll_is_feeding)
        or      a
        ret     z
        call    is_split_next
        ret     z
        ld      a, (now)
        push    af
        call    feed_after_stall
        call    is_split_next
        pop     bc
        ret     z
        ld      a, (now)
        cp      b
        jr      nz, 1$
        cp      #FIRST_BLANK
        jr      nc, 1$
        add     a, #2           ; it was not overdue, but may fall due before interrupts are on
        ld      (now), a
        ret
1$:     ld      a, b
        cp      #FIRST_BLANK
        jr      c, 2$
        ld      hl, (_scroll_last_wake) ; and scroll_quiet_lines
        sub     l
        add     a, #BAR_LONGEST_STALL
        sub     h
        ret     c
        jr      3$
2$:     add     a, #BAR_LONGEST_STALL
3$:     cp      #BAR_LAST_WAKE + 1
        jr      nc, after_last_wake_up
        ld      b, a
        ld      a, (now)
        cp      b
        jp      c, wake
        ret

wait_and_send_adjust:
        in      a, (VDP_CONTROL)
        rra
        jr      c, wait_and_send_adjust
send_adjust:
        ld      a, (shown_adjust)
        set_register 18
        xor     a
        ld      (adjust_is_due), a
        ret

is_blank:
        xor     a
        set_register 15
        pop     hl
        pop     bc
        pop     af
        jp      interrupt_handler

split_still:
        await_line BAR_LONGEST_STILL_SYNC
        ld      a, #VDP_SPRITES_OFF
        set_register 8
        xor     a
        ld      (last_command + 1), a
        set_register 15
        jp      leave_split

; The figures count from FH, at the end of BAR_SYNC_LINE. What is written from 38 to 266 holds from the gap's first line.
split:  push    af
        ld      a, #1
        set_register 15
        in      a, (VDP_CONTROL)
        rra
        ld      a, (sync_line)
        set_register 19
        push    bc
        push    hl
        ld      hl, #interrupt_handler
        ld      (interrupt_jump + 1), hl
        jr      nc, is_blank
        ld      b, #BAR_LONGEST_SYNC
        ld      a, (_bar_stands)
        or      a
        jr      z, 1$
        ld      b, #BAR_LONGEST_STILL_SYNC
        ld      hl, (_scroll_is_planned)
        ld      a, (_scroll_is_feeding)
        or      l
        jr      z, split_still
1$:     poll_line                       ;  30 to 69
        ld      a, #VDP_DISPLAY_OFF
        set_register 1                  ;  70
        ld      a, #VDP_SPRITES_OFF
        set_register 8                  ; 110
        push    de
        ld      hl, #0x0100
        ld      (_bar_stands), hl       ; and bar_is_split
        ld      a, h
        ld      (_scroll_is_feeding), a
        ld      hl, (shown_page)        ; H = shown_display
        ld      e, h
        ld      a, #BAR_FIRST_LINE - 2 + BAR_LINE_REGISTER - 256
        set_register 19
        ld      a, #BAR_PAGE_REGISTER
        set_register 2                  ; 265   the view's last pixel is at 228
        ld      a, #BAR_LINE_REGISTER
        set_register 23
        in      a, (VDP_CONTROL)        ; a half-made change may have raised FH
        ld      a, #2
        set_register 15
        in      a, (VDP_CONTROL)
        rra                             ; 385
        jp      c, engine_is_busy
send_bars_adjust:
        ld      a, #BAR_ADJUST
        set_register 18
        ld      a, #1
        ld      (adjust_is_due), a
        set_register 15
        await_line BAR_LONGEST_GAP      ; 912, and the next write may come until 1,178
        ld      a, e
        set_register 1
        ld      a, #0x06                ; no line interrupt until the blank has moved R#23 back
        set_register 0
        jr      nc, frame_waits         ; too late for the edges

        ld      a, (_scroll_preparing)
        or      a
        jp      z, take_plan
        dec     a
        jr      z, frame_waits
        ld      a, (_scroll_is_planned)
        ld      hl, #_scroll_holds_frame
        cp      (hl)
        jr      c, frame_waits
        ld      a, (in_edges)
        or      a
        jr      nz, frame_waits
        check_work frame_waits
        ld      hl, (frame_edges)
        ld      a, (frame_edges_end)
        sub     l
        jr      nz, start_edge
        jp      show_frame
frame_waits:
        xor     a
        set_register 15
        pop     de
leave_split:
        pop     hl
        pop     bc
        pop     af
        ei
        ret

start_edge:
        ld      a, #32
        set_register 17
        send_command
        ld      a, (hl)
        inc     hl
        ld      (edge_lines), a
show_frame:
        enter_edges
        ld      (outcome), a            ; BLANK_SHOWED_FRAME
        ld      (last_command + 1), a   ; none in the ring
        ld      hl, (frame + ScrollFrame.adjust)
        ld      a, h
        ld      (shown_line), a
        ld      a, l
        ld      (shown_adjust), a
        ld      a, (frame + ScrollFrame.page)
        ld      l, a
        ld      h, #VDP_DISPLAY_ON
        ld      (shown_page), hl
        ld      hl, (frame + ScrollFrame.attributes)
        ld      a, l
        set_register 5
        ld      a, h
        set_register 6
        ld      a, (_scroll_sends_palette)
        or      a
        call    nz, keep_palette
take_plan:
        call    promote
        ld      a, (_scroll_preparing)
        or      a
        jp      z, frame_waits
        ld      hl, #outcome
        set     BLANK_HAS_TICKED.bit, (hl)
        ld      hl, #_interrupt_wants_keys
        srl     (hl)
        jp      nc, frame_waits
        xor     a
        set_register 15
        call    _keys_read              ; it may turn interrupts on
        ld      (_interrupt_keys), a
        pop     de
        jp      leave_split

keep_palette:
        ld      (palette_is_due), a
        xor     a
        ld      (_scroll_sends_palette), a
        ld      hl, #_palette_dimmed
        ld      de, #due_palette
        ld      bc, #VDP_PALETTE_BYTES
1$:     .rept   8
        ldi
        .endm
        jp      pe, 1$
        ret

; R#18 cannot wait for long. A command of the ring is stopped, and is run again from its start after the blank.
engine_is_busy:
        ld      b, #BAR_PATIENCE
1$:     in      a, (VDP_CONTROL)
        rra
        jp      nc, send_bars_adjust
        djnz    1$
        ld      hl, (last_command)
        ld      bc, #_buffer_ring
        or      a
        sbc     hl, bc
        ld      bc, #-BUFFER_SIZE
        add     hl, bc
        jr      c, 3$
        xor     a
        ld      (run_left), a
        set_register 46
        ld      hl, (last_command)
        ld      (next), hl
        ld      (stop), hl
        in      a, (VDP_CONTROL)
        rra
        jp      nc, send_bars_adjust
3$:     ld      a, #0x06                ; this frame goes without the bar
        set_register 0
        jp      frame_waits

_interrupt_on_blank::
        ld      a, (_frame_has_bar)
        or      a
        ret     z
        ld      hl, #_bar_is_split
        dec     (hl)
        jr      nz, was_not_split
        ld      hl, #now
        ld      (hl), #BAR_BLANK_WAKE
        ld      a, (palette_is_due)
        or      a
        call    nz, send_palette
        ld      a, (shown_line)
        set_register 23
        ld      hl, (shown_page)
        ld      a, l
        set_register 2
        ld      a, h
        set_register 1
        turn_sprites_on
        ld      a, (_scroll_quiet_lines)
        ld      (blank_left), a
        ld      hl, (_scroll_is_planned)        ; and scroll_preparing
        dec     l
        ld      a, l
        or      h
        call    z, take_late_plan
        ld      a, #2
        set_register 15
        call    feed_after_bar
pass_outcome:
        ld      a, #0x16
        set_register 0
        ld      hl, #outcome
        ld      a, (_scroll_is_planned)
        add     a, a                    ; BLANK_FRAME_WAITS
        or      (hl)
        ld      (hl), #0
        ret

take_late_plan:
        ld      hl, #now
        ld      a, (hl)
        cp      #BAR_BLANK_WAKE
        ret     nz              ; the palette has taken the time
        inc     (hl)
        inc     (hl)
        jp      promote

was_not_split:
        inc     (hl)
        ld      a, #0x06                ; clears FH
        set_register 0
        call    sprites_on
        call    after_last_wake_up
        jr      pass_outcome

feed_after_bar:
        ld      hl, #edge_lines
        ld      a, (hl)
        or      a
        jr      z, 1$
        ld      (hl), #0
        add     a, #BAR_EDGE_WAKE
        ld      b, a
        ld      a, (now)
        cp      b
        jp      nc, feed_if_any
        ld      hl, (next)
        ld      a, (stop)
        cp      l
        ld      a, #SCROLL_FEWEST_LINES
        jp      z, sent
        xor     a
        set_register 15
        jp      wake
1$:     ld      a, (adjust_is_due)
        or      a
        call    nz, send_adjust
        jp      feed_if_any

send_palette:
        send_palette_from due_palette, palette_is_due
        ret
