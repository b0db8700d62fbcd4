; The ports of the keyboard and the joysticks. At both, 0 is pressed.

PSG_READ        = 0xA2
KEYBOARD_READ   = 0xA9
KEYBOARD_SELECT = 0xAA          ; the row, in the low four bits

JOYSTICK_1      = 0x8F          ; for the PSG's R#15, with the triggers readable
JOYSTICK_2      = 0xCF
SECOND_TRIGGER  = 5             ; a bit

; Out: A.
        .macro  read_joystick which
        ld      a, #15
        out     (PSG_SELECT), a
        ld      a, #which
        out     (PSG_WRITE), a
        ld      a, #14
        out     (PSG_SELECT), a
        in      a, (PSG_READ)
        .endm
