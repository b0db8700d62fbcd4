; In: A = a number below WORLD_MOST_ACTORS. Out: HL = that actor's `field`.
        .macro  actor_to_hl field
        rrca
        rrca
        ld      h, a
        and     #0xC0
        ld      l, a
        xor     h
        add     a, #>_actor_states
        ld      h, a
        .ifne   field
        ld      a, l
        or      #field
        ld      l, a
        .endif
        .endm

; Adds A, as a signed number, to HL. Clobbers BC.
        .macro  add_signed
        ld      c, a
        rla
        sbc     a, a
        ld      b, a
        add     hl, bc
        .endm

; In: DE = sixteenths of a pixel. Out: DE = 256ths, within the limit. Clobbers BC and HL.
        .macro  scale_velocity ?within
        ld      hl, #FASTEST_VELOCITY
        add     hl, de
        ld      bc, #-(2 * FASTEST_VELOCITY + 1)
        add     hl, bc
        ex      de, hl
        jr      nc, within
        bit     7, h
        ld      hl, #FASTEST_VELOCITY
        jr      z, within
        ld      hl, #-FASTEST_VELOCITY
within: .rept   4
        add     hl, hl
        .endm
        ex      de, hl
        .endm
