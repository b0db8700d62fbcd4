; The cartridge's header and start-up, for any slot or subslot. It ends in game_main with interrupts off, or in
; refuse_machine.
; msx2kit links this first, and defines low_ram_bank and initializer_bank.
        .module crt0
        .include "headers.inc"
        .globl  _game_main, check_machine, refuse_machine, low_ram_bank, initializer_bank
        .globl  s__DATA, s__INITIALIZED, l__INITIALIZER

BIOS_SLOT       = 0xFCC1        ; as E000SSPP
BIOS_ID         = 0x002B        ; three bytes: region and frame rate, keyboard, MSX generation
RAM_PROBE       = LOW_RAM
interrupt_jump  == INTERRUPT_JUMP

; The linker lays out areas in the order in which it first meets them.
        .area   _CODE           ; sdcc's library; with a game's own code also its constants and assembly
        .area   _HOME
        .area   _GSINIT         ; sets up the statics inside functions
initialise_statics:
        .area   _GSFINAL
        ret
        .area   _INITIALIZER
        .area   _DATA
        .area   _INITIALIZED
        .area   _BSS
        .area   _HEAP
        .area   _HEAP_END
        .area   _FREE_RAM
free_ram::

        .area   _FIXED
        .ascii  "AB"
        .dw     init
        .dw     0, 0, 0, 0, 0, 0
        .ascii  "ROM_ASC8"      ; tells flash cartridges and emulators the mapper

init::
        di
        im      1
        ld      sp, #STACK_TOP
        xor     a               ; a warm start leaves the banks as they were
        ld      (BANK_AT_4000), a
        inc     a
        ld      (BANK_AT_6000), a
        call    check_machine
        call    select_cartridge_in_page_2

        ld      a, #low_ram_bank
        call    load_low_ram

        ld      hl, #RAM_START
        ld      de, #RAM_START + 1
        ld      bc, #HIGH_RAM_END - RAM_START - 1
        ld      (hl), #0
        ldir

        ld      a, #initializer_bank
        call    select_two_banks
        ld      hl, #CODE_WINDOW
        ld      de, #s__INITIALIZED
        ld      bc, #l__INITIALIZER     ; never 0: banked_call.s has a variable there
        ldir
        call    initialise_statics

        ld      a, #TABLES_FIRST_BANK - 1
        call    select_two_banks
        jp      _game_main

; Puts banks A and A + 1 at 0x8000 and 0xA000.
select_two_banks:
        ld      (BANK_AT_8000), a
        inc     a
        ld      (BANK_AT_A000), a
        ret

; Gives page 2 the slot and subslot of page 1. C-BIOS's ENASLT gets expanded slots wrong, so this uses the ports.
select_cartridge_in_page_2:
        in      a, (PRIMARY_SLOTS)
        call    page_1_to_page_2
        out     (PRIMARY_SLOTS), a
        rrca
        rrca
        call    find_subslots
        ret     p
        ld      e, #0xFF
        ld      d, #0
        call    change_subslots ; only to read them
        call    page_1_to_page_2
        ld      d, a
        ld      e, #0
        jr      change_subslots

; Copies bits 3-2 of A to bits 5-4. Clobbers D.
page_1_to_page_2:
        and     #0b11001111
        ld      d, a
        and     #0b00001100
        add     a, a
        add     a, a
        or      d
        ret

; In: bits 1-0 of A = a primary slot. Out: C = that slot; the sign flag is set if it has subslots. Clobbers A and HL.
find_subslots:
        and     #3
        ld      c, a
        add     a, #<EXPTBL
        ld      l, a
        ld      h, #>EXPTBL
        ld      a, (hl)
        or      a
        ret

; Sets the subslot register of primary slot C to (its value & E) | D, and returns that in A. Clobbers HL.
; The stack is away while slot C is in page 3.
change_subslots:
        in      a, (PRIMARY_SLOTS)
        ld      h, a
        rlca
        rlca
        and     #0b11111100
        or      c
        rrca
        rrca
        out     (PRIMARY_SLOTS), a
        ld      a, (SUBSLOTS)
        cpl
        and     e
        or      d
        ld      (SUBSLOTS), a
        ld      l, a
        ld      a, h
        out     (PRIMARY_SLOTS), a
        ld      a, l
        ret

; Puts RAM in place of the BIOS, and fills it from banks A and A + 1. The bytes that tell the machine are kept.
load_low_ram:
        call    select_two_banks
        ld      hl, (BIOS_ID)
        push    hl
        ld      a, (BIOS_ID + 2)
        push    af
        call    select_ram_in_page_0
        ld      hl, #CODE_WINDOW
        ld      de, #0x0000
        ld      bc, #FIXED_CODE
        ldir
        pop     af
        ld      (BIOS_ID + 2), a
        pop     hl
        ld      (BIOS_ID), hl
        ret

; RAM for page 0 need not be in the slot of page 3, so every slot is tried.
select_ram_in_page_0:
        ld      b, #15
1$:     call    select_slot_in_page_0
        ld      hl, #RAM_PROBE
        ld      a, (hl)
        cpl
        ld      (hl), a
        cp      (hl)
        ret     z
        dec     b
        jp      p, 1$
        ld      a, (BIOS_SLOT)
        ld      b, a
        call    select_slot_in_page_0
        jp      refuse_machine

; In: B = xxxxSSPP, a subslot and a primary slot. Clobbers all but B.
select_slot_in_page_0:
        ld      a, b
        call    find_subslots
        jp      p, 1$
        ld      a, b
        rrca
        rrca
        and     #3
        ld      d, a
        ld      e, #0b11111100
        call    change_subslots
1$:     in      a, (PRIMARY_SLOTS)
        and     #0b11111100
        or      c
        out     (PRIMARY_SLOTS), a
        ret
