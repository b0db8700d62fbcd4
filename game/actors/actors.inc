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
