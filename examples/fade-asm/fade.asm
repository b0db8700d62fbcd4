; Plays the mesh fade from msx2kit's tables, with none of its runtime: a 16 KB cartridge for pasmo.
; README.md has the commands, and docs/tables.md the tables' layouts.

VDP_DATA        equ 0x98
VDP_CONTROL     equ 0x99
VDP_PALETTE     equ 0x9A
JIFFY           equ 0xFC9E              ; the BIOS counts frames here
RG9SAV          equ 0xFFE8              ; and keeps R#9 here

lookup          equ 0xC000              ; 256 bytes: what to write for each byte of the picture
level_colors    equ 0xC100              ; the row of title_colors for the level being drawn
step_started    equ 0xC102

frames_per_step equ title_fade + 5
levels          equ title_fade + 6
passes          equ title_fade + 7

                org 0x4000
                db "AB"
                dw start
                ds 12

start:          im 1
                call set_up_screen
                ld a,(JIFFY)
                ld (step_started),a
                ld hl,title_colors
                ld a,(levels)
                ld b,a
each_level:     push bc
                ld de,16
                add hl,de
                ld (level_colors),hl
                ld ix,title_mesh
                ld a,(passes)
                ld b,a
each_pass:      push bc
                call play_pass
                ld de,7
                add ix,de
                pop bc
                djnz each_pass
                ld hl,(level_colors)
                pop bc
                djnz each_level
finished:       halt
                jr finished

; IX = the pass's row of title_mesh.
play_pass:      push ix
                pop iy
                ld b,4
each_step:      push bc
                call wait_for_step
                ld a,b
                cp 4
                call z,build_lookup
                ld a,(iy+3)
                call draw_plane
                inc iy
                pop bc
                djnz each_step
                ld a,(ix+0)
                cp 4
                ret z                   ; or go on into a fifth step, which rests

wait_for_step:  ld a,(frames_per_step)
                ld hl,step_started
                add a,(hl)
                ld (hl),a
wait:           ld a,(JIFFY)
                cp (hl)
                ret p
                halt
                jr wait

; Each half of a byte takes its colour from this level's row or, until the mesh reaches it, from the row before.
build_lookup:   ld hl,lookup
each_left:      bit 0,(ix+2)
                call colors_row
                ld a,l
                rrca
                rrca
                rrca
                rrca
                add a,e
                ld e,a
                adc a,d
                sub e
                ld d,a
                ld a,(de)
                rlca
                rlca
                rlca
                rlca
                ld c,a
                bit 1,(ix+2)
                call colors_row
                ld b,16
each_right:     ld a,(de)
                or c
                ld (hl),a
                inc de
                inc l
                djnz each_right
                jr nz,each_left
                ret

; DE = this level's row, or with Z set the row before.
colors_row:     ld de,(level_colors)
                ret nz
                push hl
                ld hl,-16
                add hl,de
                ex de,hl
                pop hl
                ret

; A = the plane. Draws all its runs.
draw_plane:     add a,a
                ld e,a
                ld d,0
                ld hl,planes
                add hl,de
                ld a,(hl)
                inc hl
                ld h,(hl)
                ld l,a
                xor a
set_half:       ld b,14
                call write_register
each_run:       ld c,(hl)               ; the offset of the run's last byte
                inc hl
                ld b,(hl)
                inc hl
                ld a,(hl)               ; its count, or a mark
                inc hl
                or a
                ret z
                jp p,draw_run
                and 1                   ; R#14 after either mark; there is no need to pause here
                jr set_half
draw_run:       add a,a
                add a,a
                ld e,a
                ld a,c
                sub e                   ; four before the run's first byte
                ld d,lookup / 256
each_byte:      add a,4
                di
                out (VDP_CONTROL),a
                ex af,af'
                ld a,b
                ei
                out (VDP_CONTROL),a
                ld e,(hl)
                inc hl
                ld a,(de)
                out (VDP_DATA),a
                ex af,af'
                cp c
                jr nz,each_byte
                jr each_run

; SCREEN 5 with 192 lines, all colour 0, in the picture's palette.
set_up_screen:  ld hl,registers
                ld b,23
each_register:  ld a,(hl)
                inc hl
                call write_register
                dec b
                jp p,each_register
                ld a,(RG9SAV)
                and 2                   ; keep 50 or 60 Hz
                ld b,9
                call write_register
                di
                ld hl,title_palette
                ld bc,32 * 256 + VDP_PALETTE
                otir
                xor a
                out (VDP_CONTROL),a
                ld a,0x40
                out (VDP_CONTROL),a
                xor a
                ld c,192 / 2
each_two_lines: out (VDP_DATA),a
                djnz each_two_lines
                dec c
                jr nz,each_two_lines
                ld a,0x60               ; display on
                ld b,1

; Writes A to register B.
write_register: di
                out (VDP_CONTROL),a
                ld a,b
                or 0x80
                ei
                out (VDP_CONTROL),a
                ret

registers:      db 0, 5, 0x3B, 0, 0, 0, 0, 0, 0, 0, 0, 0        ; R#23 down to R#12
                db 0, 0, 0, 0x2A, 0, 0, 0, 0, 0, 0x1F, 0x20, 6  ; R#11 down to R#0

planes:         dw title_offset_runs_0, title_offset_runs_1, title_offset_runs_2, title_offset_runs_3
                dw title_offset_runs_4, title_offset_runs_5, title_offset_runs_6, title_offset_runs_7

                include "title.asm"

                ds 0x8000 - $
