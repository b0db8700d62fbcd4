/* What the game and the test tell each other. Every field is a word, so both compilers lay it out alike. */
#ifndef CARELESS_MAILBOX_H
#define CARELESS_MAILBOX_H

#include <stdint.h>

enum { IN_GAME_START, IN_GAME_FRAME, IN_GAME_EVENT, IN_GAME_HIT, CALL_RETURNED };
#define NO_MORE_CALLS 0xFFFF
#define MOST_ARGUMENTS 6
#define MAILBOX_PORT 0x2D /* a cartridge asks by writing to it */

enum {
    MENU_HAS_TEXTS = 1,
    MENU_DRAWS = 2,
    MENU_DISABLES = 4,
    MENU_MUST_CHOOSE = 8,
    MENU_IS_LOWER = 16,
    MENU_HAS_WIDTH = 32
};

typedef struct {
    uint16_t news, value; /* game_event's object, game_hit's two actors, or the call's result */
    uint16_t call, arguments[MOST_ARGUMENTS];
    uint16_t actor_size;   /* of the runtime's record: the test looks there to see where wanderers have gone */
    uint16_t sound_offset; /* game_sound reads the first data file here, unless it is 0 */
    uint16_t sound_byte;
} Mailbox;

#endif
