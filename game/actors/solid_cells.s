; cells_are_solid of motion.h. solid_cells_twin.c is its twin.

        .module solid_cells
        .include "headers.inc"
        .globl  _map_header, _map_has_changes, _map_wraps, _map_at_column, _map_at_row, _map_tile, _map_tile_is_solid
        .globl  map_either_is_solid, map_either_below_is_solid

        .area   _CODE

; In: map_at_column and map_at_row; A = how many more, up to 2. Out: NZ if any is solid. Keeps IY.
        .macro  test_run at, pair, ?changed, ?one, ?two
        ld      b, a
        ld      a, (_map_has_changes)
        or      a
        jr      nz, changed
        or      b
        jp      z, cell_is_solid_as_built
        dec     a
        jr      z, two
        call    two
        ret     nz
        ld      hl, (at)
        inc     hl
        ld      (at), hl
two:    ld      bc, #1
        jp      pair
one:    ld      hl, (at)
        inc     hl
        ld      (at), hl
        dec     b
changed:
        push    bc
        call    changed_cell_is_solid
        pop     bc
        ret     nz
        cp      b
        jr      nz, one
        ret
        .endm

cells_below_are_solid::
        test_run _map_at_row, map_either_below_is_solid
cells_right_are_solid::
        test_run _map_at_column, map_either_is_solid

; For one. Out: NZ, or A = 0.
cell_is_solid::
        ld      a, (_map_has_changes)
        or      a
        jr      nz, changed_cell_is_solid
cell_is_solid_as_built:
        ld      bc, #0
        jp      map_either_is_solid
changed_cell_is_solid:
        ld      hl, (_map_at_column)
        ld      a, (_map_header + MapHeader.last_column)
        call    onto_map
        jr      c, cell_is_solid_as_built
        push    hl
        ld      hl, (_map_at_row)
        ld      a, (_map_header + MapHeader.last_row)
        call    onto_map
        pop     de
        jr      c, cell_is_solid_as_built
        ld      a, e
        ld      de, (_map_at_column)
        push    de
        ld      de, (_map_at_row)
        push    de
        push    iy
        call    _map_tile
        call    _map_tile_is_solid
        pop     iy
        pop     hl
        ld      (_map_at_row), hl
        pop     hl
        ld      (_map_at_column), hl
        or      a
        ret

; In: HL = a column or a row, A = the last. Out: L = the same, round the edge; or the carry, if the map has none such.
onto_map:
        inc     h
        dec     h
        jr      nz, 1$
        cp      l
        ret     nc
1$:     ld      e, a
        ld      d, #0
        inc     de
        ld      a, (_map_wraps)
        sub     #1
        ret     c
2$:     add     hl, de
        bit     7, h
        jr      nz, 2$
3$:     or      a
        sbc     hl, de
        jr      nc, 3$
        add     hl, de
        or      a
        ret
