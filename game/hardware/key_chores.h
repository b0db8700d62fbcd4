/* What keys_read does besides reading the cursor keys, once the game has shown that it needs it. */
#ifndef MSX2KIT_KEY_CHORES_H
#define MSX2KIT_KEY_CHORES_H

#include "hardware.h"
#include "key_names.h"

#define CURSOR_ROW 8
#define CURSOR_KEYS (KEY_SPACE | KEY_LEFT | KEY_UP | KEY_DOWN | KEY_RIGHT)

extern volatile uint8_t keys_chores;
#define CHORE_CATCH_UP 0x01 /* the keys have been looked at since the last tick, or a press is still owed */
#define CHORE_MENU_KEYS 0x02
#define CHORE_REPEAT 0x04
#define CHORE_ROWS 0x08

/* Keeps a press that begins between two ticks for the next. If the last tick had that key held, the next has it
 * released, and the one after has the press. */
typedef struct {
    uint8_t seen, owed;
} KeyLatch;

/* hardware.s */
uint8_t keys_read_cursor(void);

/* key_chores.s. Hooks: for keys_read, and for a blank that starts no tick. */
extern KeyLatch keys_latch;
uint8_t keys_do_chores(void);
void keys_notice(void);

/* menu_keys.s: hooks. The first follows keys_read_cursor, and the second comes before interrupt_keys changes. */
uint8_t keys_add_menu_keys(uint8_t keys);
void keys_time_repeat(uint8_t keys);
uint8_t keys_peek_menu_keys(void); /* no hook, and for any time */
#define REPEAT_DELAY 20
#define REPEAT_PERIOD 5
extern volatile uint8_t keys_repeat_timer; /* ticks to the next repeat: 0 in one */

/* key_rows.s: the rows of the keyboard that the game has asked about. Joystick 2 counts as one, with KEY_ bits. */
#define JOYSTICK_2_ROW 11
#define KEY_ROW_COUNT 12
typedef struct {
    uint8_t number;
    KeyLatch latch;
    uint8_t held, pressed;
} KeyRow;
extern volatile KeyRow key_rows[KEY_ROW_COUNT];
extern uint8_t key_rows_in_use;
uint8_t key_row_peek(uint8_t number); /* for any time */
void key_rows_notice(void);           /* these two are hooks */
void key_rows_take(void);

#ifndef __SDCC
#define JOYSTICK_SECOND_TRIGGER 0x20
uint8_t joystick_as_keys(uint8_t pins);
void key_latch_note(volatile KeyLatch* latch, uint8_t now);
/* After key_latch_note. Gives what the tick holds. */
uint8_t key_latch_take(volatile KeyLatch* latch, uint8_t last_held);
#endif

#endif
