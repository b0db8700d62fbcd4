; The halves of IX and IY, which every Z80 and the R800 have but sdas cannot name. Each takes 10 T-states.
        .macro  add_ixh
        .db     0xDD, 0x84
        .endm
        .macro  add_ixl
        .db     0xDD, 0x85
        .endm
        .macro  sub_iyh
        .db     0xFD, 0x94
        .endm
        .macro  sub_iyl
        .db     0xFD, 0x95
        .endm
        .macro  add_iyl
        .db     0xFD, 0x85
        .endm
        .macro  cp_ixh
        .db     0xDD, 0xBC
        .endm
        .macro  ld_iyl                  ; from A
        .db     0xFD, 0x6F
        .endm
