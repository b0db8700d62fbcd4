; The RAM for changed cells, as the library has it. For a cartridge, msx2kit puts its project's figures in these lines.
changes         = 128
maps            = 255

        .module change_room
        .area   _DATA

_map_changes::          .ds     4 * changes
_map_change_counts::    .ds     2 * maps

        .area   _CODE

_map_room_for_changes:: .dw     changes
