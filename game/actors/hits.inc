; In: A = a group. Out: HL = its HitGroup.
        .macro  group_to_hl
        .rept   3
        add     a, a
        .endm
        ld      l, a
        ld      h, #>_hit_groups
        .endm
