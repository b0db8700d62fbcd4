; The RAM for the story's variables. For a cartridge, msx2kit puts its project's figure in this line.
bytes           = 0

        .module story_room
        .area   _DATA

_story_state::  .ds     bytes
