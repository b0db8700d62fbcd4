; Exports `name` for the code at `body`, which lies in banked area `area`, as msx2kit does for a function in C.
        .macro  banked_stub name, body, area
        .area   _CODE
name::  exx
        ld      de, #body
        ld      c, #bank'area
        jp      banked_call
        .area   area
body::
        .endm
