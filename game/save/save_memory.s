; save_memory.h says what this does, and save_memory_twin.c is its twin.
; A PAC takes the place of the fixed code in page 1, so this is banked. A slot is named as the BIOS names it, E000SSPP.
        .module save_memory
        .include "headers.inc"
        .include "banked_stub.inc"

SRAM_BANK       = 0xFF                  ; has the bit that selects SRAM, whatever the ROM's size
PAC_START       = 0x4000
PAC_LOCK        = 0x5FFE
PAC_KEY         = 0x694D

        .area   _DATA
_memory_place:: .ds     1
_memory_chunk:: .ds     MEMORY_CHUNK
old_slots:      .ds     1
old_subslots:   .ds     1

; In: A. Out: A.
        banked_stub _memory_choose_slot, _memory_choose_slot__body_save_memory, _BANKED_save_memory
        ld      c, a
        and     #3
        add     a, #<EXPTBL
        ld      l, a
        ld      h, #>EXPTBL
        ld      a, (hl)
        and     #0x80
        or      c
        ld      (_memory_place), a
        jp      m, 1$
        cp      #4                      ; a subslot of a slot that has none
        ld      a, #0
        ret     nc
1$:     di
        call    enter_slot
        ld      hl, #PAC_LOCK           ; a PAC that a reset has left open would pass for RAM
        ld      a, (hl)
        ld      d, a
        cpl
        ld      (hl), a
        dec     hl
        ld      a, (hl)
        cpl
        ld      (hl), a
        xor     (hl)
        ld      e, #1
        jr      nz, 2$
        dec     e
        ld      a, (hl)
        cpl
        ld      (hl), a
        inc     hl
        ld      (hl), d
2$:     call    leave_slot
        ld      a, e
        ei
        ret

; In: A = count, DE = at.
        banked_stub _memory_read, _memory_read__body_save_memory, _BANKED_save_memory
        call    open
        ld      c, b
        ld      b, #0
        ldir
        jr      close

; In: A = count, DE = at. Out: A.
        banked_stub _memory_write, _memory_write__body_save_memory, _BANKED_save_memory
        call    open
1$:     ld      a, (de)
        ld      (hl), a
        cp      (hl)
        jr      nz, 2$
        inc     de
        inc     hl
        djnz    1$
2$:     ld      a, b
        sub     #1
        sbc     a, a
        and     #1
        ld      e, a

; Out: A = E. Turns interrupts on.
close:  ld      a, (_memory_place)
        inc     a
        jr      z, 1$
        ld      hl, #0
        ld      (PAC_LOCK), hl
        call    leave_slot
1$:     ld      a, (_hw_data_bank)
        ld      (BANK_AT_A000), a
        ld      a, e
        ei
        ret

; In: A = count, DE = at. Out: B = count, HL = where that is now, DE = the chunk. Turns interrupts off.
open:   push    af
        di
        ld      a, (_memory_place)
        inc     a
        jr      z, 1$
        call    enter_slot
        ld      hl, #PAC_KEY
        ld      (PAC_LOCK), hl
        ld      hl, #PAC_START
        jr      2$
1$:     ld      a, #SRAM_BANK
        ld      (BANK_AT_A000), a
        ld      hl, #DATA_WINDOW
2$:     add     hl, de
        ld      de, #_memory_chunk
        pop     bc
        ret

; Puts memory_place in page 1. Keeps DE.
enter_slot:
        in      a, (PRIMARY_SLOTS)
        ld      (old_slots), a
        ld      b, a
        ld      a, (_memory_place)
        ld      c, a
        add     a, a
        add     a, a
        xor     b
        and     #0b00001100
        xor     b
        out     (PRIMARY_SLOTS), a
        ld      b, c
        call    swap_subslot
        ld      a, b
        ld      (old_subslots), a
        ret

; Keeps DE.
leave_slot:
        ld      a, (old_subslots)
        ld      b, a
        ld      a, (_memory_place)
        ld      c, a
        call    swap_subslot
        ld      a, (old_slots)
        out     (PRIMARY_SLOTS), a
        ret

; In: C = a slot, bits 3-2 of B = its subslot for page 1. Out: B = what that was. Keeps DE.
; The stack is away while the slot is in page 3.
swap_subslot:
        bit     7, c
        ret     z
        in      a, (PRIMARY_SLOTS)
        ld      h, a
        rlca
        rlca
        xor     c
        and     #0b11111100
        xor     c
        rrca
        rrca
        out     (PRIMARY_SLOTS), a
        ld      a, (SUBSLOTS)
        cpl
        ld      l, a
        xor     b
        and     #0b11110011
        xor     b
        ld      (SUBSLOTS), a
        ld      b, l
        ld      a, h
        out     (PRIMARY_SLOTS), a
        ret
