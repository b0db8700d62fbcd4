; What every tick of the scroller does. scroll.h and scroll_plan.h say what, and scroll_step_twin.c is the twin.

        .module scroll_step
        .include "headers.inc"
        .include "layouts.inc"
        .include "cells.inc"
        .globl  _scroll_x, _scroll_y, _scroll_right, _scroll_down, _scroll_shift, _scroll_line, _scroll_page
        .globl  _scroll_flips, _scroll_column, _scroll_converted, _scroll_pace, _scroll_hurries, _scroll_sprites
        .globl  _scroll_plan, _scroll_area, _scroll_queue, _buffer_ring, _scroll_work_head
        .globl  _scroll_steps_right, _scroll_steps_left, _scroll_make_room, _scroll_jump
        .globl  scroll_cut_area, scroll_queue_parts, _scroll_knows_cells
        .globl  _map_wraps, _map_width, _map_height, _map_at_row

EDGE_BYTES      = MOST_EDGE_COMMANDS * ScrollCommand.sizeof
LAST_ROOM       = BUFFER_SIZE - ROOM_FOR_A_STRIP  ; in buffer_ring, for a strip to start at

; Adds the signed register to a corner of the view, round a map that wraps.
        .macro  move_along corner, step, size, ?in_cell
        ld      hl, (corner)
        ld      a, l
        add     a, step
        ld      e, a
        xor     l
        and     #0xF0
        jr      z, in_cell
        ld      a, step
        ld      de, (size)
        call    leave_cell
        ld      e, l
in_cell:
        ld      l, e
        ld      (corner), hl
        .endm

        expect  ScrollStep.sizeof, 16
        expect  ScrollFrame.page, 2
        expect  ScrollArea.height, 1

        .area   _DATA

_scroll_step::  .ds     2
edge_offset:    .ds     1
edge_sets:      .ds     3 * EDGE_BYTES  ; one is planned while one waits and one is run

        .area   _CODE

; In: A = right, L = down.
_scroll_move::
        ld      c, a
        ld      b, l
        move_along _scroll_x, c, _map_width
        move_along _scroll_y, b, _map_height
        ld      a, (_scroll_pace)
        or      a
        jr      z, jump
        ld      a, c
        ld      (_scroll_right), a
        ld      a, b
        ld      (_scroll_down), a
        ld      hl, #_scroll_line
        add     a, (hl)
        ld      (hl), a
        ld      hl, #_scroll_shift
        ld      a, c
        add     a, (hl)
        ld      (hl), a
        cp      #16
        ret     c
        and     #15
        ld      (hl), a
        ld      hl, #_scroll_page
        ld      a, #1
        ld      (_scroll_flips), a
        xor     (hl)
        ld      (hl), a
        xor     a
        ld      (_scroll_knows_cells), a
        ld      hl, (_scroll_x)
        signed_cell
        ld      (_scroll_column), hl
        ret
jump:   ex      de, hl
        ld      hl, (_scroll_x)
        jp      _scroll_jump

; In: HL = a corner, A = its step, DE = the map's size that way. Out: HL.
leave_cell:
        push    de
        ld      e, a
        rla
        sbc     a, a
        ld      d, a
        add     hl, de
        pop     de
        ld      a, (_map_wraps)
        or      a
        ret     z
        bit     7, h
        jr      nz, 1$
        sbc     hl, de
        ret     nc
1$:     add     hl, de
        ret

_scroll_find_first_row::
        ld      a, (_scroll_area)
        ld      hl, #_scroll_line
        sub     (hl)
        ld      e, a
        ld      d, #0
        ld      hl, (_scroll_y)
        add     hl, de
        signed_cell
        ld      (_map_at_row), hl
        ret

_scroll_begin_plan::
        ld      hl, #edge_offset
        ld      a, (hl)
        sub     #EDGE_BYTES
        jr      nc, 1$
        ld      a, #2 * EDGE_BYTES
1$:     ld      (hl), a
        ld      e, a
        ld      d, #0
        inc     hl
        add     hl, de
        ld      (_scroll_queue), hl
        ld      (_scroll_plan + ScrollFrame.edges), hl
        ld      (_scroll_plan + ScrollFrame.edges_end), hl
        ld      h, d
        ld      l, d
        ld      (_scroll_plan + ScrollFrame.slack), hl
        ret

; Out: A.
_scroll_queue_step::
        ld      bc, #VIEW_HEIGHT * 256
        ld      a, (_scroll_down)
        or      a
        jp      p, 1$
        neg
        ld      c, a
1$:     neg
        add     a, b
        ld      b, a
        ld      a, (_scroll_line)
        add     a, c
        ld      c, a
        ld      (_scroll_area), bc
        call    scroll_cut_area
        ld      a, (_scroll_page)
        ld      h, a
        xor     #1
        ld      l, a
        ld      (_scroll_area + ScrollArea.source_page), hl

        ld      a, (_scroll_shift)
        .rept   4
        add     a, a
        .endm
        ld      e, a
        ld      d, #0
        ld      hl, #_scroll_steps_right
        ld      a, (_scroll_right)
        rla
        jr      nc, 2$
        ld      hl, #_scroll_steps_left
2$:     sbc     a, a
        ld      c, a
        add     hl, de
        ld      (_scroll_step), hl
        ld      a, (_scroll_flips)
        or      a
        jr      nz, flip
        call    scroll_queue_parts
        ld      hl, (_scroll_step)
        ld      de, #ScrollStep.restore
        add     hl, de
        call    scroll_queue_parts
        ld      hl, (_scroll_area + ScrollArea.source_page)
        ld      a, h
        ld      h, l
        ld      l, a
        ld      (_scroll_area + ScrollArea.source_page), hl
queue_strip:
        ld      hl, (_scroll_queue)
        ld      (_scroll_plan + ScrollFrame.edges_end), hl
        ld      hl, (_scroll_work_head)
        ld      (_scroll_queue), hl
        ld      a, (_scroll_hurries)
        xor     #1
        ret     z
        ld      a, (_scroll_shift)
        ld      (_scroll_converted), a
        ld      iy, (_scroll_step)
        ld      a, ScrollStep.column (iy)
        cp      #NO_COLUMN
        ld      a, #0
        ret     nz
        ld      de, #_buffer_ring + LAST_ROOM + 1
        sbc     hl, de
        call    nc, _scroll_make_room
        ld      a, (_scroll_right)
        rla
        call    c, clear_piece
        ld      hl, (_scroll_step)
        ld      de, #ScrollStep.strip
        add     hl, de
        call    scroll_queue_parts
        ld      (_scroll_work_head), hl
        ld      a, #1
        ret
flip:   inc     c
        call    z, scroll_queue_parts
        jr      queue_strip

; It comes before the strip, whose end then needs no wake-up.
clear_piece:
        ld      a, (_scroll_shift)
        sub     #FIRST_CLEARING
        cp      #256 / CLEARED_ROWS
        ret     nc
        .rept   3
        rrca
        .endm
        ld      b, a
        ld      hl, (_scroll_queue)
        ld      a, (_scroll_area + ScrollArea.page)
        .rept   4
        ld      (hl), #0
        inc     hl
        .endm
        ld      (hl), b
        inc     hl
        ld      (hl), a
        .irp    byte, TILE_SIZE, CLEARED_ROWS, VDP_FILL_BYTES, TIME_TO_CLEAR
        inc     hl
        ld      (hl), #byte
        .endm
        inc     hl
        ld      (_scroll_queue), hl
        ret

_scroll_end_plan::
        ld      hl, #_scroll_plan
        ld      a, (_scroll_shift)
        xor     #8
        ld      (hl), a
        inc     hl
        ld      a, (_scroll_line)
        ld      (hl), a
        inc     hl
        ld      a, (_scroll_page)
        rrca
        rrca
        rrca
        or      #0x1F
        ld      (hl), a
        ld      hl, (_scroll_sprites)
        ld      (_scroll_plan + ScrollFrame.attributes), hl
        ld      hl, (_scroll_work_head)
        ld      (_scroll_plan + ScrollFrame.work_end), hl
        ld      a, (_scroll_hurries)
        or      a
        ret     z
        ld      hl, (_scroll_sprites + ScrollSprites.top)
        ld      a, l            ; with room for a late wake-up, and for the chip to fetch sprites a line early
        sub     #14
        jr      nc, 1$
        xor     a
1$:     ld      l, a
        inc     h
        inc     h
        inc     h
        ld      (_scroll_plan + ScrollFrame.sprites_from), hl
        ld      hl, (_scroll_held_back)
        ld      a, h
        or      a
        ret     z
        ld      (_scroll_plan + ScrollFrame.work_end), hl
        ld      hl, #0
        ld      (_scroll_held_back), hl
        ret
